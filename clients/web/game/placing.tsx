import { drawGrid, hasRun } from '../../../functions/engine/index.ts';
import { useAction } from '../hooks.ts';
import { client } from '../server.ts';
import { Sea } from './sea.tsx';
import type { GameProps } from './use-game.ts';
import { useLayout } from './use-layout.ts';

export function Placing({ game }: GameProps) {
  const layout = useLayout(game);
  const [busy, run] = useAction();
  const { ships, dock } = layout;
  const isComplete = game.rules ? dock.length === 0 : hasRun(drawGrid([], ships), 3);

  const submit = () =>
    run(async () => {
      if (game.rules) await client.placeFleet(game, ships);
      else for (const ship of layout.loose) await client.placeShip(game, ship);
      await client.start(game);
      layout.forget();
    });
  const rotateOnR = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    key.toLowerCase() === 'r' && !ctrlKey && !metaKey && layout.rotate();

  return (
    <section class="table placing" aria-label="Place your fleet" onKeyDown={rotateOnR}>
      <div onPointerDown={layout.dragPlaced} onPointerLeave={() => layout.point(undefined)}>
        <Sea label="Your fleet" ships={ships} ghost={layout.ghost} onPick={layout.tap} onPoint={layout.point} />
      </div>
      <div class="card">
        <h2>Place your fleet</h2>
        <div class="dock">
          {dock.map((length, index) => (
            <button
              type="button"
              key={`${length} ${index}`}
              aria-label={`Ship of ${length}`}
              aria-pressed={index === dock.indexOf(layout.length ?? 0)}
              onClick={() => layout.choose(length)}
              onPointerDown={(press) => layout.dragFromDock(press, length)}
            >
              <span class="hull afloat across" style={{ '--length': length }} />
            </button>
          ))}
        </div>
        <div class="buttons">
          <button type="button" onClick={layout.rotate}>
            Rotate <span aria-hidden="true">{layout.horizontal ? '↔' : '↕'}</span>
          </button>
          <button type="button" onClick={layout.randomise}>
            Randomise
          </button>
          <button type="button" onClick={layout.clear}>
            Clear
          </button>
        </div>
        <button type="button" class="primary" disabled={!isComplete || busy} onClick={submit}>
          Ready
        </button>
        <p role="status">{layout.note}</p>
        <p class="muted">
          Drag a ship, tap a square, or use the arrow keys and Enter. R rotates. Tap a ship to pick it up.
          {!game.rules && ' Practice needs a ship of length 3.'}
        </p>
      </div>
    </section>
  );
}
