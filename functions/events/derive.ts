// From an item's old and new state to its event. Nothing else goes in, so a repeated record gives the very same event.
import type { EventDetail, EventType } from '../contract/events.ts';
import { deadline, hasJoined, hasTwoSeats, outcome, turn } from '../engine/game.ts';
import { otherSeat, SEATS, type Seat } from '../engine/mode.ts';
import { milestoneOf } from '../games/milestone.ts';
import { type GameRecord, isRated, playerIdsOf } from '../games/record.ts';
import { derivedId } from '../platform/crypto.ts';
import { toIso } from '../platform/time.ts';
import { isLiving, type StoredPlayer } from '../players/player.ts';
import type { Report } from '../players/reports.ts';

export interface Event {
  readonly type: EventType;
  readonly detail: Pick<EventDetail, 'eventId' | 'occurredAt'>;
}

/** `subject` tells this event from all others of its type. */
function event<Type extends EventType>(
  type: Type,
  { subject, at }: { subject: string; at: number },
  fields: Omit<EventDetail<Type>, 'eventId' | 'occurredAt'>,
): Event {
  return { type, detail: { eventId: derivedId(`${type} ${subject}`), occurredAt: toIso(at), ...fields } };
}

/** `storedAt` stands in for the time of a sign-up that did not keep its own. */
export function playerEvent(
  before: StoredPlayer | undefined,
  after: StoredPlayer,
  storedAt: number,
): Event | undefined {
  const { id: playerId } = after;
  if (isLiving(after)) {
    return before
      ? undefined
      : event('player.created', { subject: playerId, at: after.createdAt ?? storedAt }, { playerId });
  }
  return isLiving(before)
    ? event('player.deleted', { subject: `${playerId} ${after.deletedAt}`, at: after.deletedAt }, { playerId })
    : undefined;
}

export const reportEvent = ({ reportId, playerId, reporterId, reason, createdAt }: Report): Event =>
  event(
    'player.reported',
    { subject: `${reportId} ${createdAt}`, at: createdAt },
    { reportId, playerId, reporterId, reason },
  );

function result(record: GameRecord) {
  const { game, seats } = record;
  const { points, endedBy, abortReason, winner } = outcome(game) ?? {};
  if (!hasTwoSeats(game)) return { score: points?.score ?? 0, ranked: points?.ranked ?? false };
  return {
    endedBy,
    abortReason,
    winnerId: winner === undefined ? undefined : seats[winner]?.playerId,
    rated: isRated(record),
  };
}

function hasTimedOut({ game }: GameRecord): boolean {
  const { endedBy, abortReason } = outcome(game) ?? {};
  return endedBy === 'timeout' || abortReason === 'timeout' || abortReason === 'nobody-came';
}

export function gameEvent(old: GameRecord | undefined, after: GameRecord): Event | undefined {
  const { id: gameId, version, game } = after;
  // An id is free for a new game once its old one has expired.
  const before = old?.createdAt === after.createdAt ? old : undefined;
  const at = (before && hasTimedOut(after) ? deadline(before.game) : undefined) ?? after.updatedAt;
  // A version alone would not do: it is used again after a restore, or by a new game at the same id.
  const when = { subject: `${gameId} ${version} ${at}`, at };
  const playerIds = playerIdsOf(after);
  const facing = (seat: Seat) => ({ playerId: playerIds[seat]!, opponentId: playerIds[otherSeat(seat)]! });

  switch (milestoneOf(before, after)) {
    case 'offered':
      return event('duel.offered', when, { gameId, ...facing(SEATS.find((seat) => !hasJoined(game, seat))!) });
    case 'joined':
      return event('duel.joined', when, { gameId, playerIds });
    case 'turn':
      return event('turn.started', when, {
        gameId,
        version,
        ...facing(turn(game)!.seat),
        deadline: toIso(deadline(game)!),
      });
    case 'finished':
      return event('game.finished', when, { gameId, mode: game.mode, playerIds, ...result(after) });
    default:
      return undefined;
  }
}
