import { forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { addCounts, type Counts, countOf, totalOf } from './counts.ts';
import { pack, unpack } from './packed-counts.ts';
import { isRetained, type Ranking, rankingWithKey } from './ranking.ts';
import { clearNotes, entries, notesOf, type Tally, tallies, tallyId, ttlOf, withNotes, writeEntry } from './store.ts';

export interface ShardReport {
  readonly shard: string;
  /** `busy`: the shard changed during the recount, so nothing can be said of it. */
  readonly state: 'right' | 'wrong' | 'repaired' | 'busy';
  readonly tallied: number;
  readonly counted: number;
}

const areEqual = (a: Counts, b: Counts): boolean =>
  [...Object.keys(a), ...Object.keys(b)].every((result) => a[result] === b[result]);

/** Compares every tally with a count of its entries. It scans the table twice, and is safe while people play. */
export async function recount(context: Context, { repair = false } = {}): Promise<ShardReport[]> {
  const stored = new Map<string, Tally>();
  for await (const tally of tallies.scan(context)) stored.set(tally.id.slice(tallyId('').length), tally);
  await forEachOf([...stored.values()].flatMap(notesOf), (note) => writeEntry(context, note));
  await forEachOf(stored.values(), (tally) => clearNotes(context, tally));

  const counted = new Map<string, Counts>();
  const sequences = new Map<string, number>();
  for await (const item of entries.scan(context)) {
    if (!item.shard) continue;
    counted.set(item.shard, addCounts(counted.get(item.shard) ?? {}, countOf(item.position)));
    sequences.set(item.shard, Math.max(sequences.get(item.shard) ?? 0, item.sequence));
  }

  async function judge(
    ranking: Ranking,
    shard: string,
    tally: Tally | undefined,
    counts: Counts,
  ): Promise<ShardReport['state']> {
    const id = tallyId(shard);
    if ((await tallies.get(context, id))?.version !== tally?.version) return 'busy';
    if (areEqual(unpack(tally?.counts), counts)) return 'right';
    if (!repair) return 'wrong';
    // The new version must be above every entry's sequence, even if the tally was lost. Otherwise those entries could
    // never be replaced.
    const version = Math.max(tally?.version ?? 0, sequences.get(shard) ?? 0) + 1;
    const repaired = withNotes({ id, version, counts: pack(counts), expires: ttlOf(ranking) }, []);
    return (await tallies.swap(context, repaired, tally)) ? 'repaired' : 'busy';
  }

  const reports: ShardReport[] = [];
  for (const shard of [...new Set([...stored.keys(), ...counted.keys()])].sort()) {
    const ranking = rankingWithKey(shard.split('#')[0] as string);
    if (!ranking || !isRetained(ranking, context.now())) continue;
    const tally = stored.get(shard);
    const counts = counted.get(shard) ?? {};
    reports.push({
      shard,
      state: await judge(ranking, shard, tally, counts),
      tallied: totalOf(unpack(tally?.counts)),
      counted: totalOf(counts),
    });
  }
  return reports;
}
