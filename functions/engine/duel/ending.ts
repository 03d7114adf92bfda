import { type AbortReason, type Blame, otherSeat, SEATS, type Seat } from '../mode.ts';
import { stopClock } from './clock.ts';
import { type Duel, isReady, statusOf } from './state.ts';

// The ways in which a duel ends without a last shot: resigning, cancelling and running out of time.

const abort = (game: Duel, abortReason: AbortReason, abortedBy?: Seat): Duel => ({
  ...game,
  endedBy: 'aborted',
  abortReason,
  abortedBy,
});

export const hasBegun = (game: Duel): boolean => game.sides.some((side) => side.shots.length > 0);

/** Nobody wins a duel in which no shot was fired. */
function lose(game: Duel, loser: Seat, endedBy: 'resigned' | 'timeout'): Duel {
  return hasBegun(game) ? { ...game, endedBy, winner: otherSeat(loser) } : abort(game, endedBy, loser);
}

export function resign(game: Duel, seat: Seat, blame?: Blame): Duel {
  if (statusOf(game) === 'waiting') return abort(game, game.sides[seat].joined ? 'cancelled' : 'declined', seat);
  if (!blame || hasBegun(game)) return lose(game, seat, 'resigned');
  return blame === 'opponent' ? abort(game, 'timeout', otherSeat(seat)) : abort(game, 'resigned');
}

export function timeOut(game: Duel): Duel {
  const status = statusOf(game);
  if (status === 'waiting') return abort(game, 'nobody-came');
  if (status === 'playing') return lose(stopClock(game, game.deadline), game.turn, 'timeout');
  const late = SEATS.filter((seat) => !isReady(game.sides[seat]));
  return abort(game, 'timeout', late.length === 1 ? late[0] : undefined);
}
