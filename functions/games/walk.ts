import { SEATS } from '../engine/mode.ts';
import { batchesOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, fromSortable, MINUTE, toTtl } from '../platform/time.ts';
import { gamesOf } from './store.ts';

const GAMES_A_STEP = 100;
// A new game may not be in the index yet, so the progress that is kept stops this far short of now.
const INDEXED_WITHIN_MS = MINUTE;

/** For each seat, the index key of the last game that was visited. */
interface Progress extends Item {
  readonly beyond: readonly string[];
}

/**
 * Visits all of a player's games in batches, going on from where the last walk with this purpose stopped. False when time ran
 * short before the end. A game may be visited again.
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
