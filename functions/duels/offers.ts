// An offer is a duel that holds both players' seats, and waits for one of them to accept: a challenge or a rematch.
import { Problem } from '../contract/problems.ts';
import { apply, hasJoined } from '../engine/game.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
import type { GameRecord } from '../games/record.ts';
import { LOST } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import { isBlocked } from '../players/blocks.ts';
import { isSuspended, type Player } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';

/** Every cause gets this answer, so that a blocked player cannot tell that they are blocked. */
export const opponentNotAvailable = () => new Problem('not-found', 'Your opponent is not available.');

/** Throws if the opponent cannot be played. Resolves to them, unless they are the computer. */
export async function requireOpponent(
  context: GameContext,
  { seats }: GameRecord,
  seat: Seat,
): Promise<Player | undefined> {
  const [ownId, id] = [seats[seat]?.playerId, seats[otherSeat(seat)]?.playerId];
  if (ownId === undefined || id === undefined) return undefined;
  const [opponent, blocked] = await Promise.all([loadPlayer(context, id), isId(id) && isBlocked(context, ownId, id)]);
  if (!opponent || blocked || isSuspended(opponent, context.now())) throw opponentNotAvailable();
  return opponent;
}

/** Accepts an offer for the player in this seat. */
export async function takeOffer(context: GameContext, offer: GameRecord, seat: Seat): Promise<Committed | typeof LOST> {
  if (hasJoined(offer.game, seat)) return followUpAgain(context, offer);
  await requireOpponent(context, offer, seat);
  const game = apply(offer.game, { type: 'join' }, { seat, now: context.now(), random: context.random });
  // The offer has lapsed since it was loaded. Loading it again stores that.
  return game instanceof Refusal ? LOST : commit(context, offer, { ...offer, game, rematchOf: undefined });
}
