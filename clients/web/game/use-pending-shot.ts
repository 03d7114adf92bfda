// Aiming and firing in the game that is on the screen.
import { useEffect, useState } from 'preact/hooks';
import { gridOf } from '../../../functions/engine/index.ts';
import { newKey } from '../../sdk/calls.ts';
import type { Game, Square } from '../../sdk/index.ts';
import { notify } from '../notices.ts';
import { dropAims, giveUp, pendingShots, setPendingShot } from '../pending-shots.ts';
import { useHasLasted } from '../timers.ts';
import { type Direction, isAt, isLarge, knownEmpty, withAimMoved, withSalvoTap } from './aiming.ts';
import { SHADING } from './words.tsx';

/** Most shots are answered sooner, and a button to give each of them up would only flash. */
const OVERDUE_MS = 1_000;

export function usePendingShot(game: Game) {
  const kept = pendingShots.value[game.id];
  const grid = gridOf(game.rules);
  const shotsBefore = game.shots.length;
  const isMyTurn = game.status === 'playing' && game.turn !== 'opponent';
  const pending = isMyTurn && kept?.shotsBefore === shotsBefore ? kept : undefined;
  const squares = pending?.squares ?? [];

  /** In a solo game, the squares that were tapped while a shot was on its way. */
  const [queued, setQueued] = useState<readonly Square[]>([]);

  useEffect(() => {
    // If another device has taken this turn, the squares aimed at here no longer apply.
    if (kept && kept.shotsBefore < shotsBefore) dropAims(game.id);
    const [next, ...later] = queued.filter((square) => !game.shots.some(isAt(square)));
    if (next && isMyTurn) fire([next], later);
  }, [shotsBefore]);

  const firedKey = pending?.fired?.key;
  const isOverdue = useHasLasted(firedKey, OVERDUE_MS);

  function fire(chosen: readonly Square[], later: readonly Square[] = []): void {
    notify();
    if (queued.length > 0) setQueued(later);
    const key = newKey();
    const fired = { key, at: Date.now(), isSalvo: game.rules?.salvo ?? false };
    setPendingShot(game.id, { shotsBefore, squares: chosen, fired });
  }

  const aim = (chosen: readonly Square[]) => setPendingShot(game.id, { shotsBefore, squares: chosen });

  function aimInSalvo(square: Square, salvoSize: number): void {
    const aims = withSalvoTap(squares, square, salvoSize, grid);
    notify(aims === squares ? 'Every shot is aimed. Tap one to take it back, or press Fire.' : undefined);
    aim(aims);
  }

  const enqueue = (square: Square) => [...squares, ...queued].some(isAt(square)) || setQueued([...queued, square]);

  // A second press of a key fires, but a second tap does not: that finger may have meant the square next to the aim.
  function pick(square: Square, isByKeyboard: boolean): void {
    // The board may not show this square's shot yet, if it is still in the air.
    if (game.shots.some(isAt(square))) return;
    // A salvo may have more shots than there are squares worth firing at, so it can be aimed anywhere.
    if (game.salvoSize) aimInSalvo(square, game.salvoSize);
    else if (knownEmpty(game.rules, game.shots).has(grid.toSquare(square))) notify(SHADING);
    else if (!isLarge(grid) || (isByKeyboard && squares.some(isAt(square)))) fire([square]);
    else aim([square]);
  }

  const moveAim = (direction: Direction) => aim(withAimMoved(squares, direction, game.shots, grid));
  const mayPick = isMyTurn && !pending?.fired;
  return {
    isMyTurn,
    squares,
    queued: pending?.fired ? queued : [],
    isFiring: firedKey !== undefined,
    isOverdue,
    pick: mayPick ? pick : game.mode === 'duel' || game.status === 'finished' ? undefined : enqueue,
    moveAim: mayPick && squares.length > 0 ? moveAim : undefined,
    fire: mayPick && squares.length === (game.salvoSize ?? 1) ? () => fire(squares) : undefined,
    giveUp() {
      setQueued([]);
      if (pending) giveUp(game.id, pending);
    },
  };
}
