// The sweeper's half of reminders.ts, which finds the reminders that have fallen due.
import pLimit from 'p-limit';
import { batchesOf, forEachOf, groupBy, mergeSorted, whileTimeToSpare } from '../iteration.ts';
import type { Context } from '../services.ts';
import { fromSortable, toSortable } from '../time.ts';
import { List } from './list.ts';
import { DEFAULT_KIND, type ReminderKind, SHARDS } from './reminders.ts';

/** An earlier release kept the ladder's reminders in lists of their own. Nothing is added to those now. */
const EARLIER_LADDER_SHARDS = Array.from({ length: 4 }, (_, shard) => new List('ladderCheck', shard));

const BATCH_SIZE = 100;

export interface DueReminder {
  readonly subject: string;
  readonly dueAt: number;
  /** A reminder that is not removed is due again in the next sweep. */
  remove(): Promise<unknown>;
}

/** Hears of one subject that could not be dealt with, or with no subject, of a whole batch or shard. */
export type OnFailure = (error: unknown, subject?: string) => void;

export type ReminderHandlers = Record<ReminderKind, (reminders: readonly DueReminder[]) => Promise<void>>;

/** Handles reminders one by one. A reminder stays due if its work fails. */
export const eachReminder =
  (work: (subject: string) => Promise<unknown>, failed: OnFailure) => (reminders: readonly DueReminder[]) =>
    forEachOf(reminders, ({ subject, remove }) =>
      work(subject)
        .then(remove)
        .catch((error) => failed(error, subject)),
    );

/** Gives one shard's due reminders, oldest first. A shard that cannot be read holds up no other. */
async function* dueIn(context: Context, list: List, defaultKind: ReminderKind, failed: OnFailure) {
  try {
    for await (const { id } of list.rows(context, { before: toSortable(context.now() + 1), skipNewerRows: true })) {
      const [, subject = '', kind = defaultKind] = id.split('.');
      yield { id, subject, kind, dueAt: fromSortable(id), remove: () => list.remove(context, id) };
    }
  } catch (error) {
    failed(error);
  }
}

/** Hands the due reminders to their kinds' handlers in batches, oldest first. Those that there is no time for stay in the list. */
export async function runDueReminders(context: Context, handlers: ReminderHandlers, failed: OnFailure): Promise<void> {
  const shards = [
    ...SHARDS.map((list) => dueIn(context, list, DEFAULT_KIND, failed)),
    ...EARLIER_LADDER_SHARDS.map((list) => dueIn(context, list, 'ladder', failed)),
  ];
  // Each kind has a queue of its own, so that a slow ladder cannot delay the end of a duel.
  const queues = Object.entries(handlers).map(([kind, handle]) => ({ kind, handle, enqueue: pLimit(1) }));
  const work: Promise<unknown>[] = [];
  const due = mergeSorted(shards, ({ id }) => id);
  for await (const batch of whileTimeToSpare(context, batchesOf(due, BATCH_SIZE))) {
    // A reminder of a kind that only a newer release knows matches no queue, and stays for that release.
    const byKind = groupBy(batch, ({ kind }) => kind);
    for (const { kind, handle, enqueue } of queues) {
      const reminders = byKind.get(kind);
      if (reminders) work.push(enqueue(async () => context.hasTimeToSpare() && handle(reminders).catch(failed)));
    }
  }
  await Promise.all(work);
}
