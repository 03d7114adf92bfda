import { forEachOf, take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { addReminder } from './reminders.ts';
import { scanGames } from './store.ts';

const PAGE_SIZE = 500;
const PAGES_A_SWEEP = 10;

/** How far the pass has come. It is kept beside the reminders, so that a restore takes both back together. */
const progress = new List<Item & { after?: string | undefined; isDone: boolean }>('backfill');
const ID = 'reminders';

/** Gives reminders to the games of a release that had none, in one pass over the table that each sweep takes further. */
export async function backfillReminders(context: Context, { pageSize = PAGE_SIZE } = {}): Promise<void> {
  let [{ after, isDone } = { after: undefined, isDone: false }] = await take(progress.rowsBefore(context, '~'), 1);
  for (let page = 0; !isDone && page < PAGES_A_SWEEP; page++) {
    const { records, next } = await scanGames(context, after, pageSize);
    await forEachOf(records, (record) => addReminder(context, record));
    [after, isDone] = [next, next === undefined];
    await progress.add(context, { id: ID, after, isDone });
  }
}
