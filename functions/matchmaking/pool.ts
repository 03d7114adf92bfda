// A row for each wait, oldest first. It is how a player is found whose neighbour never came, or did not suit.
import { rowIdOf } from '../games/player-lists.ts';
import type { GameRecord } from '../games/record.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, SECOND, toTtl } from '../platform/time.ts';
import type { Skill } from '../players/rating.ts';
import { isStrangersDuel, isWait, queueOf } from './wait.ts';

/** Long enough to take a seat. */
const RESERVED_MS = 2 * SECOND;
const WAITERS_SEEN = 25;

/** Its id is `rowIdOf` the waiting game. */
export interface Waiter extends Item {
  readonly playerId: string;
  readonly skill?: Skill | undefined;
  /** Until then somebody is probably on their way to this game: its neighbour, or the last to reserve it. */
  readonly reservedUntil: number;
}

const poolOf = (queue: string) => new List<Waiter>(`waiting#${queue}`);

export const waitersIn = (context: Context, queue: string): Promise<Waiter[]> =>
  take(poolOf(queue).rows(context, { pageSize: WAITERS_SEEN, consistent: true }), WAITERS_SEEN);

export async function addWaiter(
  context: Context,
  queue: string,
  wait: Pick<GameRecord, 'id' | 'createdAt'>,
  { playerId, skill }: Pick<Waiter, 'playerId' | 'skill'>,
) {
  const row = { id: rowIdOf(wait), playerId, skill, reservedUntil: wait.createdAt + RESERVED_MS };
  await poolOf(queue).add(context, { ...row, expires: toTtl(wait.createdAt + 8 * DAY) });
}

export const removeWaiter = (context: Context, queue: string, id: string): Promise<boolean> =>
  poolOf(queue).remove(context, id);

/** Of a crowd who saw the same row, one gets it, and the rest lose one write each. It only spares work, and guards nothing. */
export const reserve = (context: Context, queue: string, waiter: Waiter): Promise<boolean> =>
  poolOf(queue).add(
    context,
    { ...waiter, reservedUntil: context.now() + RESERVED_MS },
    equals('reservedUntil', waiter.reservedUntil),
  );

/** For a game of any kind: gives it a row if it is a wait, and takes the row away if it was one that nobody joined. */
export async function updatePool(context: Context, record: GameRecord): Promise<void> {
  if (!isStrangersDuel(record) || record.seats[1]) return;
  const queue = queueOf(record);
  await (isWait(record)
    ? addWaiter(context, queue, record, record.seats[0])
    : removeWaiter(context, queue, rowIdOf(record)));
}
