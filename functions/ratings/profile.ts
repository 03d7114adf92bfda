import { TEN_SHOT } from '../boards/leaderboards.ts';
import { allTime } from '../boards/ranking.ts';
import { rankOfPlayer, scoreOf } from '../boards/reading.ts';
import type { Profile } from '../contract/ratings.ts';
import type { Context } from '../platform/services.ts';
import { publicData } from '../player-data/store.ts';
import { mayScore, type Player, ratedGamesOf } from '../players/player.ts';
import { isProvisional } from '../players/rating.ts';
import { positionOf, THE_LADDER } from './ladder.ts';
import { estimateAt } from './rating.ts';

export async function showRating(context: Context, player: Player): Promise<Profile['rating']> {
  if (!player.rating) return undefined;
  const estimate = estimateAt(player.rating, context.now());
  return {
    value: estimate.value,
    deviation: Math.round(estimate.deviation * 10) / 10,
    provisional: isProvisional(estimate),
    games: ratedGamesOf(player),
    rank: positionOf(player, context.now()) ? await rankOfPlayer(context, THE_LADDER, player.id) : undefined,
  };
}

export function showDuels({ duels }: Player): Profile['duels'] {
  const { won = 0, lost = 0, streak = 0 } = duels ?? {};
  return { played: won + lost, won, lost, streak };
}

/** All that anyone may know of a player. */
export async function showProfile(context: Context, player: Player): Promise<Profile> {
  const [rating, best, data] = await Promise.all([
    showRating(context, player),
    mayScore(player, context.now()) ? scoreOf(context, allTime(TEN_SHOT), player.id) : undefined,
    publicData(context, player.id),
  ]);
  const tenShot = best && { score: best.score, shots: best.shots };
  return { id: player.id, name: player.name, rating, duels: showDuels(player), tenShot, data };
}
