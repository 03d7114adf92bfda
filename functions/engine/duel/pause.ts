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
  const usedMs = from - stageBeganAt(game);
  // A duel stores no start of its turn, so the turn is started again at the time that leaves the right amount.
  const beganAt = to + atLeastEnough(limitMs - usedMs) - limitMs;
  // An instance that had not heard of the pause may have accepted shots during it, and charged the clocks for that time.
  const overchargedMs = Math.max(0, Math.min(stageBeganAt(game), changedAt, to) - from);

  function clockOf(seat: Seat): number {
    if (isComputer(game, seat)) return clocks![seat];
    if (seat !== turn) return atLeastEnough(clocks![seat] + overchargedMs);
    return atLeastEnough(clocks![seat] + overchargedMs - Math.max(0, usedMs)) + Math.max(0, to - beganAt);
  }
  return startTurn({ ...game, clocks: [clockOf(0), clockOf(1)] }, beganAt);
}
