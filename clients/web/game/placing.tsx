import type { Duel, Practice, Ship } from '../../sdk/index.ts';
import { plural } from '../../words/numbers.ts';
import { Button } from '../controls.tsx';
import { replaceWithGame } from '../navigation.ts';
import { client } from '../server.ts';
import { useAction } from '../use-action.ts';
import { isLarge } from './aiming.ts';
import { Arrows } from './arrows.tsx';
import { Stage } from './frame.tsx';
import { ShipPicture } from './hull.tsx';
import { Sea } from './sea.tsx';
import { shipName } from './ship-names.ts';
import { useLayout } from './use-layout.ts';

/**
 * A ship cannot be taken back in practice. If an interrupted Ready has left ships on the server, a new game replaces
 * this one.
 */
async function startPractice(id: string, ships: readonly Ship[]): Promise<void> {
  const old = await client.game<'practice'>(id);
  if (old.status !== 'placing') return;
  const game = old.fleet.length > 0 ? await client.createGame({ mode: 'practice' }) : old;
  if (game !== old && old.saved) await client.save(game, old.label);
  for (const ship of ships) await client.placeShip(game, ship);
  await client.start(game);
  if (game === old) return;
  replaceWithGame(game);
  await client.deleteGame(old);
}

/** A phone has room for the names of this many kinds of ship. */
const MOST_NAMED = 5;

/** The ships that are still to be placed, with one button for each length. */
function Dock({ layout }: { layout: ReturnType<typeof useLayout> }) {
  const { dock } = layout;
  return (
    <div class="dock">
      {[...new Set(dock)].map((length) => {
        const count = dock.filter((other) => other === length).length;
        const isChosen = length === layout.length;
        return (
          <button
            type="button"
            key={length}
            aria-pressed={isChosen}
            onClick={() => layout.choose(length)}
            onPointerDown={(press) => layout.dragFromDock(press, length)}
          >
            <ShipPicture length={length} kind="afloat" />
            <span class="dock-name">{shipName(length)}</span>
            <span class="unseen">
              , {plural(length, 'square')}
              {count > 1 && `, ${count} left`}
            </span>
            <span class="dock-note" aria-hidden="true">
              {' '}
              {count > 1 && `×${count} `}
              {isChosen && (layout.horizontal ? '↔' : '↕')}
            </span>
          </button>
        );
      })}
      {dock.length === 0 && <p class="muted">All ships are placed.</p>}
    </div>
  );
}

export function Placing({ game }: { game: Duel | Practice }) {
  const layout = useLayout(game);
  const [run, isBusy] = useAction();
  const { grid, ships } = layout;

  const submit = () =>
    run(async () => {
      await (game.mode === 'duel'
        ? client.placeFleet(game, ships).then((it) => client.start(it))
        : startPractice(game.id, ships));
      layout.forget();
    });
  const rotateOnR = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    key.toLowerCase() === 'r' && !ctrlKey && !metaKey && layout.rotate();
  const rule = game.rules
    ? game.rules.touching
      ? 'Ships may touch.'
      : 'Ships may not touch.'
    : layout.isComplete
      ? 'Add more ships, or start.'
      : 'Needs exactly three ship squares in line.';

  return (
    <Stage
      headline={isBusy ? 'Sending your fleet…' : 'Place your fleet'}
      lines={[rule, layout.note || 'Tap a square, or drag a ship.']}
      needsPlayer
      board={
        <section
          class="placing"
          aria-label="Placing"
          onKeyDown={rotateOnR}
          onPointerDown={layout.dragPlaced}
          onPointerLeave={() => layout.point(undefined)}
        >
          <Sea
            label="Your fleet"
            grid={grid}
            crosshair={layout.movable}
            ships={ships}
            chosen={layout.onBoard}
            ghost={layout.ghost}
            onPick={isBusy ? undefined : layout.tap}
            onPoint={layout.point}
          />
        </section>
      }
      side={
        <div class={isLarge(grid) || new Set(game.rules?.fleet).size > MOST_NAMED ? 'shipyard compact' : 'shipyard'}>
          <Dock layout={layout} />
          {isLarge(grid) && <Arrows subject="ship" onMove={isBusy ? undefined : layout.move} />}
        </div>
      }
      actions={
        <>
          <Button onPress={isBusy ? undefined : layout.rotate}>Rotate</Button>
          <Button onPress={isBusy ? undefined : layout.randomise}>Randomise</Button>
          <Button onPress={isBusy ? undefined : layout.clear}>Clear</Button>
          <Button kind="primary" onPress={layout.isComplete && !isBusy ? submit : undefined}>
            Ready
          </Button>
        </>
      }
    />
  );
}
