import { isProblem } from '../contract/problems.ts';
import { status } from '../engine/game.ts';
import type { Call } from '../games/call.ts';
import { changeGame, play } from '../games/change.ts';
import { findSeat, type GameRecord, newOccupant, withOccupant, withReceipt } from '../games/record.ts';
import type { Context } from '../platform/services.ts';

/**
 * Takes the second seat of a waiting duel. Gives the game if the caller is now in it, in either seat and by whichever
 * call. Otherwise they never will be: a duel does not go back to waiting.
 */
export async function takeSeat(context: Context, id: string, call: Call): Promise<GameRecord | undefined> {
  const isSeated = (record: GameRecord) => findSeat(record, call.playerId, context.now()) !== undefined;
  try {
    const record = await changeGame(context, id, (current) => {
      if (isSeated(current) || status(current.game) !== 'waiting') return current;
      const joined = play(context, withOccupant(current, 1, newOccupant(call.playerId)), 1, { type: 'join' });
      return withReceipt(joined, 1, call.receipt);
    });
    return isSeated(record) ? record : undefined;
  } catch (error) {
    if (isProblem(error, 'not-found', 'game-over')) return undefined;
    throw error;
  }
}
