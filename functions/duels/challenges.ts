import { Problem } from '../contract/problems.ts';
import { hasJoined, hasTwoSeats, isFinished, status } from '../engine/game.ts';
import { areFriends } from '../friends/listing.ts';
import type { Call } from '../games/call.ts';
import type { Committed, GameContext } from '../games/commit.ts';
import { createOnce } from '../games/creation.ts';
import { loadGame } from '../games/load.ts';
import { type GameRecord, newOccupant, seatOf, withOccupant } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import { untilWon } from '../platform/concurrency.ts';
import { invalid } from '../platform/validation.ts';
import { opponentNotAvailable, requireOpponent, takeOffer } from './offers.ts';
import { admitOffer } from './open-offers.ts';

/** Offers a duel to a named player. `duel` is a new record that is waiting for a friend. */
export async function challenge(
  context: GameContext,
  call: Call,
  duel: GameRecord,
  playerId: string,
): Promise<Committed> {
  if (playerId === call.playerId) throw invalid('playerId is your own.');
  const offer = withOccupant(duel, 1, newOccupant(playerId));
  // A repeat gets its game, whatever has happened since.
  if (!(await readGame(context, duel.id))) {
    const { challenges } = (await requireOpponent(context, offer, 0))!;
    if (challenges === 'nobody' || (challenges === 'friends' && !(await areFriends(context, call.playerId, playerId))))
      throw opponentNotAvailable();
    await admitOffer(context, { from: call.playerId, to: playerId }, duel);
  }
  return createOnce(context, call, offer);
}

/** Takes a challenge, or the offer of a rematch. Accepting twice does no harm. */
export function accept(context: GameContext, id: string, call: Call): Promise<Committed> {
  return untilWon(async () => {
    const offer = await loadGame(context, id);
    const { game } = offer;
    const seat = seatOf(context, offer, call.playerId);
    if (!hasTwoSeats(game)) throw new Problem('wrong-mode', 'Only a duel can be accepted.');
    if (isFinished(game) && !hasJoined(game, seat)) throw new Problem('game-over', 'This offer has ended.');
    if (status(game) === 'waiting' && hasJoined(game, seat))
      throw new Problem('not-your-turn', 'This duel is waiting for the other player.');
    return takeOffer(context, offer, seat);
  });
}
