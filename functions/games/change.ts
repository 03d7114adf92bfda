import { Problem } from '../contract/problems.ts';
import { apply, expire } from '../engine/game.ts';
import type { Operation, Seat } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { rankedResult } from '../engine/ten-shot.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { type Call, isRepeat } from './call.ts';
import {
  acceptedCalls,
  findSeat,
  type GameRecord,
  isGame,
  isStandingRematch,
  noSuchGame,
  type Stub,
  seatOf,
  withoutRematch,
  withReceipt,
} from './record.ts';
import { loadStored, store, storeMove } from './store.ts';
import { announce } from './view.ts';

export function unlessRefused<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new Problem(outcome.code, outcome.detail);
  return outcome;
}

/** Applies one engine operation. The write that ends a ranked game also marks it as owing a score. */
export function play(context: Context, record: GameRecord, seat: Seat, operation: Operation): GameRecord {
  const now = context.now();
  const game = unlessRefused(apply(record.game, operation, { seat, now, random: context.random }));
  return { ...record, game, owedSince: game.mode === 'ten-shot' && rankedResult(game) ? now : undefined };
}

/** Stores `changed` as the version after `read`. */
export async function commit(
  context: Context,
  changed: GameRecord,
  read: GameRecord,
): Promise<GameRecord | typeof LOST> {
  const now = context.now();
  // Expiry counts from `updatedAt`, so moving it would bring the game back for a player who has lost it.
  const hasLapsed = read.seats.some((occupant) => occupant && findSeat(read, occupant.playerId, now) === undefined);
  const next = { ...changed, version: read.version + 1, updatedAt: hasLapsed ? read.updatedAt : now };
  if (read.seats[1] && next.game !== read.game) return (await storeMove(context, next, read)) ?? LOST;
  return (await store(context, next, read)) ? next : LOST;
}

async function commitAndAnnounce(context: Context, changed: GameRecord, read: GameRecord) {
  const stored = await commit(context, changed, read);
  if (stored !== LOST) await announce(context, stored);
  return stored;
}

/**
 * The first call to see a passed deadline stores the ending before anyone is shown it: otherwise a fleet would be
 * revealed while a shot in flight could still keep the game alive.
 */
function loadTimed(context: Context, id: string): Promise<GameRecord | Stub | undefined> {
  return untilWon(async () => {
    const stored = await loadStored(context, id);
    if (!isGame(stored)) return stored;
    const game = expire(stored.game, context.now());
    return game === stored.game ? stored : commitAndAnnounce(context, { ...stored, game }, stored);
  });
}

/** Loads whatever is at an id, after storing any timeout and dropping any rematch offer that came to nothing. */
export function loadCurrent(context: Context, id: string): Promise<GameRecord | Stub | undefined> {
  return untilWon(async () => {
    const stored = await loadTimed(context, id);
    if (!isGame(stored) || !stored.rematchId) return stored;
    const isStanding = isStandingRematch(await loadTimed(context, stored.rematchId));
    return isStanding ? stored : commitAndAnnounce(context, withoutRematch(stored), stored);
  });
}

export async function loadGame(context: Context, id: string): Promise<GameRecord> {
  const stored = await loadCurrent(context, id);
  if (!isGame(stored)) throw noSuchGame();
  return stored;
}

/** Load, decide, conditional write; and again after a lost race. `decide` returns its argument to change nothing. */
export function changeGame(
  context: Context,
  id: string,
  decide: (record: GameRecord) => GameRecord,
): Promise<GameRecord> {
  return untilWon(async () => {
    const record = await loadGame(context, id);
    const changed = decide(record);
    return changed === record ? record : commit(context, changed, record);
  });
}

/** Makes a seated player's change once, however often the call arrives. */
export function changeOnce(
  context: Context,
  id: string,
  call: Call,
  change: (record: GameRecord, seat: Seat) => GameRecord,
): Promise<GameRecord> {
  return changeGame(context, id, (record) => {
    const seat = seatOf(record, call.playerId, context.now());
    return isRepeat(call, acceptedCalls(record, seat)) ? record : withReceipt(change(record, seat), seat, call.receipt);
  });
}
