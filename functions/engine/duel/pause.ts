// Gives a duel back the time for which the service was paused.
import type { Pause, Seat } from '../mode.ts';
import { stageBeganAt, startTurn } from './clock.ts';
import { type Duel, isComputer, statusOf } from './state.ts';

/** Players need a moment to notice that the pause is over. */
const LEAST_LEFT_MS = 30_000;

const atLeastEnough = (ms: number): number => Math.max(LEAST_LEFT_MS, ms);

/** `changedAt` is when the duel last changed. The duel must not have run out of time before the pause. */
export function resume(game: Duel, { from, to }: Pause, changedAt: number): Duel {
  const { clocks, rules, turn } = game;
  if (!clocks || statusOf(game) !== 'playing') return { ...game, deadline: to + atLeastEnough(game.deadline - from) };

  const limitMs = rules.turnSeconds * 1000;
  // This is negative if the turn began during the pause, on an instance that had not heard of it.
  const usedMs = from - stageBeganAt(game);
  // A duel stores no start of its turn, so the turn is started again at the time that leaves the right amount. A turn
  // that had used 10 s before the pause is taken to have begun 10 s before the pause ended.
  const beganAt = to + atLeastEnough(limitMs - usedMs) - limitMs;
  // An instance that had not heard of the pause may have accepted shots during it, and charged the clocks for that time.
  const overchargedMs = Math.max(0, Math.min(stageBeganAt(game), changedAt, to) - from);

  function clockOf(seat: Seat): number {
    if (isComputer(game, seat)) return clocks![seat];
    if (seat !== turn) return atLeastEnough(clocks![seat] + overchargedMs);
    const leftMs = atLeastEnough(clocks![seat] + overchargedMs - Math.max(0, usedMs));
    // A clock is stored as it was when the turn began, so it must also hold what has run off it since `beganAt`.
    return leftMs + Math.max(0, to - beganAt);
  }
  return startTurn({ ...game, clocks: [clockOf(0), clockOf(1)] }, beganAt);
}
