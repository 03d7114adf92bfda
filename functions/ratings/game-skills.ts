// What a rated duel keeps of its players' ratings: where they stood at its start, and where they stood at its end.
import { outcome } from '../engine/game.ts';
import { otherSeat, SEATS } from '../engine/mode.ts';
import { type GameRecord, playerIdsOf, ratedSetOf, withOccupant } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import { ratingFor } from '../players/rating.ts';
import { loadPlayers } from '../players/store.ts';
import { rateGame, ratingFrom, skillAt } from './rating.ts';

/** Loads the game's players in the order of their seats. A deleted player is undefined. */
async function playersIn(context: Context, record: GameRecord) {
  const players = await loadPlayers(context, playerIdsOf(record));
  return playerIdsOf(record).map((id) => players.get(id));
}

/** Adds both players' present skills to a duel, for the write that seats the second player. */
export async function withSkills(context: Context, record: GameRecord): Promise<GameRecord> {
  const skills = (await playersIn(context, record)).map((player) =>
    skillAt(ratingFor(player, ratedSetOf(record)).rating, context.now()),
  );
  return SEATS.reduce((it, seat) => withOccupant(it, seat, { skill: skills[seat] }), record);
}

/**
 * Adds two things to a duel, for the write that ends it. One is each player's present skill, which their opponent's
 * result will be rated against. The other is the change of rating to show with the ending. That change is a preview:
 * results.ts rates the duel again when it is settled, from the player's rating at that time.
 */
export async function withRatingChanges(context: Context, record: GameRecord): Promise<GameRecord> {
  const winner = outcome(record.game)?.winner;
  if (winner === undefined) return record;
  const endedAt = record.owedSince ?? context.now();
  const ratings = (await playersIn(context, record)).map((player, seat) =>
    player ? ratingFor(player, ratedSetOf(record)).rating : ratingFrom(record.seats[seat]!.skill!, endedAt),
  );
  const skills = ratings.map((rating) => skillAt(rating, endedAt));
  return SEATS.reduce((it, seat) => {
    const { change } = rateGame(ratings[seat], { opponent: skills[otherSeat(seat)]!, won: seat === winner }, endedAt);
    return withOccupant(it, seat, { skillAtEnd: skills[seat], ratingChange: change });
  }, record);
}
