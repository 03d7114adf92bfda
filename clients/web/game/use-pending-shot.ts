// Aiming and firing in the game that is on the screen.

import { useEffect } from 'preact/hooks';
import { gridOf } from '../../../functions/engine/index.ts';
import { newKey } from '../../sdk/calls.ts';
import type { Game, Square } from '../../sdk/index.ts';
import { notify } from '../notices.ts';
import { dropAims, giveUp, pendingShots, setPendingShot } from '../pending-shots.ts';
import { type Direction, isAt, isKnownEmpty, isLarge, withAimMoved, withSalvoTap } from './aiming.ts';
import { SHADING } from './words.tsx';

export function usePendingShot(game: Game) {
  const kept = pendingShots.value[game.id];
  const grid = gridOf(game.rules);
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

  const aim = (chosen: readonly Square[]) => setPendingShot(game.id, { shotsBefore, squares: chosen });

  // A second press of a key fires, but a second tap does not: that finger may have meant the square next to the aim.
  function pick(square: Square, isByKeyboard: boolean): void {
    // A salvo may have more shots than there are squares worth firing at, so it can be aimed anywhere.
    if (game.salvoSize) aim(withSalvoTap(squares, square, game.salvoSize, grid));
    else if (isKnownEmpty(game, square)) notify(SHADING);
    else if (!isLarge(grid) || (isByKeyboard && squares.some(isAt(square)))) fire([square]);
    else aim([square]);
  }

  const moveAim = (direction: Direction) => aim(withAimMoved(squares, direction, game.shots, grid));
  const mayPick = isMyTurn && !pending?.fired;
  return {
    squares,
    isFiring: pending?.fired !== undefined,
    pick: mayPick ? pick : undefined,
    moveAim: mayPick && squares.length > 0 ? moveAim : undefined,
    fire: mayPick && squares.length === (game.salvoSize ?? 1) ? () => fire(squares) : undefined,
    giveUp: () => pending && giveUp(game.id, pending),
  };
}
