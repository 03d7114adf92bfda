// The daily figures are counters that the follower adds events to. Each day has a row in each of a few shards, so that
// several followers seldom write the same row.
import type { DayFigures } from '../contract/staff/figures.ts';
import type { Event } from '../events/derive.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { shardOf } from '../platform/crypto.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { List } from '../platform/storage/list.ts';
import { dayOf, toDate } from '../platform/time.ts';
import { type Counter, type Increment, incrementsFor } from './increments.ts';

/** Its id is the date. */
interface DayRow extends Versioned {
  readonly counts: Partial<Record<Counter, number>>;
  /** The starts of the ids of the latest events that the row has counted, so that a repeated record is not counted again. */
  readonly recent: string;
}

/** The count of shards is part of the stored format. */
const SHARDS = Array.from({ length: 8 }, (_, shard) => new List<DayRow>('figures', shard));
/** A row remembers as many events as a batch has records, and still takes only one write unit. */
const REMEMBERED = { events: 100, digits: 7 };

function addToRow(context: Context, increments: readonly Increment[]): Promise<void> {
  const [list, id] = [SHARDS[shardOf(increments[0]!.eventId, SHARDS.length)]!, toDate(increments[0]!.day)];
  return untilWon(async () => {
    const before = await list.get(context, id, { consistent: true });
    const [counts, recent] = [{ ...before?.counts }, before?.recent.split(' ') ?? []];
    const known = recent.length;
    for (const { eventId, counter } of increments) {
      const mark = eventId.slice(0, REMEMBERED.digits);
      if (recent.includes(mark)) continue;
      recent.push(mark);
      counts[counter] = (counts[counter] ?? 0) + 1;
    }
    if (recent.length === known) return undefined;
    const row = { id, version: (before?.version ?? 0) + 1, counts, recent: recent.slice(-REMEMBERED.events).join(' ') };
    return (await list.add(context, row, equals('version', before?.version))) ? undefined : LOST;
  });
}

/** Resolves to the events that could not be counted, each with the cause. */
export async function countEvents<E extends Event>(context: Context, events: readonly E[]): Promise<Map<E, unknown>> {
  const increments = events.flatMap((event) => incrementsFor(event).map((increment) => ({ ...increment, event })));
  const byRow = groupBy(increments, ({ day, eventId }) => `${day} ${shardOf(eventId, SHARDS.length)}`);
  const failures = new Map<E, unknown>();
  await forEachOf(byRow.values(), (forRow) =>
    addToRow(context, forRow).catch((cause) => {
      for (const { event } of forRow) failures.set(event, cause);
    }),
  );
  return failures;
}

async function rowsBetween(context: Context, list: List<DayRow>, first: number, last: number): Promise<DayRow[]> {
  const rows: DayRow[] = [];
  // The page has room for one row more than the range, which shows that the range has ended.
  const range = { before: toDate(last + 1), descending: true, pageSize: last - first + 2, consistent: true };
  for await (const row of list.rows(context, range)) {
    if (dayOf(Date.parse(row.id)) < first) break;
    rows.push(row);
  }
  return rows;
}

/** The figures of each day from `first` to `last`, which are counted from the epoch. It takes one query for each shard. */
export async function readFigures(context: Context, first: number, last: number): Promise<DayFigures[]> {
  const rows = await Promise.all(SHARDS.map((list) => rowsBetween(context, list, first, last)));
  const byDate = groupBy(rows.flat(), ({ id }) => id);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const date = toDate(first + index);
    const total = (counter: Counter) =>
      (byDate.get(date) ?? []).reduce((sum, row) => sum + (row.counts[counter] ?? 0), 0);
    return {
      date,
      activePlayers: total('activePlayers'),
      newPlayers: total('newPlayers'),
      games: { tenShot: total('ten-shot'), practice: total('practice'), duel: total('duel') },
      aborted: total('aborted'),
      returned: { day1: total('day1'), day7: total('day7') },
    };
  });
}
