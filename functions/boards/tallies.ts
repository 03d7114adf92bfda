// Keeps each shard's tally, which counts its results, in step with the shard's entries. It uses no transaction, and
// works for any board.
import { Problem } from '../contract/problems.ts';
import type { RetryOptions } from '../games/owed.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { batchesOf, forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toTtl } from '../platform/time.ts';
import { addCounts, countOf } from './counts.ts';
import { pack, unpack } from './packed-counts.ts';
import type { Ranking } from './ranking.ts';
import {
  clearNotes,
  type Entry,
  entries,
  entryId,
  notesOf,
  shardFor,
  tallies,
  tallyId,
  ttlOf,
  withNotes,
  writeEntry,
} from './store.ts';

// A tombstone stops a slow writer from restoring a removed entry. This is far longer than any writer can run.
const TOMBSTONE_MS = 30 * DAY;
// A batch is limited because its notes make the tally about 4 KB larger for a moment.
const ENTRIES_A_SWAP = 20;
const TRIES = 30;

export type EntryChange = Pick<Entry, 'position' | 'clearedAt' | 'withheld'>;

export interface Changes extends RetryOptions {
  readonly playerIds: readonly string[];
  /**
   * Takes the players' present entries and gives their new ones, both by player id. It is called again after a lost
   * race.
   */
  readonly decide: (current: Map<string, Entry | undefined>) => Promise<Map<string, EntryChange>>;
}

const busy = () => new Problem('conflict', 'The leaderboard is busy. Send the request again.');

/**
 * The conditional write of the tally is the moment at which a change takes effect. The tally carries copies of the new
 * entries, called notes. If this writer crashes before it writes the entries, the next writer on the shard writes them
 * from the notes.
 */
async function swapShard(
  context: Context,
  ranking: Ranking,
  shard: string,
  { playerIds, decide, failOnConflict }: Changes,
) {
  const idOf = (playerId: string) => entryId(ranking, playerId);
  const tally = await tallies.get(context, tallyId(shard));
  const found = await entries.getMany(context, [...playerIds.map(idOf), ...notesOf(tally).map(({ id }) => id)]);
  const unwritten = notesOf(tally).filter((note) => (found.get(note.id)?.sequence ?? 0) < note.sequence);
  // If another writer's batch is unfinished, a player's request gives up. Otherwise every request in a crowd would
  // repeat those writes.
  if (failOnConflict && unwritten.length > 1) return LOST;
  await forEachOf(unwritten, (note) => writeEntry(context, note));
  for (const note of unwritten) found.set(note.id, note);

  const changes = await decide(new Map(playerIds.map((playerId) => [playerId, found.get(idOf(playerId))])));
  if (changes.size === 0) return tally && clearNotes(context, tally);
  const version = (tally?.version ?? 0) + 1;
  const notes = [...changes].map(([playerId, change]): Entry => {
    const isKept = change.position ?? change.withheld;
    const expires = ttlOf(ranking) ?? (isKept ? undefined : toTtl(context.now() + TOMBSTONE_MS));
    return { id: idOf(playerId), sequence: version, shard: change.position && shard, ...change, expires };
  });
  const countChanges = notes.flatMap(({ id, position }) => [countOf(found.get(id)?.position, -1), countOf(position)]);
  const next = {
    id: tallyId(shard),
    version,
    counts: pack(addCounts(unpack(tally?.counts), ...countChanges)),
    expires: ttlOf(ranking),
  };
  const noted = withNotes(next, notes);
  if (!(await tallies.swap(context, noted, tally))) return LOST;
  await forEachOf(notes, (note) => writeEntry(context, note));
  return clearNotes(context, noted);
}

/** Changes players' entries in one ranking, and their shards' counts with them. */
export function changeEntries(context: Context, ranking: Ranking, changes: Changes): Promise<void> {
  const retries = { tries: changes.failOnConflict ? 1 : TRIES, giveUp: busy };
  const byShard = groupBy(new Set(changes.playerIds), (playerId) => shardFor(ranking, playerId));
  return forEachOf(byShard, async ([shard, all]) => {
    for await (const playerIds of batchesOf(all, ENTRIES_A_SWAP)) {
      await untilWon(() => swapShard(context, ranking, shard, { ...changes, playerIds }), retries);
    }
  });
}
