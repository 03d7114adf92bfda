import { Problem } from '../contract/problems.ts';
import { requireRevision } from '../contract/revision.ts';
import { isFinished, rematch, rulesOf } from '../engine/game.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import { type Call, isRepeat, reusedKey } from '../games/call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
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
import { requireOpponent, takeOffer } from './offers.ts';
import { admitOffer } from './open-offers.ts';

const OFFERS_RECALLED = 8;

/** Both players derive the same id, so two offers at once make one game. */
const offerId = (oldId: string, failedOffers = 0): string =>
  derivedId(failedOffers > 0 ? `rematch ${oldId} ${failedOffers}` : `rematch ${oldId}`);

async function newOffer(context: GameContext, old: GameRecord, seat: Seat, call: Call): Promise<GameRecord> {
  if (old.rematchOf && isFinished(old.game))
    throw new Problem('not-started', 'This offer was never accepted. Ask again on its `rematchOf`.');
  const now = context.now();
  const game = unlessRefused(rematch(old.game, { seat, now, random: context.random }));
  await requireOpponent(context, old, seat);
  const [host, guest] = old.seats;
  const id = offerId(old.id, old.failedOffers);
  const opponent = old.seats[otherSeat(seat)];
  if (opponent) await admitOffer(context, { from: call.playerId, to: opponent.playerId }, { id, game });
  return {
    ...newRecord({ ...call, newGameId: id }, game, now),
    seats: [newOccupant(host.playerId), guest && newOccupant(guest.playerId)],
    rematchOf: guest && old.id,
  };
}

/**
 * Finds the game that a retried call led to. That is the offer that the call made, or else the offer that it accepted.
 */
async function ledTo(context: GameContext, old: GameRecord, call: Call): Promise<GameRecord> {
  const failed = old.failedOffers ?? 0;
  for (let count = failed - 1; count >= Math.max(0, failed - OFFERS_RECALLED); count--) {
    const offer = await loadCurrent(context, offerId(old.id, count));
    if (isGame(offer) && offer.origin === call.receipt) return offer;
  }
  return loadGame(context, old.rematchId ?? offerId(old.id, failed - 1));
}

/** Points the old game at the rematch, and has it remember the call. */
function link(context: GameContext, old: GameRecord, seat: Seat, call: Call, rematchId: string): Promise<Committed> {
  return untilWon(async () => {
    const before = await loadGame(context, old.id);
    if (isRepeat(call, acceptedCalls(before, seat))) return followUpAgain(context, before);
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
    const seat = old.rematchId ? seatHeldBy(old, call.playerId) : seatOf(context, old, call.playerId);
    if (seat === undefined) throw noSuchGame();
    requireRevision(context.revision, rulesOf(old.game));
    if (isRepeat(call, acceptedCalls(old, seat))) {
      // A rematch remembers the key that made it, which must not ask for the next one too.
      if (call.receipt === old.origin) throw reusedKey();
      await followUpAgain(context, old);
      return followUpAgain(context, await ledTo(context, old, call));
    }

    const offer = await loadCurrent(context, old.rematchId ?? offerId(oldId, old.failedOffers));
    const isOwn = isGame(offer) && offer.origin === call.receipt;
    if (offer && !isOwn && !isStandingRematch(offer)) {
      // The call that made this offer crashed before it linked the old game to it, and the offer has since ended. The
      // next offer needs a new id.
      await commit(context, old, withoutRematch(old));
      return LOST;
    }
    const committed = isGame(offer)
      ? await takeOffer(context, offer, seat)
      : await commit(context, undefined, await newOffer(context, old, seat, call));
    if (committed === LOST) return LOST;

    const linking = link(context, old, seat, call, committed.record.id);
    // If the old game already points to the rematch, this write only stores the receipt. Losing that is harmless, since
    // accepting twice changes nothing.
    await (old.rematchId ? linking.catch(warn(context, 'Receipt not kept', { gameId: oldId })) : linking);
    return committed;
  });
}
