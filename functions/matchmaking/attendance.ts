// Notes that a player is there while a duel with a stranger waits for them, and goes by that when their opponent leaves.
import { hasBegun } from '../engine/duel/ending.ts';
import { type Duel, isReady, statusOf } from '../engine/duel/state.ts';
import type { Operation, Seat } from '../engine/mode.ts';
import { type GameRecord, seatHeldBy } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { notePresence } from './presence.ts';
import { latestSign, loadSearchRecord, type SignOfLife, writeSearchRecord } from './search.ts';
import { isRecent, NOTED_EVERY_MS, SEARCHES_KEPT } from './tuning.ts';
import { isLive, isStrangersDuel, isWait, stageBeganAt } from './wait.ts';

/** Whether the duel cannot begin until this player places their fleet, or fires the first shot. */
function isAwaited(game: Duel, seat: Seat): boolean {
  if (statusOf(game) === 'placing') return !isReady(game.sides[seat]);
  return statusOf(game) === 'playing' && !hasBegun(game) && game.turn === seat;
}

function noteSign(context: Context, playerId: string, sign: SignOfLife): Promise<void> {
  return untilWon(async () => {
    const { record } = await loadSearchRecord(context, playerId);
    const latest = latestSign(record, sign.gameId);
    if (latest && latest.isExcuse === sign.isExcuse && sign.at - latest.at < NOTED_EVERY_MS) return undefined;
    const signs = [...record.signs.filter((it) => it !== latest), sign].slice(-SEARCHES_KEPT);
    return (await writeSearchRecord(context, record, { signs })) ? undefined : LOST;
  });
}

async function noteAttendance(context: Context, record: GameRecord, playerId: string): Promise<void> {
  const seat = seatHeldBy(record, playerId);
  if (!isStrangersDuel(record) || seat === undefined) return;
  if (isWait(record)) return notePresence(context, record);
  const { game } = record;
  // On a slow clock nobody is expected to be there. A sign then only shows that a host has seen the pairing.
  if (isAwaited(game, seat) && (isLive(game.rules) || isRecent(context, stageBeganAt(game))))
    await noteSign(context, playerId, { gameId: record.id, at: context.now() });
}

/** For a player's call on a game of any kind. It never fails that call. */
export const noteCall = (context: Context, record: GameRecord, playerId: string): Promise<unknown> =>
  noteAttendance(context, record, playerId).catch(warn(context, 'Attendance not noted', { gameId: record.id }));

/** For a player who places ships in a duel with a stranger, or resigns it. */
export async function beforeMove(
  context: Context,
  record: GameRecord,
  seat: Seat,
  operation: Operation,
): Promise<Operation> {
  if (operation.type !== 'resign') await noteCall(context, record, record.seats[seat]!.playerId);
  return operation;
}
