import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';

/** Its id is the blocked player's. */
export interface Block extends Item {
  readonly blockedAt: number;
}

export const blocksBy = (playerId: string) => new List<Block>('block', playerId);

export const idsBlockedBy = async (context: Context, playerId: string): Promise<Set<string>> =>
  new Set((await take(blocksBy(playerId).rows(context, { consistent: true }), Infinity)).map(({ id }) => id));

/** Whether either has blocked the other. */
export async function isBlocked(context: Context, one: string, other: string): Promise<boolean> {
  if (one === other) return false;
  const blocks = await List.getMany(context, [
    [blocksBy(one), other],
    [blocksBy(other), one],
  ]);
  return blocks.length > 0;
}
