// An intent is a search's stored choice of a wait to join. It is replaced only once it can never succeed. So a search
// gets at most one opponent, however often it is retried.
import { type Guest, takeSeat } from '../duels/seating.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { play } from '../games/play.ts';
import { rowIdOf } from '../games/player-lists.ts';
import type { Intent } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { removeWaiter } from './pool.ts';
import { mayJoin } from './suitability.ts';
import { isRecent } from './tuning.ts';
import { isStrangersDuel, isWait, poolKeyOf, type StrangersDuel } from './wait.ts';

export const intentFor = (context: Context, { id, round }: StrangersDuel): Intent => ({
  join: id,
  round,
  madeAt: context.now(),
});

/** Once this is stored, every existing intent to join the wait fails. */
export const inNextRound = (wait: StrangersDuel): StrangersDuel => ({ ...wait, round: (wait.round ?? 0) + 1 });

/** Puts the guest in the wait's second seat. The guest's intent must already be stored. */
export async function join(context: GameContext, wait: StrangersDuel, guest: Guest): Promise<Committed | typeof LOST> {
  const joined = await takeSeat(context, wait, guest);
  if (joined === LOST) return LOST;
  await removeWaiter(context, poolKeyOf(wait), rowIdOf(wait)).catch(
    warn(context, 'Could not remove a stale row. The next read will try again', { gameId: wait.id }),
  );
  return joined;
}

/**
 * Carries out an intent if that is still possible, and gives the duel. Gives undefined if the intent can never succeed.
 * Any request may call this, any number of times. It checks again that the two players may meet, because the host may have
 * left or blocked the guest in the meantime.
 */
export function resolveIntent(context: GameContext, intent: Intent, guest: Guest): Promise<Committed | undefined> {
  return untilWon(async () => {
    const target = await loadCurrent(context, intent.join);
    if (!isStrangersDuel(target)) return undefined;
    if (target.seats[1]?.playerId === guest.playerId) return followUpAgain(context, target);
    if (!isWait(target) || target.round !== intent.round) return undefined;
    const isFresh = intent.madeAt !== undefined && isRecent(context, intent.madeAt);
    if (isFresh && (await mayJoin(context, guest.playerId, target))) return join(context, target, guest);
    // This request is giving up on the wait, but a slower copy of it may be just about to take the seat. Starting a new
    // round makes that copy's write fail.
    return (await commit(context, target, inNextRound(target))) === LOST ? LOST : undefined;
  });
}

/**
 * Finishes a host's move to another wait. Their own wait is cancelled if they got the other seat, and reopened if they
 * did not.
 */
export async function finishHostMove(
  context: GameContext,
  own: StrangersDuel,
  intent: Intent,
): Promise<Committed | undefined> {
  const joined = await resolveIntent(context, intent, { playerId: own.seats[0].playerId, receipt: own.origin });
  await untilWon<unknown>(async () => {
    const wait = await loadCurrent(context, own.id);
    if (!isStrangersDuel(wait) || !isWait(wait) || !wait.intent || wait.round !== own.round) return undefined;
    return commit(context, wait, joined ? play(context, wait, 0, { type: 'resign' }) : { ...wait, intent: undefined });
  });
  return joined;
}
