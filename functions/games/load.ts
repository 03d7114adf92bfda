import { expire, isOverdue } from '../engine/game.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { commit, type GameContext } from './commit.ts';
import { type GameRecord, isGame, isStandingRematch, noSuchGame, type StoredGame, withoutRematch } from './record.ts';
import { readGame } from './store.ts';

/** The game after what has happened without it: its deadline passing, or its offer of a rematch coming to nothing. */
async function catchUp(context: GameContext, record: GameRecord): Promise<GameRecord> {
  const now = context.now();
  if (isOverdue(record.game, now)) return { ...record, game: expire(record.game, now) };
  if (!record.rematchId) return record;
  const stored = await readGame(context, record.rematchId);
  const rematch = isGame(stored) && isOverdue(stored.game, now) ? await loadCurrent(context, stored.id) : stored;
  return isStandingRematch(rematch) ? record : withoutRematch(record);
}

/**
 * Whatever is at an id, up to date. A timeout is stored before anyone is shown it. Otherwise a reader could be shown the
 * fleets of a game that a shot in flight, from an instance whose clock is a little behind, then keeps alive.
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
