import { Problem } from '../contract/problems.ts';
import { newRematch } from '../engine/duel/index.ts';
import { otherSeat } from '../engine/mode.ts';
import { loadPlayer } from '../players/store.ts';
import { derivedId } from '../runtime/crypto.ts';
import type { Context } from '../runtime/services.ts';
import { type Call, refuseReusedKey } from './call.ts';
import { changeGame, changeOnce, loadGame, play, unlessRefused } from './change.ts';
import { announce } from './presentation.ts';
import { acceptedCalls, type GameRecord, newOccupant, newRecord, seatOf } from './record.ts';
import { store } from './store.ts';

async function offerRematch(context: Context, old: GameRecord, call: Call): Promise<string> {
  if (old.game.mode !== 'duel') throw new Problem('wrong-mode', 'Only a duel has a rematch.');
  const now = context.now();
  const seat = seatOf(old, call.playerId, now);
  const game = unlessRefused(newRematch(old.game, { seat, now, random: context.random }));
  const opponent = old.seats[otherSeat(seat)];
  if (opponent && !(await loadPlayer(context, opponent.playerId))) {
    throw new Problem('not-found', 'Your opponent has deleted their player.');
  }
  const id = derivedId(`rematch ${old.id}`);
  const [host, guest] = old.seats;
  const seats = [newOccupant(host.playerId), guest && newOccupant(guest.playerId)] as const;
  const record = { ...newRecord({ ...call, newGameId: id }, game, now), seats, rematchOf: guest && old.id };
  // Both players derive the same id, so if this write loses, the game is there all the same.
  await store(context, record, undefined);
  return id;
}

/** Makes the one game that follows a finished duel, or joins it. */
export async function requestRematch(context: Context, oldId: string, call: Call): Promise<GameRecord> {
  const old = await loadGame(context, oldId);
  const seat = seatOf(old, call.playerId, context.now());
  refuseReusedKey(call, acceptedCalls(old, seat));
  const rematchId = old.rematchId ?? (await offerRematch(context, old, call));
  const rematch = await changeGame(context, rematchId, (record) => {
    const hasJoined = record.game.mode === 'duel' && record.game.sides[seat].joined;
    return hasJoined ? record : { ...play(context, record, seat, { type: 'join' }), rematchOf: undefined };
  });
  await announce(context, await changeOnce(context, oldId, call, (record) => ({ ...record, rematchId })));
  return rematch;
}
