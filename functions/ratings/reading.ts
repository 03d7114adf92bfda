// Reading a ladder or a history, for players and for staff.
import { ladderOf, type Ranking, seasonLadderOf } from '../boards/ranking.ts';
import { type RankedScore, readPage, readStanding } from '../boards/reading.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { paged } from '../platform/http/cursor.ts';
import { ratedSetIds } from '../platform/rule-sets.ts';
import type { Context } from '../platform/services.ts';
import { invalid } from '../platform/validation.ts';
import { ratedGamesOf, ratingFor } from '../players/rating.ts';
import { optionsOf } from '../service/options.ts';
import { pageOfRatings } from './history.ts';
import { chooseSeason, requireSeason } from './seasons.ts';

interface LadderChoice {
  readonly ruleSet?: string | undefined;
  readonly season?: string | undefined;
}

interface Paging {
  readonly limit: number;
  readonly cursor?: string | undefined;
}

/** The id is checked only for an empty page, because a set that is no longer rated must stay readable. */
async function requireRatedSet(context: Context, ruleSet: string): Promise<void> {
  if (ruleSet === DEFAULT_SET) return;
  const ids = ratedSetIds((await optionsOf(context)).ruleSets);
  if (!ids.includes(ruleSet))
    throw invalid(`ruleSet is not one of this server's rated sets, which are: ${ids.join(', ') || 'none'}.`);
}

async function chooseLadder(context: Context, { ruleSet = DEFAULT_SET, season: wanted }: LadderChoice) {
  const season = wanted === undefined ? undefined : await chooseSeason(context, wanted);
  const ranking: Ranking<'rating' | 'games'> = season ? seasonLadderOf(ruleSet, season.id) : ladderOf(ruleSet);
  const show = ({ rank, player, score }: RankedScore<'rating' | 'games'>) => ({
    rank,
    player: { id: player.id, name: player.name },
    rating: score.rating,
    games: season ? score.games : ratedGamesOf(ratingFor(player, ruleSet)),
  });
  return { ruleSet, season, ranking, show };
}

export async function readLadder(context: Context, query: LadderChoice & Paging & { players?: string[] | undefined }) {
  const { ruleSet, season, ranking, show } = await chooseLadder(context, query);
  const list = season ? ranking.key : ranking.leaderboard.name;
  const page = await paged(list, query.cursor, (beyond) => readPage(context, ranking, { ...query, beyond }));
  if (page.total === 0)
    await Promise.all([requireRatedSet(context, ruleSet), season && requireSeason(context, season)]);
  return { ...page, items: page.items.map(show), season: season?.id };
}

export async function readLadderStanding(context: Context, playerId: string, query: LadderChoice & { around: number }) {
  const { ranking, show } = await chooseLadder(context, query);
  return readStanding(context, ranking, playerId, query.around, show);
}

export async function readHistory(
  context: Context,
  playerId: string,
  query: Paging & { ruleSet?: string | undefined },
) {
  const { ruleSet = DEFAULT_SET, limit, cursor } = query;
  const list = ruleSet === DEFAULT_SET ? `ratings ${playerId}` : `ratings ${playerId} ${ruleSet}`;
  const page = await paged(list, cursor, (before) => pageOfRatings(context, { playerId, ruleSet }, limit, before));
  if (page.items.length === 0) await requireRatedSet(context, ruleSet);
  return page;
}
