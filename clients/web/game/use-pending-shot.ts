// Aiming and firing in the game that is on the screen.

import { useEffect } from 'preact/hooks';
import { toSquare } from '../../../functions/engine/index.ts';
import { newKey } from '../../sdk/calls.ts';
import type { Game, Square } from '../../sdk/index.ts';
import { notify } from '../notices.ts';
import { dropAims, giveUp, pendingShots, setPendingShot } from '../pending-shots.ts';

export function usePendingShot(game: Game) {
  const kept = pendingShots.value[game.id];
  const shotsBefore = game.shots.length;
  const isMyTurn = game.status === 'playing' && game.turn !== 'opponent';
  const pending = isMyTurn && kept?.shotsBefore === shotsBefore ? kept : undefined;
  const squares = pending?.squares ?? [];

  // If another device has taken this turn, the squares aimed at here no longer apply.
  useEffect(() => {
    if (kept && kept.shotsBefore < shotsBefore) dropAims(game.id);
  }, [shotsBefore]);

  function fire(chosen: readonly Square[]): void {
    notify();
    const key = newKey();
    const fired = { key, at: Date.now(), isSalvo: game.rules?.salvo ?? false };
    setPendingShot(game.id, { shotsBefore, squares: chosen, fired });
  }

  function pick(square: Square): void {
    const others = squares.filter((other) => toSquare(other) !== toSquare(square));
    if (!game.salvoSize) fire([square]);
    else if (others.length < squares.length) setPendingShot(game.id, { shotsBefore, squares: others });
    else if (squares.length < game.salvoSize) setPendingShot(game.id, { shotsBefore, squares: [...squares, square] });
  }

  const mayPick = isMyTurn && !pending?.fired;
  return {
    squares,
    isFiring: pending?.fired !== undefined,
    pick: mayPick ? pick : undefined,
    fire: mayPick && squares.length === game.salvoSize ? () => fire(squares) : undefined,
    giveUp: () => pending && giveUp(game.id, pending),
  };
}
