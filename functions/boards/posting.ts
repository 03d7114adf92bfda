import { forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { DAY } from '../platform/time.ts';
import type { StoredPlayer } from '../players/player.ts';
import { changePlayer, loadPlayer } from '../players/store.ts';
import { LEADERBOARDS, type Leaderboard } from './leaderboards.ts';
import { fromPosition, type Score, toPosition } from './position.ts';
import { isRetained, type Ranking, rankingAt, rankingsAt } from './ranking.ts';
import { type Entry, entries, entryId } from './store.ts';
import { changeEntry } from './tallies.ts';

/** Notes the day on the player first, so that a deletion or a ban knows every ranking that a score may be heading for. */
async function enrol(
  context: Context,
  leaderboard: Leaderboard,
  playerId: string,
  achievedAt: number,
): Promise<boolean> {
  const day = Math.floor(achievedAt / DAY);
  const isReadable = (other: number) => isRetained(rankingAt(leaderboard, 'week', other * DAY), context.now());
  const enrolled = await changePlayer(context, playerId, (player) => {
    const { banned, scoreDays = [] } = player;
    return banned || scoreDays.includes(day)
      ? player
      : { ...player, scoreDays: [...scoreDays.filter(isReadable), day] };
  });
  return enrolled !== undefined && !enrolled.banned;
}

/** Enters a score in each of a board's rankings where it is the one to keep. Posting it again changes nothing. */
export async function postScore<Field extends string>(
  context: Context,
  leaderboard: Leaderboard<Field>,
  score: Score<Field>,
): Promise<void> {
  const { playerId, achievedAt } = score;
  const position = toPosition(leaderboard, score);
  function replaces(entry: Entry | undefined): boolean {
    if (entry?.clearedAt !== undefined && achievedAt <= entry.clearedAt) return false;
    if (!entry?.position) return true;
    if (leaderboard.keeps === 'best') return position < entry.position;
    return achievedAt > fromPosition(leaderboard, entry.position).achievedAt;
  }

  const rankings = rankingsAt(leaderboard, achievedAt, context.now());
  const ids = rankings.map((ranking) => entryId(ranking, playerId));
  const found = await entries.getMany(context, ids);
  const changed = rankings.filter((ranking) => replaces(found.get(entryId(ranking, playerId))));
  if (changed.length === 0 || !(await enrol(context, leaderboard, playerId, achievedAt))) return;

  await forEachOf(changed, (ranking) =>
    changeEntry(context, ranking, playerId, async (current) => {
      if (!replaces(current)) return undefined;
      // Read after the tally. A deletion or a ban that this read misses will swap the tally after it.
      const player = await loadPlayer(context, playerId);
      return player && !player.banned ? { position, clearedAt: current?.clearedAt } : undefined;
    }),
  );
}

/** Swaps the tally even when there is no entry, which makes any score in flight start again and see the change. */
export const withdraw = (context: Context, ranking: Ranking, playerId: string): Promise<undefined> =>
  changeEntry(context, ranking, playerId, async () => ({ clearedAt: context.now() }));

export function withdrawFromAllBoards(context: Context, { id, scoreDays = [] }: StoredPlayer): Promise<void> {
  const rankings = LEADERBOARDS.flatMap((leaderboard) =>
    scoreDays.flatMap((day) => rankingsAt(leaderboard, day * DAY, context.now())),
  );
  const distinct = new Map(rankings.map((ranking) => [ranking.key, ranking]));
  return forEachOf(distinct.values(), (ranking) => withdraw(context, ranking, id));
}
