import { apply, status } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Call } from '../games/call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { findSeat, type Intent, isGame, isRated, newOccupant, withOccupant, withReceipt } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { noteMeeting } from '../ratings/opponents.ts';
import { withSkills } from '../ratings/stakes.ts';

/**
 * Takes the second seat of a waiting duel. Gives the game if the caller is now in it, in either seat and by whichever
 * call. Otherwise they never will be: a duel goes back neither to waiting nor to an earlier round.
 */
export function takeSeat(
  context: GameContext,
  { join: id, round }: Intent,
  call: Pick<Call, 'playerId' | 'receipt'>,
  isWelcome?: (hostId: string) => Promise<boolean>,
): Promise<Committed | undefined> {
  return untilWon(async () => {
    const before = await loadCurrent(context, id);
    if (!isGame(before)) return undefined;
    const now = context.now();
    const isSeated = findSeat(before, call.playerId, now) !== undefined;
    if (status(before.game) !== 'waiting') return isSeated ? followUpAgain(context, before) : undefined;
    if (isSeated) return { record: before, players: undefined };
    if (before.round !== round || (await isWelcome?.(before.seats[0].playerId)) === false) return undefined;
    const game = apply(before.game, { type: 'join' }, { seat: 1, now, random: context.random });
    // The wait ran out since it was loaded. Loading it again stores that.
    if (game instanceof Refusal) return LOST;
    const seated = withOccupant({ ...before, game, round: undefined }, 1, newOccupant(call.playerId));
    if (isRated(seated)) await noteMeeting(context, seated);
    const after = isRated(seated) ? await withSkills(context, seated) : seated;
    return commit(context, before, withReceipt(after, 1, call.receipt));
  });
}
