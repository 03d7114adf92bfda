// A no-show is a duel with a stranger that a player kept from beginning. Three in an hour cost them a penalty.
import { type Duel, isReady } from '../engine/duel/state.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import { DAY, HOUR, MINUTE } from '../platform/time.ts';
import type { StrangersDuel } from './wait.ts';

export const NO_SHOWS_AN_HOUR = 3;
const FIRST_PENALTY_MS = 10 * MINUTE;

/** Both lists hold times, oldest first. */
export interface NoShows {
  /** The no-shows that have not led to a penalty yet. */
  readonly recent: readonly number[];
  /** When the latest penalty was earned, and any others in the 24 hours before it. */
  readonly penalties: readonly number[];
}

/** Adds no-shows to a count. `penaltyMs` is the length of the penalty that they lead to, or 0 if they lead to none. */
export function addNoShows(before: NoShows | undefined, times: readonly number[]) {
  let { recent = [], penalties = [] } = before ?? {};
  let penaltyMs = 0;
  for (const at of times.toSorted((a, b) => a - b)) {
    recent = [...recent.filter((earlier) => at - earlier <= HOUR), at];
    if (recent.length < NO_SHOWS_AN_HOUR) continue;
    recent = [];
    penalties = [...penalties.filter((earlier) => at - earlier < DAY), at];
    penaltyMs = Math.min(DAY, FIRST_PENALTY_MS * 2 ** (penalties.length - 1));
  }
  return { noShows: times.length > 0 ? { recent, penalties } : before, penaltyMs };
}

/** For a duel with no shot yet: whether this player has still to place their fleet, or to fire first. */
export const holdsUpStart = (game: Duel, seat: Seat): boolean =>
  game.sides.every(isReady) ? game.turn === seat : !isReady(game.sides[seat]);

/** When both players were late the game names neither, and it is a no-show for both. */
export function isNoShowBy({ game: { abortReason, abortedBy } }: StrangersDuel, seat: Seat): boolean {
  if (abortReason === 'timeout') return abortedBy !== otherSeat(seat);
  return abortReason === 'resigned' && abortedBy === seat;
}

/** Whether the opponent left while this player was holding up the start. It is true only until this player's deadline. */
export function wasLeftEarly({ game }: StrangersDuel, seat: Seat, now: number): boolean {
  const isLeft = game.abortReason === 'timeout' || (game.abortReason === 'resigned' && game.abortedBy === undefined);
  return isLeft && now < game.deadline && holdsUpStart(game, seat);
}

/**
 * When an aborted duel ended. Saving the duel moves `updatedAt` forward, so the result is capped at the duel's last
 * deadline.
 */
export const endOf = ({ updatedAt, game }: StrangersDuel): number => Math.min(updatedAt, game.deadline);
