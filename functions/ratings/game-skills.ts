// What a rated duel keeps of its players' ratings: where they stood at its start, and where they stood at its end.
import { outcome } from '../engine/game.ts';
import { otherSeat, SEATS } from '../engine/mode.ts';
import { type GameRecord, playerIdsOf, withOccupant } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayers } from '../players/store.ts';
import { rateGame, ratingFrom, skillAt } from './rating.ts';

/** By seat. A player who is gone is undefined. */
async function playersIn(context: Context, record: GameRecord) {
  const players = await loadPlayers(context, playerIdsOf(record));
  return playerIdsOf(record).map((id) => players.get(id));
}

/** For the write that seats the second player. */
export async function withSkills(context: Context, record: GameRecord): Promise<GameRecord> {
  const skills = (await playersIn(context, record)).map((player) => skillAt(player?.rating, context.now()));
  return SEATS.reduce((it, seat) => withOccupant(it, seat, { skill: skills[seat] }), record);
}

/**
 * For the write that ends the duel. It fixes the skill that each player's result will be rated against, and works out the
 * changes to show with the ending. results.ts rates the game again when it counts, from the player's rating at that time.
 */
export async function withRatingChanges(context: Context, record: GameRecord): Promise<GameRecord> {
  const winner = outcome(record.game)?.winner;
  if (winner === undefined) return record;
  const endedAt = record.owedSince ?? context.now();
  const ratings = (await playersIn(context, record)).map((player, seat) =>
    player ? player.rating : ratingFrom(record.seats[seat]!.skill!, endedAt),
  );
  const skills = ratings.map((rating) => skillAt(rating, endedAt));
  return SEATS.reduce((it, seat) => {
    const { change } = rateGame(ratings[seat], { opponent: skills[otherSeat(seat)]!, won: seat === winner }, endedAt);
    return withOccupant(it, seat, { skillAtEnd: skills[seat], ratingChange: change });
  }, record);
}
