import { useMemo } from 'preact/hooks';
import { gridOf, history } from '../../../functions/engine/index.ts';
import type { Game, Square } from '../../sdk/index.ts';
import { squareName, squareNames } from '../../words/squares.ts';
import { Button } from '../controls.tsx';
import { isPaused } from '../maintenance.ts';
import { isLarge } from './aiming.ts';
import { Arrows } from './arrows.tsx';
import { pacedTarget, Side, Target } from './boards.tsx';
import { Stage } from './frame.tsx';
import { isKeptWaiting, Leaving } from './leaving.tsx';
import { isOnPlayersClock } from './pacing.ts';
import { latestTurns } from './story.tsx';
import type { Pacing } from './use-pacing.ts';
import { usePendingShot } from './use-pending-shot.ts';
import { SHADING, withName } from './words.tsx';

type Pending = ReturnType<typeof usePendingShot>;

function headline(game: Game, { next }: Pacing, aimed: number, opponent: string): string {
  if (isPaused.value) return 'Paused for maintenance';
  if (game.status === 'placing') return `Waiting for ${opponent}`;
  // A player whose clock is running is never asked to wait for the picture.
  if (next?.by === 'opponent' && !isOnPlayersClock(game)) return `${opponent} fires…`;
  if (game.turn === 'opponent') return `${opponent}'s turn`;
  if (game.salvoSize)
    return aimed < game.salvoSize ? `Your turn: aim ${game.salvoSize - aimed} more` : 'Your turn: fire the salvo';
  if (!game.turn) return 'Pick a square';
  return history(game).at(-1)?.by === 'you' ? 'A hit: fire again' : 'Your turn';
}

function hint({ mode, rules, sunk, debug }: Game, isMyTurn: boolean): string {
  if (rules?.touching === false && sunk.length > 0) return SHADING;
  if (debug) return 'The fleet is shown, so this game is unranked.';
  if (mode === 'ten-shot')
    return sunk.length > 0
      ? 'A number in brackets is the points that a ship gave.'
      : 'Tap a square to fire. One hit sinks a ship.';
  if (mode === 'practice') return 'Tap a square to fire.';
  return isMyTurn ? 'Tap a square on the large board to fire.' : 'You can leave this page, but the clock runs on.';
}

/** What the status says of the aim on a large board. Until the first shot, that is how to aim. */
function aimLine({ shots }: Game, squares: readonly Square[]): string | undefined {
  const latest = squares.at(-1);
  if (latest) return `Aimed at ${squareName(latest)}${squares.length > 1 ? ` and ${squares.length - 1} more` : ''}.`;
  return shots.length === 0 ? 'Tap a square to aim, and then press Fire.' : undefined;
}

function Actions({ game, pending }: { game: Game; pending: Pending }) {
  const isSalvo = game.rules?.salvo;
  if (pending.isOverdue) {
    return (
      <Button key="give up" onPress={pending.giveUp}>
        Give up this {isSalvo ? 'salvo' : 'shot'}
      </Button>
    );
  }
  const hasArrows = isLarge(gridOf(game.rules));
  const [aim] = pending.squares;
  if (game.status === 'finished') return null;
  if (game.mode === 'duel' && isKeptWaiting(game)) return <Leaving game={game} />;
  if (!isSalvo && !hasArrows) return <p class="hint">{hint(game, pending.isMyTurn)}</p>;
  return (
    <>
      {hasArrows && <Arrows subject="aim" onMove={pending.moveAim} />}
      <Button key="fire" kind="primary" onPress={pending.fire}>
        {aim && !isSalvo ? `Fire at ${squareName(aim)}` : 'Fire'}
      </Button>
    </>
  );
}

export function Battle({ game, pacing }: { game: Game; pacing: Pacing }) {
  const pending = usePendingShot(game);
  const { squares, isFiring, pick } = pending;
  const { match } = pacing;
  const target = pacedTarget(pacing, 'you');
  const flying = [...target.flying, ...(isFiring ? squares : [])];
  const isAiming = isLarge(gridOf(game.rules)) && pending.isMyTurn && !isFiring;
  // Aiming and firing change nothing beside the board, and a slow phone would feel the cost of drawing it again.
  const side = useMemo(
    () => <Side pacing={pacing} />,
    [game, match.shots.length, match.incoming?.length, pacing.isFlying],
  );
  const aboutAim = isAiming && aimLine(game, squares);
  return (
    <Stage
      headline={
        flying.length > 0
          ? `Firing at ${squareNames(flying)}…`
          : withName(match.names.opponent, (who) => headline(game, pacing, squares.length, who))
      }
      lines={aboutAim ? [...latestTurns(match, 1), aboutAim] : latestTurns(match, 2)}
      needsPlayer={pick !== undefined && !isFiring && (!pacing.next || isOnPlayersClock(game))}
      board={
        <Target
          {...target}
          aimed={[...squares, ...pending.queued]}
          flying={flying}
          crosshair={isAiming ? squares.at(-1) : undefined}
          onPick={pick}
        />
      }
      side={side}
      actions={<Actions game={game} pending={pending} />}
    />
  );
}
