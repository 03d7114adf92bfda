import { Problem } from '../contract/problems.ts';
import { newRematch } from '../engine/duel/index.ts';
import { otherSeat } from '../engine/mode.ts';
import { type Call, isRepeat } from '../games/call.ts';
import { changeGame, loadGame, play, unlessRefused } from '../games/change.ts';
import { acceptedCalls, type GameRecord, newOccupant, newRecord, seatOf, withReceipt } from '../games/record.ts';
import { store } from '../games/store.ts';
import { announce } from '../games/view.ts';
import { derivedId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayer } from '../players/store.ts';

/** Both players derive the same id, so two offers at once make one game. */
const offerId = (oldId: string, failedOffers = 0): string =>
  derivedId(failedOffers > 0 ? `rematch ${oldId} ${failedOffers}` : `rematch ${oldId}`);

async function offerRematch(context: Context, old: GameRecord, call: Call): Promise<string> {
  if (old.game.mode !== 'duel') throw new Problem('wrong-mode', 'Only a duel has a rematch.');
  const now = context.now();
  const seat = seatOf(old, call.playerId, now);
  const game = unlessRefused(newRematch(old.game, { seat, now, random: context.random }));
  const opponent = old.seats[otherSeat(seat)];
  if (opponent && !(await loadPlayer(context, opponent.playerId))) {
    throw new Problem('not-found', 'Your opponent has deleted their player.');
  }
  const id = offerId(old.id, old.failedOffers);
  const [host, guest] = old.seats;
  const seats = [newOccupant(host.playerId), guest && newOccupant(guest.playerId)] as const;
  const record = { ...newRecord({ ...call, newGameId: id }, game, now), seats, rematchOf: guest && old.id };
  // If this write loses, the game is there all the same.
  await store(context, record, undefined);
  return id;
}

/** Makes the one game that follows a finished duel, or joins it. */
export async function requestRematch(context: Context, oldId: string, call: Call): Promise<GameRecord> {
  const old = await loadGame(context, oldId);
  // An offer can be accepted even by a player for whom the old game has expired.
  const seat = seatOf(old, call.playerId, old.rematchId ? old.updatedAt : context.now());
  if (isRepeat(call, acceptedCalls(old, seat).slice(1))) {
    return loadGame(context, old.rematchId ?? offerId(oldId, (old.failedOffers ?? 0) - 1));
  }
  const rematchId = old.rematchId ?? (await offerRematch(context, old, call));
  const rematch = await changeGame(context, rematchId, (record) => {
    const isOpen = record.game.mode === 'duel' && !record.game.sides[seat].joined && !record.game.endedBy;
    return isOpen ? { ...play(context, record, seat, { type: 'join' }), rematchOf: undefined } : record;
  });
  const link = (record: GameRecord) =>
    isRepeat(call, acceptedCalls(record, seat))
      ? record
      : withReceipt(record.failedOffers === old.failedOffers ? { ...record, rematchId } : record, seat, call.receipt);
  await announce(context, await changeGame(context, oldId, link));
  return rematch;
}
