// From an item's old and new state to its events. Nothing else goes in, so a repeated record gives the very same events.
import type { EventDetail, EventType } from '../contract/events.ts';
import { computerLevel, deadline, hasJoined, hasTwoSeats, outcome, turn } from '../engine/game.ts';
import { otherSeat, SEATS, type Seat } from '../engine/mode.ts';
import { spectate } from '../engine/spectator.ts';
import { milestoneOf } from '../games/milestone.ts';
import { type GameRecord, isRated, playerIdsOf } from '../games/record.ts';
import { gameInImage } from '../games/store.ts';
import { derivedId } from '../platform/crypto.ts';
import type { Change } from '../platform/storage/stream.ts';
import { dayOf, toIso } from '../platform/time.ts';
import { isLiving, type Player } from '../players/player.ts';
import { reportInImage } from '../players/reports.ts';
import { playerInImage } from '../players/store.ts';

export interface Event {
  readonly type: EventType;
  readonly detail: Pick<EventDetail, 'eventId' | 'occurredAt'>;
}

/** `subject` tells this event from all others of its type. */
export function event<Type extends EventType>(
  type: Type,
  { subject, at }: { subject: string; at: number },
  fields: Omit<EventDetail<Type>, 'eventId' | 'occurredAt'>,
): Event {
  return { type, detail: { eventId: derivedId(`${type} ${subject}`), occurredAt: toIso(at), ...fields } };
}

export function playerEventsIn(change: Change): Event[] {
  const [before, after] = [change.before && playerInImage(change.before), playerInImage(change.after)];
  const { id: playerId } = after;
  if (!isLiving(after)) {
    const when = { subject: `${playerId} ${after.deletedAt}`, at: after.deletedAt };
    return isLiving(before) ? [event('player.deleted', when, { playerId })] : [];
  }
  const { createdAt, seenAt } = after;
  const events: Event[] = [];
  // An earlier release did not store the time of a sign-up, so the time of the write stands in for it.
  if (!before) events.push(event('player.created', { subject: playerId, at: createdAt ?? change.at }, { playerId }));
  if (seenAt !== undefined && seenAt !== (before as Player | undefined)?.seenAt) {
    const daysSinceSignUp = createdAt === undefined ? undefined : dayOf(seenAt) - dayOf(createdAt);
    const when = { subject: `${playerId} ${dayOf(seenAt)}`, at: seenAt };
    events.push(event('player.seen', when, { playerId, daysSinceSignUp }));
  }
  return events;
}

export function reportEventsIn({ before, after }: Change): Event[] {
  const { reportId, playerId, reporterId, reason, createdAt } = reportInImage(after);
  const when = { subject: `${reportId} ${createdAt}`, at: createdAt };
  return before ? [] : [event('player.reported', when, { reportId, playerId, reporterId, reason })];
}

function result(record: GameRecord) {
  const { game } = record;
  const { points, endedBy, abortReason, abortedBy, winner } = outcome(game) ?? {};
  if (!hasTwoSeats(game)) return { score: points?.score ?? 0, ranked: points?.ranked ?? false };
  const playerIds = playerIdsOf(record);
  const idAt = (seat: Seat | undefined) => (seat === undefined ? undefined : playerIds[seat]);
  const { rules, ruleSet, players } = spectate(game);
  return {
    endedBy,
    abortReason,
    abortedById: idAt(abortedBy),
    winnerId: idAt(winner),
    rated: isRated(record),
    rules,
    ruleSet,
    tag: record.tag,
    arenaId: record.arenaId,
    level: computerLevel(game),
    shots: Object.fromEntries(playerIds.map((id, seat) => [id, players[seat]!.shots.length])),
  };
}

function hasTimedOut({ game }: GameRecord): boolean {
  const { endedBy, abortReason } = outcome(game) ?? {};
  return endedBy === 'timeout' || abortReason === 'timeout' || abortReason === 'nobody-came';
}

export function gameEventsIn(change: Change): Event[] {
  const after = gameInImage(change.after);
  if (!after) return [];
  const old = change.before && gameInImage(change.before);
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
      return [event('duel.offered', when, { gameId, ...facing(SEATS.find((seat) => !hasJoined(game, seat))!) })];
    case 'joined':
      return [event('duel.joined', when, { gameId, playerIds, tag: after.tag })];
    case 'turn':
      return [
        event('turn.started', when, {
          gameId,
          version,
          ...facing(turn(game)!.seat),
          deadline: toIso(deadline(game)!),
        }),
      ];
    case 'finished':
      return [event('game.finished', when, { gameId, mode: game.mode, playerIds, ...result(after) })];
    default:
      return [];
  }
}
