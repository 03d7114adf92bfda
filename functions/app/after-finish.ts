import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { trySettling } from '../games/owed.ts';
import type { GameRecord } from '../games/record.ts';
import { updatePool } from '../matchmaking/pool.ts';
import { recordAllResults } from './record-results.ts';

/**
 * Runs after a game has finished. If it fails, the follower settles the game, and later readers repair the pool and the
 * rematch.
 */
export async function afterFinish(context: GameContext, record: GameRecord): Promise<void> {
  await trySettling(context, recordAllResults, record);
  await updatePool(context, record);
  // If this was an offer of a rematch that nobody accepted, the old game is loaded, which clears its `rematchId` and
  // pushes that change.
  if (record.rematchOf) await loadCurrent(context, record.rematchOf);
}
