import type { RetryOptions } from '../games/owed.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { DAY, dayOf } from '../platform/time.ts';
import { mayScore } from '../players/player.ts';
import { changePlayer, loadPlayers } from '../players/store.ts';
import { type Leaderboard, SCORE_BOARDS } from './leaderboards.ts';
import { type Position, type Score, toPosition } from './position.ts';
import { isRetained, type Ranking, rankingAt, rankingsAt } from './ranking.ts';
import { entries, entryId } from './store.ts';
import { type Changes, changeEntries, type EntryChange } from './tallies.ts';

/** One score that is to be entered in one ranking. */
interface Posting {
  readonly ranking: Ranking;
  readonly playerId: string;
  readonly achievedAt: number;
  readonly position: Position;
}

function replaces({ achievedAt, position }: Posting, entry: EntryChange | undefined): boolean {
  if (entry?.clearedAt !== undefined && achievedAt <= entry.clearedAt) return false;
  return !entry?.position || position < entry.position;
}

/**
 * Stores the days of these scores on the player before any entry is written. A deletion or a ban then knows every
 * ranking that may be about to get an entry. Resolves to whether the player may score.
 */
async function noteScoreDays(
  context: Context,
  leaderboard: Leaderboard,
  playerId: string,
  postings: readonly Posting[],
) {
  const days = new Set(postings.map(({ achievedAt }) => dayOf(achievedAt)));
  const isReadable = (day: number) => isRetained(rankingAt(leaderboard, 'week', day * DAY), context.now());
  const player = await changePlayer(context, playerId, (before) => {
    const { scoreDays = [] } = before;
    const added = [...days].filter((day) => !scoreDays.includes(day));
    return !mayScore(before, context.now()) || added.length === 0
      ? before
      : { ...before, scoreDays: [...scoreDays.filter(isReadable), ...added] };
  });
  return mayScore(player, context.now());
}

/** Works out the new entries for these postings, which are all for one ranking. */
const decideOn =
  (context: Context, postings: readonly Posting[]): Changes['decide'] =>
  async (current) => {
    const changes = new Map<string, EntryChange>();
    for (const posting of postings.filter(({ playerId }) => current.has(playerId))) {
      const { playerId, position } = posting;
      const entry = changes.get(playerId) ?? current.get(playerId);
      if (replaces(posting, entry))
        changes.set(playerId, { position, clearedAt: entry?.clearedAt, withheld: entry?.withheld });
    }
    // The players are read after the tally. If a deletion or a ban comes after this read, it writes the tally too, so
    // either this write loses its race or the entry is removed afterwards.
    const players = await loadPlayers(context, [...changes.keys()]);
    return new Map([...changes].filter(([id]) => mayScore(players.get(id), context.now())));
  };

/** Enters each score in those of a board's rankings where it is its player's best. Posting it again changes nothing. */
export async function postScores<Field extends string>(
  context: Context,
  leaderboard: Leaderboard<Field>,
  scores: readonly Score<Field>[],
  { failOnConflict }: RetryOptions = {},
): Promise<void> {
  if (!SCORE_BOARDS.some(({ name }) => name === leaderboard.name))
    throw new Error(`List the ${leaderboard.name} board in SCORE_BOARDS, or its entries will outlive their players.`);
  const all = scores.flatMap((score): Posting[] => {
    const { playerId, achievedAt } = score;
    const position = toPosition(leaderboard, score);
    return rankingsAt(leaderboard, achievedAt, context.now()).map((ranking) => ({
      ranking,
      playerId,
      achievedAt,
      position,
    }));
  });
  const idOf = ({ ranking, playerId }: Posting) => entryId(ranking, playerId);
  const found = await entries.getMany(context, all.map(idOf));
  const improvements = all.filter((posting) => replaces(posting, found.get(idOf(posting))));

  const allowed: Posting[] = [];
  await forEachOf(
    groupBy(improvements, ({ playerId }) => playerId),
    async ([playerId, postings]) => {
      if (await noteScoreDays(context, leaderboard, playerId, postings)) allowed.push(...postings);
    },
  );
  await forEachOf(groupBy(allowed, ({ ranking }) => ranking.key).values(), (postings) => {
    const playerIds = postings.map(({ playerId }) => playerId);
    return changeEntries(context, postings[0]!.ranking, {
      playerIds,
      decide: decideOn(context, postings),
      failOnConflict,
    });
  });
}
