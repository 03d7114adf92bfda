import { deadline, expire, isOverdue } from '../engine/game.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { readStatus, recentStatus } from '../service/store.ts';
import { commit, type GameContext } from './commit.ts';
import { afterPauses } from './pauses.ts';
import { type GameRecord, isGame, isStandingRematch, noSuchGame, type StoredGame, withoutRematch } from './record.ts';
import { readGame } from './store.ts';

/** Gives back the time of any pause, and ends the game if its deadline has passed even so. */
async function applyClock(context: GameContext, record: GameRecord): Promise<GameRecord> {
  const now = context.now();
  // A cached status may lack the latest pause, and an ending cannot be taken back.
  const status = await (isOverdue(record.game, now) ? readStatus(context) : recentStatus(context));
  const resumed = afterPauses(record, status, now);
  return isOverdue(resumed.game, now) ? { ...resumed, game: expire(resumed.game, now) } : resumed;
}

/**
 * Applies what time has done to a game since it was stored. Its clock may have stopped or run out, or its offer of a
 * rematch may have lapsed.
 */
async function catchUp(context: GameContext, record: GameRecord): Promise<GameRecord> {
  if (deadline(record.game) !== undefined) return applyClock(context, record);
  if (!record.rematchId) return record;
  const now = context.now();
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
