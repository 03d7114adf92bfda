import { newId } from '../../../functions/platform/crypto.ts';
import { fromSortable, toSortable } from '../../../functions/platform/time.ts';
import type { Rig } from './rig.ts';

/** Stores copies of a real game, each made a millisecond after the last. Resolves to their ids. */
export async function copyGame(rig: Rig, gameId: string, count: number): Promise<string[]> {
  await rig.setUp.server.follow?.();
  const original = await rig.store.get('Games', gameId);
  const createdAt = fromSortable(original.order.S);
  const ids = Array.from({ length: count }, () => newId());
  for (const [at, id] of ids.entries()) {
    rig.progress('copying games', at, count);
    const order = toSortable(createdAt + at + 1) + id.slice(0, 8);
    await rig.store.put('Games', { ...original, id: { S: id }, order: { S: order } });
  }
  // The clock moves on, so that no copy has a creation time in the future.
  rig.skip(count);
  return ids;
}
