// Adds a player's rated duels to their placings in the seasons, and takes voided duels off them. Results can count in any order,
// so each is placed by its number among the player's rated games in its rule set.
import { seasonLadderFor } from '../boards/leaderboards.ts';
import { countOnPlacing, placingsOn, type Results, type Scoring } from '../boards/placings.ts';
import { toPosition } from '../boards/position.ts';
import { seasonLadderOf } from '../boards/ranking.ts';
import type { GameRecord } from '../games/record.ts';
import { type SeasonOptions, seasonWithId } from '../platform/seasons.ts';
import type { Context } from '../platform/services.ts';
import { findInHistory, type History, type RatedGame } from './history.ts';
import { asRatingValue } from './rating.ts';
import { openSeason } from './seasons.ts';

interface SeasonResults extends Results {
  /** The rating after the player's last game of the season, without the points of any game that was voided. */
  readonly rating: number;
  readonly last: { readonly number: number; readonly endedAt: number; readonly isEstablished: boolean };
  /** The voidings that came after that game, each with the number of the game that was then the player's latest. */
  readonly voidings: readonly { readonly number: number; readonly change: number }[];
  /** As the option was at that game. A later change to the option must not change a past season. */
  readonly minGames: number;
}

/** A duel or a voiding, as it was counted on the player's item. */
export interface CountedDuel {
  readonly record: GameRecord;
  readonly history: History;
  readonly game: RatedGame;
  /** The duel's number among the player's rated games. For a voiding, the number of their latest game. */
  readonly number: number;
  /** False if the rating is provisional after the duel, or rests on voided games. */
  readonly isEstablished: boolean;
}

function withGame(
  before: SeasonResults | undefined,
  { game, number, isEstablished }: CountedDuel,
  minGames: number,
): SeasonResults {
  const wonAndLost = { won: (before?.won ?? 0) + Number(game.won), lost: (before?.lost ?? 0) + Number(!game.won) };
  if (before && before.last.number > number) return { ...before, ...wonAndLost };
  // A game can reach the placing after a later voiding. Its rating still includes the voided points, so they come off again.
  const voidings = before?.voidings.filter((it) => it.number >= number) ?? [];
  const rating = asRatingValue(voidings.reduce((sum, { change }) => sum + change, game.rating));
  return { ...wonAndLost, rating, last: { number, endedAt: game.endedAt, isEstablished }, voidings, minGames };
}

function withVoiding(
  before: SeasonResults,
  { game, number, isEstablished }: CountedDuel,
  isOfThisSeason: boolean,
): SeasonResults {
  const { won, lost, rating, last, voidings } = before;
  const wonAndLost = isOfThisSeason && { won: won - Number(game.won), lost: lost - Number(!game.won) };
  // The rating after a game that was counted later already lacks the voided points.
  if (last.number > number) return { ...before, ...wonAndLost };
  return {
    ...before,
    ...wonAndLost,
    rating: asRatingValue(rating + game.change),
    last: { ...last, isEstablished: last.isEstablished && isEstablished },
    voidings: [...voidings, { number, change: game.change }],
  };
}

function scoringOf(
  { playerId, ruleSet }: History,
  seasonId: string,
  add: Scoring<SeasonResults>['add'],
): Scoring<SeasonResults> {
  const ranking = seasonLadderOf(ruleSet, seasonId);
  function positionOf({ won, lost, rating, last, minGames }: SeasonResults) {
    if (won + lost < minGames || !last.isEstablished) return undefined;
    return toPosition(ranking.leaderboard, { playerId, rating, games: won + lost, achievedAt: last.endedAt });
  }
  return { ranking, playerId, add, positionOf };
}

/** Ratings carry on, so the points of a voided duel come off its own season and off every later one. */
async function voidInSeasons(context: Context, voiding: CountedDuel) {
  const { history, record } = voiding;
  const original = await findInHistory(context, history, record.id);
  const changed = [];
  for await (const { id, results } of placingsOn<SeasonResults>(
    context,
    history.playerId,
    seasonLadderFor(history.ruleSet).name,
  )) {
    if (!original || results!.last.number < original.number) continue;
    const seasonId = id.split('/')[1]!;
    const add = (before: SeasonResults | undefined) => withVoiding(before!, voiding, seasonId === original.season);
    changed.push(await countOnPlacing(context, scoringOf(history, seasonId, add), [record]));
  }
  return changed;
}

/** Resolves to the placings that this duel or voiding affects. */
export async function countInSeasons(context: Context, duel: CountedDuel, options: SeasonOptions | false) {
  const { record, history, game } = duel;
  if (game.voided) return voidInSeasons(context, duel);
  if (!options || !game.season) return [];
  await openSeason(context, seasonWithId(game.season));
  const add = (before: SeasonResults | undefined) => withGame(before, duel, options.minGames);
  return [await countOnPlacing(context, scoringOf(history, game.season, add), [record])];
}
