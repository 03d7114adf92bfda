// Keeps each shard's counts in step with its entries, without a transaction. It knows nothing of what is ranked.
import { Problem } from '../contract/problems.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toTtl } from '../platform/time.ts';
import { addCounts, countOf } from './counts.ts';
import type { Ranking } from './ranking.ts';
import { type Entry, entries, entryId, shardFor, type Tally, tallies, tallyId, ttlOf, writeEntry } from './store.ts';

// Far longer than any writer that a tombstone must hold off can run.
const TOMBSTONE_MS = 30 * DAY;

type EntryChange = Pick<Entry, 'position' | 'clearedAt'>;

const busy = () => new Problem('unavailable', 'The leaderboard is busy. Send the request again.');

/**
 * Changes one entry and its shard's counts together, without a transaction. The swap of the tally is the commit: it
 * carries the new entry as a note, and the next writer on the shard writes that note out if this one never does.
 */
export function changeEntry(
  context: Context,
  ranking: Ranking,
  playerId: string,
  decide: (current: Entry | undefined) => Promise<EntryChange | undefined>,
): Promise<undefined> {
  const id = entryId(ranking, playerId);
  const shard = shardFor(ranking, playerId);

  async function attempt(): Promise<undefined | typeof LOST> {
    const tally = await tallies.get(context, tallyId(shard));
    const note = tally?.note;
    const found = await entries.getMany(context, note ? [id, note.id] : [id]);
    if (note && (found.get(note.id)?.sequence ?? 0) < note.sequence) {
      await writeEntry(context, note);
      found.set(note.id, note);
    }

    const current = found.get(id);
    const change = await decide(current);
    if (!change) return undefined;
    const version = (tally?.version ?? 0) + 1;
    const expires = ttlOf(ranking) ?? (change.position ? undefined : toTtl(context.now() + TOMBSTONE_MS));
    const entry: Entry = { id, sequence: version, shard: change.position && shard, ...change, expires };
    const counts = addCounts(tally?.counts ?? {}, countOf(current?.position, -1), countOf(change.position));
    const next: Tally = { id: tallyId(shard), version, counts, note: entry, expires: ttlOf(ranking) };
    if (!(await tallies.swap(context, next, tally))) return LOST;
    await writeEntry(context, entry);
    return undefined;
  }

  return untilWon(attempt, { giveUp: busy });
}
