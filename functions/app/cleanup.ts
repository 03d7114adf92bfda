// The cleanup that follows a deletion, a suspension or a ban. The player stays in the Cleanup index until it is
// complete, so the sweeper finishes it if the request fails or runs out of time.
import { TOKEN_CACHE_MS } from '../accounts/authenticator.ts';
import {
  markSuspendedIdentities,
  suspendedIdentitiesOf,
  ttlOf,
  unmarkIdentities,
} from '../accounts/identity-suspensions.ts';
import { updateAllEntries } from '../boards/placings.ts';
import { withholdScores } from '../boards/removal.ts';
import type { GameContext } from '../games/commit.ts';
import { leaveOpenDuels } from '../games/leaving.ts';
import { closeSockets } from '../live/sockets.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { allFinish } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import { MINUTE } from '../platform/time.ts';
import { asDeleted, type DeletedPlayer, isLiving, isSuspended, mayScore, type Player } from '../players/player.ts';
import { changePlayer, erasePlayer, loadStoredPlayer, writePlayer } from '../players/store.ts';
import { updateLadders } from '../ratings/ladder.ts';
import { LIFECYCLES } from './lifecycles.ts';

// A function instance may accept a cached token for a minute after it stops working. After this long, no request with
// that token can still be running, and the indexes have caught up. Cleanup is complete only when it has run after that.
const REQUESTS_OVER_AFTER_MS = TOKEN_CACHE_MS + MINUTE;

/** Updates the ladders and the ten-shot boards, which needs only the Players and Scores tables. Seasons and arenas need Lists too. */
export const updateMainBoards = (context: GameContext, player: Player): Promise<unknown> =>
  allFinish([
    updateLadders(context, player),
    ...(mayScore(player, context.now()) ? [] : [withholdScores(context, player)]),
  ]);

async function applyRestrictions(context: GameContext, player: Player, now: number): Promise<void> {
  const suspension = isSuspended(player, now) ? player.suspension : undefined;
  const isDone = await allFinish([
    updateMainBoards(context, player),
    updateAllEntries(context, player.id),
    ...(suspension
      ? [
          closeSockets(context, player.sockets),
          leaveOpenDuels(context, player.id),
          markSuspendedIdentities(context, player),
        ]
      : []),
  ]);
  const areRequestsOver = !suspension || now >= suspension.since + REQUESTS_OVER_AFTER_MS;
  if (isDone && areRequestsOver) await writePlayer(context, player, { ...player, needsCleanup: false });
}

/**
 * Erases a deleted player's item. If the player is suspended and had identities, the suspension and those identities'
 * hashes are kept until the suspension ends, so that the player cannot sign up again with them.
 */
async function eraseItem(context: GameContext, player: DeletedPlayer, now: number): Promise<void> {
  const { id, version, deletedAt, suspension, identities, formerIdentities } = player;
  if (suspension && suspendedIdentitiesOf(player, now).length > 0) {
    const kept = { id, version, deletedAt, suspension, identities, formerIdentities, expires: ttlOf(suspension) };
    await writePlayer(context, player, kept);
  } else {
    await unmarkIdentities(context, player);
    await erasePlayer(context, player);
  }
}

async function eraseEverything(context: GameContext, player: DeletedPlayer, now: number): Promise<void> {
  const areRequestsOver = now >= player.deletedAt + REQUESTS_OVER_AFTER_MS;
  const erasures = Object.values(LIFECYCLES).flatMap(({ erase }) =>
    typeof erase === 'function' ? erase(context, player, { areRequestsOver }) : [],
  );
  const isDone = await allFinish([closeSockets(context, player.sockets), ...erasures]);
  if (isDone && areRequestsOver) await eraseItem(context, player, now);
}

export async function cleanUp(context: GameContext, id: string): Promise<void> {
  const startedAt = context.now();
  const player = await loadStoredPlayer(context, id);
  if (player?.needsCleanup)
    await (isLiving(player)
      ? applyRestrictions(context, player, startedAt)
      : eraseEverything(context, player, startedAt));
}

/** Puts a player whose suspension has run out back on the ladders. It does no harm if they have been suspended again. */
export async function reinstate(context: GameContext, id: string): Promise<void> {
  await changePlayer(context, id, (player) => ({ ...player, needsCleanup: true }));
  await cleanUp(context, id);
}

export async function deletePlayer(context: GameContext, id: string): Promise<undefined> {
  await changePlayer(context, id, (player) => asDeleted(player, context.now()));
  await cleanUp(context, id).catch(warn(context, 'Cleanup left to the sweeper', { playerId: id }));
}

/** Lifts the suspension that a deleted player's identities are under. False if there is no such suspension. */
export function unsuspendDeleted(context: GameContext, id: string): Promise<boolean> {
  let wasSuspended = false;
  return untilWon(async () => {
    const player = await loadStoredPlayer(context, id);
    // If the reply to the write below was lost, the next attempt finds the suspension gone.
    if (!player?.suspension || isLiving(player)) return wasSuspended;
    wasSuspended = true;
    // The sweeper then erases the item, and the rows that point to it.
    return (await writePlayer(context, player, { ...player, suspension: undefined, needsCleanup: true })) || LOST;
  });
}
