import { settleScore } from '../boards/owed-score.ts';
import { Problem } from '../contract/problems.ts';
import { status } from '../engine/game.ts';
import { SEATS, type Seat } from '../engine/mode.ts';
import { forEachOf, LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { DAY, toTtl } from '../platform/time.ts';
import { type Call, isRepeat } from './call.ts';
import { commit, loadCurrent, play } from './change.ts';
import { acceptedCalls, type GameRecord, isGame, noSuchGame, seatOf, withOccupant, withReceipt } from './record.ts';
import { erase, gamesOf, store } from './store.ts';
import { announce } from './view.ts';

const HAS_BEGUN = 'A duel that both players have joined cannot be deleted. Resign it instead.';
const IS_OVER = 'A finished duel cannot be deleted. Unless you save it, it expires 30 days after its last change.';

/** An offer is ended and not erased, so that the offerer can read why. */
async function endOffer(context: Context, offer: GameRecord, seat: Seat, call: Call): Promise<undefined | typeof LOST> {
  if (status(offer.game) === 'finished') throw new Problem('not-found', 'This offer of a rematch has already ended.');
  const resigned = withReceipt(play(context, offer, seat, { type: 'resign' }), seat, call.receipt);
  const ended = await commit(context, resigned, offer);
  if (ended === LOST) return LOST;
  await announce(context, ended);
  await loadCurrent(context, offer.rematchOf as string);
  return undefined;
}

/** Leaves a stub for a day, so that a repeat of this call, or of the one that made the game, is recognised. */
export function deleteGame(context: Context, id: string, call: Call): Promise<undefined> {
  return untilWon(async () => {
    const record = await loadCurrent(context, id);
    if (!isGame(record)) {
      if (record?.deletedBy === call.receipt) return undefined;
      throw noSuchGame();
    }
    const seat = seatOf(record, call.playerId, context.now());
    if (isRepeat(call, acceptedCalls(record, seat))) return undefined;
    if (record.rematchOf) return endOffer(context, record, seat, call);
    const isDuel = record.game.mode === 'duel';
    if (isDuel && status(record.game) !== 'waiting') {
      throw new Problem('already-started', status(record.game) === 'finished' ? IS_OVER : HAS_BEGUN);
    }
    await settleScore(context, record);
    const version = record.version + 1;
    const aborted = isDuel ? { ...play(context, record, seat, { type: 'resign' }), version } : undefined;
    const stub = { id, version, origin: record.origin, deletedBy: call.receipt, expires: toTtl(context.now() + DAY) };
    if (!(await store(context, stub, record))) return LOST;
    // Whoever waits on another device hears that it is off.
    if (aborted) await announce(context, aborted);
    return undefined;
  });
}

/** The opponent keeps the game. The leaver resigns it, and gives up their label and their hold on its expiry. */
async function leaveDuel(context: Context, record: GameRecord, playerId: string): Promise<undefined | typeof LOST> {
  const seat = SEATS.find((candidate) => record.seats[candidate]?.playerId === playerId);
  const isLive = status(record.game) !== 'finished';
  if (seat === undefined || !(isLive || record.seats[seat]?.saved)) return undefined;
  const ended = isLive ? play(context, record, seat, { type: 'resign' }) : record;
  const left = await commit(context, withOccupant(ended, seat, { saved: false, label: undefined }), record);
  if (left === LOST) return LOST;
  await announce(context, left);
  return undefined;
}

function leaveGame(context: Context, id: string, playerId: string): Promise<undefined> {
  return untilWon(async () => {
    const stored = await loadCurrent(context, id);
    if (isGame(stored) && stored.seats[1]) return leaveDuel(context, stored, playerId);
    return (await erase(context, id, stored)) ? undefined : LOST;
  });
}

/** Erases the games that a deleted player had alone, and resigns the rest. Safe to repeat. */
export async function leaveAllGames(context: Context, playerId: string): Promise<void> {
  async function* rows() {
    for (const seatRows of gamesOf(context, { partition: playerId })) yield* seatRows;
  }
  await forEachOf(rows(), ({ id }) => leaveGame(context, id, playerId));
}
