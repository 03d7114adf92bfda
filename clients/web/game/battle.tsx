import { history } from '../../../functions/engine/index.ts';
import type { Game } from '../../sdk/index.ts';
import { squareNames } from '../../words/squares.ts';
import { Button } from '../controls.tsx';
import { Side, Target } from './boards.tsx';
import { Stage } from './frame.tsx';
import { matchOf } from './match.ts';
import { latestTurns } from './story.tsx';
import { useOrder } from './use-order.ts';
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
  const order = useOrder(game);
  const match = matchOf(game);
  const action = game.rules?.salvo ? (
    <Button key="fire" kind="primary" onPress={order.fire}>
      Fire
    </Button>
  ) : (
    <p class="hint">{hint(game, order.pick !== undefined)}</p>
  );
  return (
    <Stage
      headline={order.isFiring ? `Firing at ${squareNames(order.squares)}…` : headline(game, order.squares.length)}
      lines={latestTurns(match, 2)}
      isCalling={order.pick !== undefined}
      board={<Target match={match} of="you" aimed={order.squares} isFiring={order.isFiring} onPick={order.pick} />}
      side={<Side match={match} />}
      actions={
        order.isFiring ? (
          <Button key="give up" onPress={order.giveUp}>
            Give up this {game.rules?.salvo ? 'salvo' : 'shot'}
          </Button>
        ) : (
          action
        )
      }
    />
  );
}
