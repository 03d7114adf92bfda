// Aiming and firing in the game that is on the screen.

import { useEffect } from 'preact/hooks';
import { toSquare } from '../../../functions/engine/index.ts';
import { newKey } from '../../sdk/calls.ts';
import type { Game, Square } from '../../sdk/index.ts';
import { notify } from '../notices.ts';
import { dropAims, giveUp, orders, setOrder } from '../orders.ts';

export function useOrder(game: Game) {
  const kept = orders.value[game.id];
  const shotsBefore = game.shots.length;
  const isMyTurn = game.status === 'playing' && game.turn !== 'opponent';
  const order = isMyTurn && kept?.shotsBefore === shotsBefore ? kept : undefined;
  const squares = order?.squares ?? [];

  // Aims are void once another device has taken their turn.
  useEffect(() => {
    if (kept && kept.shotsBefore < shotsBefore) dropAims(game.id);
  }, [shotsBefore]);

  function fire(chosen: readonly Square[]): void {
    notify();
    const key = newKey();
    const fired = { key, at: Date.now(), isSalvo: game.rules?.salvo ?? false };
    setOrder(game.id, { shotsBefore, squares: chosen, fired });
  }

  function pick(square: Square): void {
    const others = squares.filter((other) => toSquare(other) !== toSquare(square));
    if (!game.salvoSize) fire([square]);
    else if (others.length < squares.length) setOrder(game.id, { shotsBefore, squares: others });
    else if (squares.length < game.salvoSize) setOrder(game.id, { shotsBefore, squares: [...squares, square] });
  }

  const mayPick = isMyTurn && !order?.fired;
  return {
    squares,
    isFiring: order?.fired !== undefined,
    pick: mayPick ? pick : undefined,
    fire: mayPick && squares.length === game.salvoSize ? () => fire(squares) : undefined,
    giveUp: () => order && giveUp(game.id, order),
  };
}
