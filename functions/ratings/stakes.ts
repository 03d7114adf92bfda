// What a rated duel keeps of its players' ratings: where they stood at its start, and what its result does to them.
import { outcome } from '../engine/game.ts';
import { otherSeat, SEATS } from '../engine/mode.ts';
import { type GameRecord, playerIdsOf, withOccupant } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayers } from '../players/store.ts';
import { changeFor, estimateAt, estimateFrom, skillAt } from './rating.ts';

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
 * For the write that ends the duel, so that the changes are fixed once, whoever applies them later. They go by the ratings
 * of this moment: those of the start would pay a newcomer's large steps for each of several duels played at once.
 */
export async function withRatingChanges(context: Context, record: GameRecord): Promise<GameRecord> {
  const winner = outcome(record.game)?.winner;
  if (winner === undefined) return record;
  const estimates = (await playersIn(context, record)).map((player, seat) =>
    player ? estimateAt(player.rating, context.now()) : estimateFrom(record.seats[seat]!.skill!),
  );
  return SEATS.reduce((it, seat) => {
    const ratingChange = changeFor(estimates[seat]!, { opponent: estimates[otherSeat(seat)]!, won: seat === winner });
    return withOccupant(it, seat, { ratingChange });
  }, record);
}
