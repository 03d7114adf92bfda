// The first release stored no rows in Lists for its games. The sweeper adds them, in one pass over the Games table.
import { isFinished, isOverdue } from '../engine/game.ts';
import { forEachOf, whileTimeToSpare } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { isAbsent } from '../platform/storage/conditions.ts';
import { List } from '../platform/storage/list.ts';
import { MINUTE } from '../platform/time.ts';
import type { GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { listingsOf, rowIdOf, rowsOf } from './player-lists.ts';
import type { GameRecord } from './record.ts';
import { remindOfDeadline } from './reminders.ts';
import { readUndamagedGames, scanGames } from './store.ts';
import { walkGames } from './walk.ts';

const PAGE_SIZE = 100;
const PAGES_A_SWEEP = 50;
// A restore can take the tables back to before the backfill, so an instance remembers that it is complete only for a
// while.
const END_REMEMBERED_MS = 5 * MINUTE;

/**
 * How far the backfill has come. This row is in the same table as the rows that the backfill adds, so a restore takes
 * both back together. Two overlapping sweeps may move it backwards, which only repeats some work.
 */
const progress = new List<Item & { after?: string | undefined; isDone: boolean }>('backfill');
const ID = 'rows';

async function addMissingRows(context: Context, record: GameRecord): Promise<void> {
  const row = { id: rowIdOf(record), version: record.version, at: record.createdAt };
  for (const listing of listingsOf(record)) await rowsOf(listing).add(context, row, isAbsent);
}

/**
 * Continues the backfill. `addFeatureRows` adds an unfinished game's rows for features in higher folders, such as the
 * matchmaking pool.
 */
export async function backfill(
  context: GameContext,
  addFeatureRows: (record: GameRecord) => Promise<void>,
  { pageSize = PAGE_SIZE } = {},
): Promise<void> {
  let { after, isDone } = (await progress.get(context, ID)) ?? { after: undefined, isDone: false };
  for (let page = 0; !isDone && page < PAGES_A_SWEEP && context.hasTimeToSpare(); page++) {
    const { records, next } = await scanGames(context, after, pageSize);
    let visited = 0;
    await forEachOf(whileTimeToSpare(context, records), async (record) => {
      visited++;
      await addMissingRows(context, record);
      // An overdue game is ended at once. Giving each a reminder would queue them all ahead of the deadlines of duels
      // in play.
      if (isOverdue(record.game, context.now())) await loadCurrent(context, record.id);
      else if (!isFinished(record.game)) await Promise.all([remindOfDeadline(context, record), addFeatureRows(record)]);
    });
    // If time ran short within the page, the next sweep starts after the last game that this one visited.
    if (visited < records.length) after = records[visited - 1]?.id ?? after;
    else [after, isDone] = [next, next === undefined];
    await progress.add(context, { id: ID, after, isDone });
  }
}

async function hasPassEnded(context: Context): Promise<boolean> {
  const now = context.now();
  if (context.completedPasses.get(ID, now)) return true;
  const { isDone = false } = (await progress.get(context, ID)) ?? {};
  if (isDone) context.completedPasses.set(ID, true, now + END_REMEMBERED_MS);
  return isDone;
}

/** Adds one player's rows now, if the backfill is not yet complete. Resolves to false if time ran short. */
export async function backfillPlayer(context: Context, playerId: string): Promise<boolean> {
  if (await hasPassEnded(context)) return true;
  return walkGames(context, playerId, 'backfill', async (ids) =>
    forEachOf(await readUndamagedGames(context, ids), (record) => addMissingRows(context, record)),
  );
}
