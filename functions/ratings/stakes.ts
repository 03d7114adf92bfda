// What a rated duel keeps of its players' ratings: where they stood at its start, and what its result does to them.
import { outcome } from '../engine/game.ts';
import { otherSeat, SEATS, type Seat } from '../engine/mode.ts';
import { type GameRecord, type Occupant, playerIdsOf, withOccupant } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { changeFor, estimateAt, estimateFrom, skillAt } from './rating.ts';

async function withEachPlayer(
  context: Context,
  record: GameRecord,
  change: (seat: Seat, playerIn: (seat: Seat) => Player | undefined) => Partial<Occupant>,
): Promise<GameRecord> {
  const ids = playerIdsOf(record);
  const players = await loadPlayers(context, ids);
  return SEATS.reduce(
    (it, seat) =>
      withOccupant(
        it,
        seat,
        change(seat, (any) => players.get(ids[any]!)),
      ),
    record,
  );
}

/** For the write that seats the second player. */
export const withSkills = (context: Context, record: GameRecord): Promise<GameRecord> =>
  withEachPlayer(context, record, (seat, playerIn) => ({ skill: skillAt(playerIn(seat)?.rating, context.now()) }));

/**
 * For the write that ends the duel, so that the changes are fixed once, whoever applies them later. They go by the ratings
 * of this moment: those of the start would pay a newcomer's large steps for each of several duels played at once.
 */
export async function withRatingChanges(context: Context, record: GameRecord): Promise<GameRecord> {
  const winner = outcome(record.game)?.winner;
  if (winner === undefined) return record;
  return withEachPlayer(context, record, (seat, playerIn) => {
    const estimateOf = (any: Seat) =>
      playerIn(any) ? estimateAt(playerIn(any)?.rating, context.now()) : estimateFrom(record.seats[any]!.skill!);
    return {
      ratingChange: changeFor(estimateOf(seat), { opponent: estimateOf(otherSeat(seat)), won: seat === winner }),
    };
  });
}
