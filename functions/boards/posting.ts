import { Problem } from '../contract/problems.ts';
import { forEachOf, LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toTtl } from '../platform/time.ts';
import type { StoredPlayer } from '../players/player.ts';
import { changePlayer, loadPlayer } from '../players/store.ts';
import { addCounts, countOf, type Score, toPosition } from './position.ts';
import { isRetained, type Ranking, rankingAt, rankingsAt } from './ranking.ts';
import { type Entry, entries, entryId, shardFor, type Tally, tallies, tallyId, ttlOf, writeEntry } from './store.ts';

// Far longer than any writer that a tombstone must hold off can run.
const TOMBSTONE_MS = 30 * DAY;

type EntryChange = Pick<Entry, 'position' | 'clearedAt'>;

const busy = () => new Problem('unavailable', 'The leaderboard is busy. Send the request again.');

/**
 * Changes one entry and its shard's counts together, without a transaction. The swap of the tally is the commit: it
 * carries the new entry as a note, and the next writer on the shard writes that note out if this one never does.
 */
function changeEntry(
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

function improves(score: Score, entry: Entry | undefined): boolean {
  if (entry?.clearedAt !== undefined && score.achievedAt <= entry.clearedAt) return false;
  return !entry?.position || toPosition(score) < entry.position;
}

/** Notes the day on the player first, so that a deletion or a ban knows every board that a score may be heading for. */
async function enrol(context: Context, { playerId, achievedAt }: Score): Promise<boolean> {
  const day = Math.floor(achievedAt / DAY);
  const isReadable = (other: number) => isRetained(rankingAt('week', other * DAY), context.now());
  const enrolled = await changePlayer(context, playerId, (player) => {
    const { banned, scoreDays = [] } = player;
    return banned || scoreDays.includes(day)
      ? player
      : { ...player, scoreDays: [...scoreDays.filter(isReadable), day] };
  });
  return enrolled !== undefined && !enrolled.banned;
}

/** Enters a finished game on each board where it is the player's best. Posting it again changes nothing. */
export async function postScore(context: Context, score: Score): Promise<void> {
  const { playerId } = score;
  const rankings = rankingsAt(score.achievedAt, context.now());
  const found = await entries.getMany(
    context,
    rankings.map((ranking) => entryId(ranking, playerId)),
  );
  const improved = rankings.filter((ranking) => improves(score, found.get(entryId(ranking, playerId))));
  if (improved.length === 0 || !(await enrol(context, score))) return;

  await forEachOf(improved, (ranking) =>
    changeEntry(context, ranking, playerId, async (current) => {
      if (!improves(score, current)) return undefined;
      // Read after the tally. A deletion or a ban that this read misses will swap the tally after it.
      const player = await loadPlayer(context, playerId);
      return player && !player.banned ? { position: toPosition(score), clearedAt: current?.clearedAt } : undefined;
    }),
  );
}

/** Swaps the tally even when there is no entry, which makes any score in flight start again and see the change. */
export const withdraw = (context: Context, ranking: Ranking, playerId: string): Promise<undefined> =>
  changeEntry(context, ranking, playerId, async () => ({ clearedAt: context.now() }));

export function withdrawFromAllBoards(context: Context, { id, scoreDays = [] }: StoredPlayer): Promise<void> {
  const rankings = new Map(
    scoreDays.flatMap((day) => rankingsAt(day * DAY, context.now())).map((ranking) => [ranking.key, ranking]),
  );
  return forEachOf(rankings.values(), (ranking) => withdraw(context, ranking, id));
}
