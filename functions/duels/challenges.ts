import { Problem, rateLimited } from '../contract/problems.ts';
import { hasJoined, hasTwoSeats, isFinished, status } from '../engine/game.ts';
import type { Call } from '../games/call.ts';
import type { Committed, GameContext } from '../games/commit.ts';
import { createOnce } from '../games/creation.ts';
import { loadGame } from '../games/load.ts';
import { type GameRecord, newOccupant, seatOf, withOccupant } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import { untilWon } from '../platform/concurrency.ts';
import { renewalAfter, spend } from '../platform/storage/allowance.ts';
import { invalid } from '../platform/validation.ts';
import { requireOpponent, takeOffer } from './offers.ts';

/** To one player. Anyone can be challenged, and each challenge may ring their phone. */
const CHALLENGES_AN_HOUR = 10;

/** `duel` is new, and waits for a friend. */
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
    await requireOpponent(context, offer, 0);
    if (
      !(await spend(context, {
        kind: 'challenges',
        subject: `${call.playerId} ${playerId}`,
        limit: CHALLENGES_AN_HOUR,
      }))
    )
      throw rateLimited(
        `You can challenge one player ${CHALLENGES_AN_HOUR} times an hour.`,
        renewalAfter(context.now()) - context.now(),
      );
  }
  return createOnce(context, call, offer);
}

/** Takes a challenge, or the offer of a rematch. Accepting twice does no harm. */
export function accept(context: GameContext, id: string, call: Call): Promise<Committed> {
  return untilWon(async () => {
    const offer = await loadGame(context, id);
    const { game } = offer;
    const seat = seatOf(offer, call.playerId, context.now());
    if (!hasTwoSeats(game)) throw new Problem('wrong-mode', 'Only a duel can be accepted.');
    if (isFinished(game) && !hasJoined(game, seat)) throw new Problem('game-over', 'This offer has ended.');
    if (status(game) === 'waiting' && hasJoined(game, seat))
      throw new Problem('not-your-turn', 'This duel is waiting for the other player.');
    return takeOffer(context, offer, seat);
  });
}
