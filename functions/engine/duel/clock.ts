// The time for a turn. A duel stores its deadline and what each chess clock held when the turn began, and the rest follows.
import { otherSeat, type Seat } from '../mode.ts';
import { placingMs } from './rules.ts';
import { type Duel, isComputer, statusOf } from './state.ts';

/** How long this seat has for a turn: the turn's own limit, or what is on their chess clock if that is less. */
const turnMs = ({ rules, clocks }: Duel, seat: Seat): number =>
  Math.min(rules.turnSeconds * 1000, clocks?.[seat] ?? Number.POSITIVE_INFINITY);

export const startTurn = (game: Duel, now: number): Duel => ({ ...game, deadline: now + turnMs(game, game.turn) });

/** When the placing, or the present turn, began. */
export const stageBeganAt = (game: Duel): number =>
  game.deadline - (statusOf(game) === 'placing' ? placingMs(game.rules) : turnMs(game, game.turn));

/** Takes the present turn's time off its player's chess clock, and adds `bonusSeconds`. The computer's clock does not run. */
export function stopClock(game: Duel, now: number, bonusSeconds = 0): Duel {
  const { clocks, turn } = game;
  if (!clocks || statusOf(game) !== 'playing' || isComputer(game, turn)) return game;
  // The instance that began the turn may have had a time slightly ahead of this one's.
  const usedMs = Math.max(0, now - stageBeganAt(game));
  const left = clocks[turn] - usedMs + bonusSeconds * 1000;
  return { ...game, clocks: turn === 0 ? [left, clocks[1]] : [clocks[0], left] };
}

/**
 * The soonest that the duel can run out of time, if no move comes before `notBefore`. With a chess clock that can be sooner
 * than the deadline, because a move hands the turn to a player who may have less time.
 */
export function earliestDeadline(game: Duel, notBefore: number): number {
  if (statusOf(game) !== 'playing') return game.deadline;
  return Math.min(game.deadline, Math.max(stageBeganAt(game), notBefore) + turnMs(game, otherSeat(game.turn)));
}
