// The pool lists every wait, oldest first, so that later callers find the hosts whom the queue left unpaired.
import { rowIdOf } from '../games/player-lists.ts';
import type { GameRecord } from '../games/record.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, fromSortable, toTtl } from '../platform/time.ts';
import type { Skill } from '../players/rating.ts';
import { RECENT_MS, RESERVED_MS } from './tuning.ts';
import { isLongWait, isStrangersDuel, isWait, poolKeyOf, type StrangersDuel } from './wait.ts';

/** Its id is `rowIdOf` the waiting game. */
export interface Waiter extends Item {
  readonly playerId: string;
  readonly skill?: Skill | undefined;
  /** Until then another caller is probably about to join: the host's neighbour, or whoever reserved the row last. */
  readonly reservedUntil: number;
  /** After this the player is present only if they have a socket open. A row of an earlier release does not have it. */
  readonly presentUntil?: number | undefined;
}

const poolOf = (poolKey: string) => new List<Waiter>('waiter', poolKey);

export const waitersIn = (context: Context, poolKey: string, count: number): Promise<Waiter[]> =>
  take(poolOf(poolKey).rows(context, { pageSize: count, consistent: true, skipNewerRows: true }), count);

export const findWaiter = (context: Context, wait: StrangersDuel): Promise<Waiter | undefined> =>
  poolOf(poolKeyOf(wait)).get(context, rowIdOf(wait), { consistent: true });

/** Whether somebody has reserved the row since its wait began, and then not joined. */
export const wasTried = ({ id, reservedUntil }: Waiter): boolean => reservedUntil > fromSortable(id) + RESERVED_MS;

/** What a row's `presentUntil` is for a host who was last seen at this time. */
export const presenceEnd = (wait: StrangersDuel, seenAt: number): number =>
  isLongWait(wait) ? wait.game.deadline : seenAt + RECENT_MS;

/** Writes the wait's row with its initial values, overridden by `changes`. */
export async function putWaiter(context: Context, wait: StrangersDuel, changes: Partial<Waiter> = {}): Promise<void> {
  const { createdAt, seats } = wait;
  await poolOf(poolKeyOf(wait)).add(context, {
    id: rowIdOf(wait),
    playerId: seats[0].playerId,
    skill: seats[0].skill,
    reservedUntil: createdAt + RESERVED_MS,
    presentUntil: presenceEnd(wait, createdAt),
    expires: toTtl(createdAt + 8 * DAY),
    ...changes,
  });
}

export const removeWaiter = (context: Context, poolKey: string, id: string): Promise<boolean> =>
  poolOf(poolKey).remove(context, id);

/** When many callers see the same row, one reserves it and the others lose one write each. Safety does not depend on this. */
export const reserve = (context: Context, poolKey: string, waiter: Waiter): Promise<boolean> =>
  poolOf(poolKey).add(
    context,
    { ...waiter, reservedUntil: context.now() + RESERVED_MS },
    equals('reservedUntil', waiter.reservedUntil),
  );

/** Adds the row of an open wait, and removes the row of a wait that ended with no guest. It ignores any other game. */
export async function updatePool(context: Context, record: GameRecord): Promise<void> {
  if (!isStrangersDuel(record) || record.seats[1]) return;
  await (isWait(record) ? putWaiter(context, record) : removeWaiter(context, poolKeyOf(record), rowIdOf(record)));
}
