import { Problem } from '../contract/problems.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { type Call, isRepeat } from './call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { type GameRecord, isGame } from './record.ts';

/**
 * Creates a game. Its id is derived from the player and their idempotency key, so a retry finds the game that the first
 * attempt created.
 */
export function createOnce(context: GameContext, call: Call, record: GameRecord): Promise<Committed> {
  return untilWon(async () => {
    const created = await commit(context, undefined, record);
    if (created !== LOST) return created;
    const existing = await loadCurrent(context, record.id);
    if (existing && isRepeat(call, [existing.origin]) && isGame(existing)) return followUpAgain(context, existing);
    throw new Problem('not-found', 'The game that this Idempotency-Key made has been deleted.');
  });
}
