import { apply } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Call } from '../games/call.ts';
import { type Committed, commit, type GameContext } from '../games/commit.ts';
import { type GameRecord, isRated, newOccupant, withOccupant, withReceipt } from '../games/record.ts';
import { LOST } from '../platform/concurrency.ts';
import { withSkills } from '../ratings/game-skills.ts';
import { noteMeeting } from '../ratings/opponents.ts';

export type Guest = Pick<Call, 'playerId' | 'receipt'>;

/** Gives a guest the second seat of a waiting duel, unless that has changed since it was loaded. */
export async function takeSeat(
  context: GameContext,
  waiting: GameRecord,
  guest: Guest,
): Promise<Committed | typeof LOST> {
  const game = apply(waiting.game, { type: 'join' }, { seat: 1, now: context.now(), random: context.random });
  // The wait ran out since it was loaded. Loading it again stores that.
  if (game instanceof Refusal) return LOST;
  const seated = withOccupant({ ...waiting, game, round: undefined }, 1, newOccupant(guest.playerId));
  await noteMeeting(context, seated);
  const after = isRated(seated) ? await withSkills(context, seated) : seated;
  return commit(context, waiting, withReceipt(after, 1, guest.receipt));
}
