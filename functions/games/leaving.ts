// What becomes of a deleted player's games.
import { isFinished } from '../engine/game.ts';
import { untilWon } from '../platform/concurrency.ts';
import { forEachOf } from '../platform/iteration.ts';
import { commit, type GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { play } from './play.ts';
import { isGame, seatHeldBy, withOccupant } from './record.ts';
import { eraseIfExpired, gamesOf } from './store.ts';

function leaveGame(context: GameContext, id: string, playerId: string): Promise<unknown> {
  return untilWon<unknown>(async () => {
    const before = await loadCurrent(context, id);
    if (!before) return eraseIfExpired(context, id);
    if (!isGame(before) || !before.seats[1]) return commit(context, before, undefined);

    // The opponent keeps the game. The leaver resigns it, and gives up their label and their hold on its expiry.
    const seat = seatHeldBy(before, playerId);
    if (seat === undefined || (isFinished(before.game) && !before.seats[seat]?.saved)) return undefined;
    const ended = isFinished(before.game) ? before : play(context, before, seat, { type: 'resign' });
    return commit(context, before, withOccupant(ended, seat, { saved: false, label: undefined }));
  });
}

/** Erases the games that the player had alone, and resigns the rest. Safe to repeat. */
export async function leaveAllGames(context: GameContext, playerId: string): Promise<void> {
  async function* rows() {
    for (const seatRows of gamesOf(context, { partition: playerId })) yield* seatRows;
  }
  await forEachOf(rows(), ({ id }) => leaveGame(context, id, playerId));
}
