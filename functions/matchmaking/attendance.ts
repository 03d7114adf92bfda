// Notes that a player is there while a duel with a stranger waits for them, and goes by that when their opponent leaves.
import { hasBegun } from '../engine/duel/ending.ts';
import { type Duel, isReady, statusOf } from '../engine/duel/state.ts';
import { type Blame, type Operation, otherSeat, type Seat } from '../engine/mode.ts';
import { type GameRecord, seatHeldBy } from '../games/record.ts';
import { hasOpenSocket } from '../live/sockets.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { SECOND } from '../platform/time.ts';
import { loadPlayer } from '../players/store.ts';
import { isNoShowBy, wasLeftEarly } from './no-shows.ts';
import { notePresence } from './presence.ts';
import { latestSign, loadSearchRecord, type SignOfLife, writeSearchRecord } from './search-record.ts';
import { isRecent, NOTED_EVERY_MS, SEARCHES_KEPT } from './tuning.ts';
import { isLive, isStrangersDuel, isWait, type StrangersDuel, stageBeganAt } from './wait.ts';

const SILENCE_MS = 30 * SECOND;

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

/** A ready player may leave without blame once the other has been silent for a while. */
async function blameForLeaving(context: Context, duel: StrangersDuel, seat: Seat): Promise<Blame | undefined> {
  const [{ game }, other] = [duel, otherSeat(seat)];
  if (!isReady(game.sides[seat]) || !isAwaited(game, other)) return undefined;
  const otherId = duel.seats[other]!.playerId;
  const [{ record }, player] = await Promise.all([loadSearchRecord(context, otherId), loadPlayer(context, otherId)]);
  const sign = latestSign(record, duel.id);
  const silentMs = context.now() - Math.max(stageBeganAt(game), sign?.at ?? 0);
  if (silentMs < SILENCE_MS || hasOpenSocket(context, player)) return undefined;
  // Someone who has shown any sign may be placing by hand, and has until their deadline.
  const neverCame = isLive(game.rules) && !sign && game.sides[other].ships.length === 0;
  return neverCame ? 'opponent' : 'nobody';
}

/** For a player who places ships in a duel with a stranger, or resigns it. */
export async function beforeMove(
  context: Context,
  record: GameRecord,
  seat: Seat,
  operation: Operation,
): Promise<Operation> {
  if (!isStrangersDuel(record)) return operation;
  if (operation.type === 'resign') return { ...operation, blame: await blameForLeaving(context, record, seat) };
  const { playerId } = record.seats[seat]!;
  // A client that places ships on the device may make no call until it has them all. This one is refused, but it was in time.
  if (isNoShowBy(record, seat) && wasLeftEarly(record, seat, context.now()))
    await noteSign(context, playerId, { gameId: record.id, at: context.now(), isExcuse: true });
  else await noteCall(context, record, playerId);
  return operation;
}
