// The audit trail. An entry is written before its change, so that no fault can leave a change without one. It is confirmed
// afterwards, or removed if the change was refused.
import { isProblem } from '../contract/problems.ts';
import type { AuditEntry } from '../contract/staff/service.ts';
import type { GameContext } from '../games/commit.ts';
import { newId } from '../platform/crypto.ts';
import { forEachOf } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, hasExpired, toIso, toSortable, toTtl } from '../platform/time.ts';
import { loadPlayers } from '../players/store.ts';

const KEPT_MS = 365 * DAY;
/** An operation throws these only before it has changed anything. */
const REFUSALS = [
  'invalid-request',
  'not-found',
  'precondition-failed',
  'limit-reached',
  'idempotency-mismatch',
] as const;

export const NOT_AUDITED = 'This change is not audited. Give SupportTables in place of AdminTables to have it audited.';

export interface Actor extends Pick<AuditEntry, 'actor' | 'actorName'> {
  readonly via: 'http' | 'library' | 'command';
  /** The tools were given only the stack's AdminTables, which lack the trail. */
  readonly hasNoTrail?: boolean | undefined;
}

/** The context of one operation by one member of staff. */
export interface StaffContext extends GameContext {
  readonly by: Actor;
  readonly action: string;
  readonly reason: string | undefined;
}

type Subject = Pick<AuditEntry, 'playerId' | 'opponentId' | 'gameId'>;

/** With no player, it is the trail of every change. A row's id begins with its time. */
const trailOf = (playerId?: string) => new List<Item & AuditEntry>('audit', playerId);

/** Keeps one instance's entries in order when they share a millisecond, as they do on a test's clock. */
let sequence = 0;

/** Each trail that an entry belongs in, with its subject as that trail shows it. */
function placesFor(subject: Subject): [ReturnType<typeof trailOf>, Subject][] {
  const { playerId, opponentId } = subject;
  const places: ReturnType<typeof placesFor> = [[trailOf(), subject]];
  if (playerId) places.push([trailOf(playerId), subject]);
  if (opponentId) places.push([trailOf(opponentId), { ...subject, playerId: opponentId, opponentId: playerId }]);
  return places;
}

/** Makes a change, with its entry in the trail. Every operation that changes anything does so through here. */
export async function audited<Result extends { done: string }>(
  context: StaffContext,
  subject: Subject,
  change: () => Promise<Result>,
): Promise<Result> {
  const {
    by: { hasNoTrail, ...actor },
    action,
    reason,
  } = context;
  if (hasNoTrail) {
    context.log('WARN', NOT_AUDITED);
    return change();
  }
  const now = context.now();
  const id = toSortable(now) + toSortable(sequence++) + newId().slice(0, 8);
  const entry = { id, at: toIso(now), ...actor, action, reason, expires: toTtl(now + KEPT_MS) };
  const places = placesFor(subject);
  const write = (outcome: Pick<AuditEntry, 'done' | 'unconfirmed'>) =>
    forEachOf(places, ([trail, about]) => trail.add(context, { ...entry, ...about, ...outcome }));
  const leftUnconfirmed = warn(context, 'Audit entry left unconfirmed');

  await write({ unconfirmed: true });
  const result = await change().catch(async (error) => {
    if (isProblem(error, ...REFUSALS))
      await forEachOf(places, ([trail]) => trail.remove(context, id)).catch(leftUnconfirmed);
    throw error;
  });
  await write({ done: result.done }).catch(leftUnconfirmed);
  return result;
}

export async function pageOfTrail(context: Context, playerId: string | undefined, size: number, before?: string) {
  const { rows, last } = await trailOf(playerId).page(context, size, before);
  const kept = rows.filter((row) => !hasExpired(row, context.now()));
  const players = await loadPlayers(
    context,
    kept.flatMap((entry) => entry.playerId ?? []),
  );
  const items = kept.map(
    ({ id: _id, expires: _expires, ...entry }): AuditEntry => ({
      ...entry,
      playerName: players.get(entry.playerId ?? '')?.name,
    }),
  );
  return { items, last: kept.length === rows.length ? last : undefined };
}
