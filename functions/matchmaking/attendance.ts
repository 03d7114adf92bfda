// Records a player's signs of life in a duel with a stranger, and uses them to decide who is blamed when the opponent leaves.
import { stageBeganAt } from '../engine/duel/clock.ts';
import { hasBegun } from '../engine/duel/ending.ts';
import { isLive } from '../engine/duel/rules.ts';
import { type Duel, isReady, statusOf } from '../engine/duel/state.ts';
import { type Blame, type Operation, otherSeat, type Seat } from '../engine/mode.ts';
import { type GameRecord, seatHeldBy } from '../games/record.ts';
import { hasOpenSocket } from '../live/sockets.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { SECOND } from '../platform/time.ts';
import { loadPlayer } from '../players/store.ts';
import { holdsUpStart, isNoShowBy, wasLeftEarly } from './no-shows.ts';
import { notePresence } from './presence.ts';
import { latestSign, loadSearchRecord, type SignOfLife, writeSearchRecord } from './search-record.ts';
import { NOTED_EVERY_MS } from './tuning.ts';
import { isStrangersDuel, isWait, mayNotHaveSeenOpponent, type StrangersDuel } from './wait.ts';

const SILENCE_MS = 30 * SECOND;
/**
 * After this long a ready player may leave without blame, even if the opponent looks present. It is half of the
 * shortest time for placing a fleet.
 */
export const PATIENCE_MS = 90 * SECOND;
const SIGNS_KEPT = 25;

/** Whether both have joined, and the duel cannot begin until this player acts. */
const isAwaited = (game: Duel, seat: Seat): boolean =>
  ['placing', 'playing'].includes(statusOf(game)) && !hasBegun(game) && holdsUpStart(game, seat);

/** A sign replaces the game's last one only once that is `renewAfterMs` old. */
function noteSign(context: Context, playerId: string, sign: SignOfLife, renewAfterMs: number): Promise<void> {
  return untilWon(async () => {
    const { record: searches } = await loadSearchRecord(context, playerId);
    const latest = latestSign(searches, sign.gameId);
    if (latest && latest.isExcuse === sign.isExcuse && sign.at - latest.at < renewAfterMs) return undefined;
    const signs = [...searches.signs.filter((it) => it !== latest), sign].slice(-SIGNS_KEPT);
    return (await writeSearchRecord(context, searches, { signs })) ? undefined : LOST;
  });
}

async function noteAttendance(context: Context, record: GameRecord, playerId: string): Promise<void> {
  const seat = seatHeldBy(record, playerId);
  if (!isStrangersDuel(record) || seat === undefined) return;
  if (isWait(record)) return notePresence(context, record);
  const [{ game }, sign] = [record, { gameId: record.id, at: context.now() }];
  if (isLive(game.rules) && isAwaited(game, seat)) return noteSign(context, playerId, sign, NOTED_EVERY_MS);
  // Nobody is waiting on this player, so one sign is enough. It shows admission.ts that they have seen their opponent.
  if (statusOf(game) !== 'waiting' && mayNotHaveSeenOpponent(context, game, seat))
    return noteSign(context, playerId, sign, Infinity);
}

/** For a player's call on a game of any kind. It never fails that call. */
export const noteCall = (context: Context, record: GameRecord, playerId: string): Promise<unknown> =>
  noteAttendance(context, record, playerId).catch(warn(context, 'Attendance not noted', { gameId: record.id }));

/** A ready player may leave without blame once the other has been silent for a while, or has kept them waiting for long. */
async function blameForLeaving(context: Context, duel: StrangersDuel, seat: Seat): Promise<Blame | undefined> {
  const [{ game }, other] = [duel, otherSeat(seat)];
  if (!isReady(game.sides[seat]) || !isAwaited(game, other)) return undefined;
  const otherId = duel.seats[other]!.playerId;
  const [{ record: searches }, player] = await Promise.all([
    loadSearchRecord(context, otherId),
    loadPlayer(context, otherId),
  ]);
  const sign = latestSign(searches, duel.id);
  const silentMs = context.now() - Math.max(stageBeganAt(game), sign?.at ?? 0);
  if (silentMs < SILENCE_MS || hasOpenSocket(context, player))
    return context.now() - stageBeganAt(game) < PATIENCE_MS ? undefined : 'nobody';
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
  // The opponent has left, so this placement will be refused. But it came before the deadline, so it clears the
  // player's no-show. A client that places ships on the device may make no earlier call.
  if (isNoShowBy(record, seat) && wasLeftEarly(record, seat, context.now()))
    await noteSign(context, playerId, { gameId: record.id, at: context.now(), isExcuse: true }, Infinity);
  else await noteCall(context, record, playerId);
  return operation;
}
