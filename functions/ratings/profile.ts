import { TEN_SHOT } from '../boards/leaderboards.ts';
import { allTime, ladderOf } from '../boards/ranking.ts';
import { rankOfPlayer, scoreOf } from '../boards/reading.ts';
import type { Profile } from '../contract/ratings.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import type { Context } from '../platform/services.ts';
import { publicData } from '../player-data/store.ts';
import { mayScore, type Player } from '../players/player.ts';
import { isProvisional, ratedGamesOf, ratedSetsOf, ratingFor } from '../players/rating.ts';
import { positionOf } from './ladder.ts';
import { estimateAt } from './rating.ts';

async function showRating(context: Context, player: Player, ruleSet: string): Promise<Profile['rating']> {
  const own = ratingFor(player, ruleSet);
  if (!own.rating) return undefined;
  const estimate = estimateAt(own.rating, context.now());
  const isOnLadder = positionOf(player, ruleSet, context.now());
  return {
    value: estimate.value,
    deviation: Math.round(estimate.deviation * 10) / 10,
    provisional: isProvisional(estimate),
    games: ratedGamesOf(own),
    rank: isOnLadder ? await rankOfPlayer(context, ladderOf(ruleSet), player.id) : undefined,
  };
}

export async function showRatings(context: Context, player: Player): Promise<Pick<Profile, 'rating' | 'ratings'>> {
  const all = await Promise.all(
    ratedSetsOf(player).map(async (ruleSet) => [ruleSet, await showRating(context, player, ruleSet)] as const),
  );
  const ratings = Object.fromEntries(all.flatMap(([ruleSet, rating]) => (rating ? [[ruleSet, rating]] : [])));
  return { rating: ratings[DEFAULT_SET], ratings };
}

export function showDuels({ duels }: Player): Profile['duels'] {
  const { won = 0, lost = 0, streak = 0 } = duels ?? {};
  return { played: won + lost, won, lost, streak };
}

/** All that anyone may know of a player. */
export async function showProfile(context: Context, player: Player): Promise<Profile> {
  const [ratings, best, data] = await Promise.all([
    showRatings(context, player),
    mayScore(player, context.now()) ? scoreOf(context, allTime(TEN_SHOT), player.id) : undefined,
    publicData(context, player.id),
  ]);
  const tenShot = best && { score: best.score, shots: best.shots };
  return { id: player.id, name: player.name, ...ratings, duels: showDuels(player), tenShot, data };
}
