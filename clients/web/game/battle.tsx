import { history } from '../../../functions/engine/index.ts';
import type { Game } from '../../sdk/index.ts';
import { squareNames } from '../../words/squares.ts';
import { Button } from '../controls.tsx';
import { Side, Target } from './boards.tsx';
import { Stage } from './frame.tsx';
import { matchOf } from './match.ts';
import { latestTurns } from './story.tsx';
import { usePendingShot } from './use-pending-shot.ts';
import { SHADING } from './words.tsx';

function headline(game: Game, aimed: number): string {
  if (game.status === 'placing') return 'Waiting for their fleet';
  if (game.turn === 'opponent') return "Opponent's turn";
  if (game.salvoSize)
    return aimed < game.salvoSize ? `Your turn: aim ${game.salvoSize - aimed} more` : 'Your turn: fire the salvo';
  if (!game.turn) return 'Pick a square';
  return history(game).at(-1)?.by === 'you' ? 'A hit: fire again' : 'Your turn';
}

function hint({ rules, sunk, debug }: Game, mayPick: boolean): string {
  if (rules?.touching === false && sunk.length > 0) return SHADING;
  if (debug) return 'The fleet is shown, so this game is unranked.';
  return mayPick ? 'Tap a square on the large board to fire.' : 'You can leave this page, but the clock runs on.';
}

export function Battle({ game }: { game: Game }) {
  const pending = usePendingShot(game);
  const match = matchOf(game);
  const action = game.rules?.salvo ? (
    <Button key="fire" kind="primary" onPress={pending.fire}>
      Fire
    </Button>
  ) : (
    <p class="hint">{hint(game, pending.pick !== undefined)}</p>
  );
  return (
    <Stage
      headline={
        pending.isFiring ? `Firing at ${squareNames(pending.squares)}…` : headline(game, pending.squares.length)
      }
      lines={latestTurns(match, 2)}
      needsPlayer={pending.pick !== undefined}
      board={
        <Target match={match} of="you" aimed={pending.squares} isFiring={pending.isFiring} onPick={pending.pick} />
      }
      side={<Side match={match} />}
      actions={
        pending.isFiring ? (
          <Button key="give up" onPress={pending.giveUp}>
            Give up this {game.rules?.salvo ? 'salvo' : 'shot'}
          </Button>
        ) : (
          action
        )
      }
    />
  );
}
