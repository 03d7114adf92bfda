import { isOverdue } from '../engine/game.ts';
import { forEachOf, take } from '../platform/iteration.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import type { GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { addReminder } from './reminders.ts';
import { scanGames } from './store.ts';

const PAGE_SIZE = 100;
const PAGES_A_SWEEP = 50;

/**
 * How far the pass has come. It is kept beside the reminders, so that a restore takes both back together.
 * Overlapping sweeps may set it back, which only repeats some work.
 */
const progress = new List<Item & { after?: string | undefined; isDone: boolean }>('backfill');
const ID = 'reminders';

/** Gives reminders to the games of a release that had none, in one pass over the table that each sweep takes further. */
export async function backfillReminders(context: GameContext, { pageSize = PAGE_SIZE } = {}): Promise<void> {
  let [{ after, isDone } = { after: undefined, isDone: false }] = await take(progress.rowsBefore(context, '~'), 1);
  const stopAt = context.now() + context.timeouts.sweepMs / 3;
  for (let page = 0; !isDone && page < PAGES_A_SWEEP && context.now() < stopAt; page++) {
    const { records, next } = await scanGames(context, after, pageSize);
    // An overdue game is ended here. A heap of reminders for them would hold up the deadlines of duels in play.
    await forEachOf(records, (record) =>
      isOverdue(record.game, context.now()) ? loadCurrent(context, record.id) : addReminder(context, record),
    );
    [after, isDone] = [next, next === undefined];
    await progress.add(context, { id: ID, after, isDone });
  }
}
