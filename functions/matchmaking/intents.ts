// Carrying out a stored intent. Anyone may do it, any number of times.
import { takeSeat } from '../duels/seating.ts';
import type { Call } from '../games/call.ts';
import { type Committed, commit, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { play } from '../games/play.ts';
import { rowIdOf } from '../games/player-lists.ts';
import type { Intent } from '../games/record.ts';
import { untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import { removeWaiter } from './pool.ts';
import { isStrangersDuel, isWait, queueOf, type StrangersDuel } from './wait.ts';

/** The game that an intent has led to, or undefined if it never will. */
export async function pursue(context: GameContext, intent: Intent, call: Pick<Call, 'playerId' | 'receipt'>) {
  const joined = await takeSeat(context, intent, call);
  if (joined && isStrangersDuel(joined.record)) {
    const { id } = joined.record;
    await removeWaiter(context, queueOf(joined.record), rowIdOf(joined.record)).catch(
      warn(context, 'Row left for its reader', { gameId: id }),
    );
  }
  return joined;
}

/** For the intent on a player's own game. Their wait is cancelled once they have the other seat, and else opened again. */
export async function leaveWait(
  context: GameContext,
  own: StrangersDuel,
  intent: Intent,
): Promise<Committed | undefined> {
  const joined = await pursue(context, intent, { playerId: own.seats[0].playerId, receipt: own.origin });
  await untilWon<unknown>(async () => {
    const wait = await loadCurrent(context, own.id);
    if (!isStrangersDuel(wait) || !isWait(wait) || !wait.intent || wait.round !== own.round) return undefined;
    return commit(context, wait, joined ? play(context, wait, 0, { type: 'resign' }) : { ...wait, intent: undefined });
  });
  return joined;
}
