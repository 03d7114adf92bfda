import { Problem } from '../contract/problems.ts';
import { apply, rematch } from '../engine/game.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Call, isRepeat, reusedKey } from '../games/call.ts';
import { type Committed, commit, type GameContext } from '../games/commit.ts';
import { loadCurrent, loadGame } from '../games/load.ts';
import { unlessRefused } from '../games/play.ts';
import {
  acceptedCalls,
  type GameRecord,
  isGame,
  isStandingRematch,
  newOccupant,
  newRecord,
  noSuchGame,
  seatHeldBy,
  seatOf,
  withoutRematch,
  withReceipt,
} from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { derivedId } from '../platform/crypto.ts';
import { warn } from '../platform/log.ts';
import { loadPlayer } from '../players/store.ts';

/** Both players derive the same id, so two offers at once make one game. */
const offerId = (oldId: string, failedOffers = 0): string =>
  derivedId(failedOffers > 0 ? `rematch ${oldId} ${failedOffers}` : `rematch ${oldId}`);

async function newOffer(context: GameContext, old: GameRecord, seat: Seat, call: Call): Promise<GameRecord> {
  const now = context.now();
  const game = unlessRefused(rematch(old.game, { seat, now, random: context.random }));
  const opponent = old.seats[otherSeat(seat)];
  if (opponent && !(await loadPlayer(context, opponent.playerId))) {
    throw new Problem('not-found', 'Your opponent has deleted their player.');
  }
  const [host, guest] = old.seats;
  return {
    ...newRecord({ ...call, newGameId: offerId(old.id, old.failedOffers) }, game, now),
    seats: [newOccupant(host.playerId), guest && newOccupant(guest.playerId)],
    rematchOf: guest && old.id,
  };
}

/** Unchanged if the player has joined already. */
function accepted({ now, random }: GameContext, offer: GameRecord, seat: Seat): GameRecord {
  const game = apply(offer.game, { type: 'join' }, { seat, now: now(), random });
  return game instanceof Refusal ? offer : { ...offer, game, rematchOf: undefined };
}

/** Points the old game at the rematch, and has it remember the call. */
function link(context: GameContext, old: GameRecord, seat: Seat, call: Call, rematchId: string): Promise<Committed> {
  return untilWon(async () => {
    const before = await loadGame(context, old.id);
    if (isRepeat(call, acceptedCalls(before, seat))) return commit(context, before, before);
    // The opponent may have declined already, and even made an offer of their own.
    const linked = before.failedOffers === old.failedOffers ? { ...before, rematchId } : before;
    return commit(context, before, withReceipt(linked, seat, call.receipt));
  });
}

/** Offers the game that follows a finished duel, or accepts the offer that stands. */
export function requestRematch(context: GameContext, oldId: string, call: Call): Promise<Committed> {
  return untilWon(async () => {
    const old = await loadGame(context, oldId);
    // An offer can be accepted even by a player for whom the old game has expired.
    const seat = old.rematchId ? seatHeldBy(old, call.playerId) : seatOf(old, call.playerId, context.now());
    if (seat === undefined) throw noSuchGame();
    if (isRepeat(call, acceptedCalls(old, seat))) {
      // The call that made this game, sent again to it.
      if (call.receipt === old.origin) throw reusedKey();
      const latest = await loadGame(context, old.rematchId ?? offerId(oldId, (old.failedOffers ?? 0) - 1));
      await commit(context, old, old);
      return commit(context, latest, latest);
    }

    const offer = await loadCurrent(context, old.rematchId ?? offerId(oldId, old.failedOffers));
    const isOwn = isGame(offer) && offer.origin === call.receipt;
    if (offer && !isOwn && !isStandingRematch(offer)) {
      // Its maker stopped before linking it, and it has ended since. Its id is used up.
      await commit(context, old, withoutRematch(old));
      return LOST;
    }
    const next = isGame(offer) ? accepted(context, offer, seat) : await newOffer(context, old, seat, call);
    const committed = await commit(context, offer, next);
    if (committed === LOST) return LOST;

    const linking = link(context, old, seat, call, next.id);
    // With the link in place already, only the receipt is at stake, and accepting twice does no harm.
    await (old.rematchId ? linking.catch(warn(context, 'Receipt not kept', { gameId: oldId })) : linking);
    return committed;
  });
}
