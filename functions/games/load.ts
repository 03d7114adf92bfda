import { expire, isOverdue } from '../engine/game.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { commit, type GameContext } from './commit.ts';
import { type GameRecord, isGame, isStandingRematch, noSuchGame, type StoredGame, withoutRematch } from './record.ts';
import { readGame } from './store.ts';

/**
 * Applies what time has done to a game since it was stored. Its deadline may have passed, or its offer of a rematch may
 * have lapsed.
 */
async function catchUp(context: GameContext, record: GameRecord): Promise<GameRecord> {
  const now = context.now();
  if (isOverdue(record.game, now)) return { ...record, game: expire(record.game, now) };
  if (!record.rematchId) return record;
  const stored = await readGame(context, record.rematchId);
  const rematch = isGame(stored) && isOverdue(stored.game, now) ? await loadCurrent(context, stored.id) : stored;
  return isStandingRematch(rematch) ? record : withoutRematch(record);
}

/**
 * Loads whatever is stored at an id, and brings it up to date. A timeout is stored before any reader is shown it,
 * because a finished game reveals both fleets. Otherwise a reader could see the fleets of a game that has timed out by
 * their instance's clock, and a shot on an instance whose clock is slightly behind could then keep that game alive.
 */
export function loadCurrent(context: GameContext, id: string): Promise<StoredGame | undefined> {
  return untilWon(async () => {
    const before = await readGame(context, id);
    const after = isGame(before) ? await catchUp(context, before) : before;
    if (after === before) return before;
    const committed = await commit(context, before, after);
    return committed === LOST ? LOST : committed.record;
  });
}

export async function loadGame(context: GameContext, id: string): Promise<GameRecord> {
  const stored = await loadCurrent(context, id);
  if (!isGame(stored)) throw noSuchGame();
  return stored;
}
