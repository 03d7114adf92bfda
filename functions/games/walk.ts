import { SEATS } from '../engine/mode.ts';
import { batchesOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, fromSortable, MINUTE, toTtl } from '../platform/time.ts';
import { gamesOf } from './store.ts';

const GAMES_A_STEP = 100;
// A new game may not be in the index yet. The stored progress therefore stops this far before now, so that the next
// walk does not skip it.
const INDEXED_WITHIN_MS = MINUTE;

/** For each seat, the index key of the last game that was visited. */
interface Progress extends Item {
  readonly beyond: readonly string[];
}

/**
 * Visits all of a player's games in batches, starting where the last walk with this purpose stopped. A game may be
 * visited more than once. Resolves to false if time ran short before the end.
 */
export async function walkGames(
  context: Context,
  playerId: string,
  purpose: string,
  visit: (gameIds: string[]) => Promise<void>,
): Promise<boolean> {
  const progress = new List<Progress>('walk', playerId);
  const beyond = [...((await progress.get(context, purpose))?.beyond ?? ['', ''])];
  const indexedUntil = context.now() - INDEXED_WITHIN_MS;
  for (const seat of SEATS) {
    const games = gamesOf(context, seat, { partition: playerId, beyond: beyond[seat], pageSize: GAMES_A_STEP });
    for await (const rows of batchesOf(games, GAMES_A_STEP)) {
      await visit(rows.map(({ id }) => id));
      const last = rows.findLast(({ sortKey }) => fromSortable(sortKey) < indexedUntil);
      if (last) {
        beyond[seat] = last.sortKey;
        await progress.add(context, { id: purpose, beyond, expires: toTtl(context.now() + 7 * DAY) });
      }
      if (rows.length === GAMES_A_STEP && !context.hasTimeToSpare()) return false;
    }
  }
  return true;
}
