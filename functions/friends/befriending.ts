// How a friendship is asked for, accepted and ended.
import { LIMITS } from '../contract/limits.ts';
import { Problem, rateLimited } from '../contract/problems.ts';
import { announce, isAnnounced } from '../events/announcements.ts';
import { event } from '../events/derive.ts';
import { pushToNewClients } from '../live/sockets.ts';
import { isId } from '../platform/crypto.ts';
import { enforceRateLimit } from '../platform/http/rate-limit.ts';
import type { Request } from '../platform/http/request.ts';
import { forEachOf } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { renewalAfter, spend } from '../platform/storage/allowance.ts';
import { DAY, dayOf, HOUR } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { isBlocked } from '../players/blocks.ts';
import { isSuspended } from '../players/player.ts';
import { loadPlayer, loadPlayers } from '../players/store.ts';
import {
  addRequest,
  addWish,
  type Direction,
  type FriendRow,
  readWishes,
  removeRequest,
  removeWish,
  reversed,
  wishedBy,
} from './wishes.ts';

const REQUESTS_TO_ONE_PLAYER_A_DAY = 5;
/** Further requests are still listed. Refusing them would let spam shut a real friend out. */
const EVENTS_FOR_ONE_PLAYER_AN_HOUR = 20;

/** Every cause gets this answer, so that a blocked player cannot tell that they are blocked. */
const notAvailable = () => new Problem('not-found', 'This player is not available.');

function requireOtherId({ from, to }: Direction): void {
  if (!isId(to)) throw new Problem('not-found', 'No player has this id.');
  if (from === to) throw invalid('This id is your own.');
}

/** Why `from` may not have this wish, if there is a reason. */
async function obstacleTo(context: Context, { from, to }: Direction): Promise<Problem | undefined> {
  const [blocked, wished] = await Promise.all([isBlocked(context, from, to), wishedBy(context, from)]);
  if (blocked) return notAvailable();
  if (wished.filter((id) => id !== to).length < LIMITS.friends) return undefined;
  return new Problem(
    'limit-reached',
    `You can have ${LIMITS.friends} friends, counting the requests that you have sent.`,
  );
}

/** All of a day's requests from one player to another have the same event id. */
const requestEvent = ({ from, to }: Direction, at: number) =>
  event('friend.requested', { subject: `${from} ${to} ${dayOf(at)}`, at }, { playerId: to, requesterId: from });

/** Counts a new request towards its limits. Resolves to whether its receiver may still be sent an event. */
async function admitRequest(
  context: Context,
  request: Request<'addFriend'>,
  { from, to }: Direction,
): Promise<boolean> {
  await enforceRateLimit(context, { limit: 'friendRequests' }, request);
  const [limit, renewal] = [REQUESTS_TO_ONE_PLAYER_A_DAY, renewalAfter(context.now(), DAY)];
  if (!(await spend(context, { kind: 'friendRequestsToOne', subject: `${from} ${to}`, limit, renewal })))
    throw rateLimited(`You can ask one player to be a friend ${limit} times a day.`, renewal - context.now());
  // Only the day's first request has an event, so the others must not use up the receiver's events.
  if (await isAnnounced(context, requestEvent({ from, to }, context.now()))) return false;
  return spend(context, { kind: 'friendEvents', subject: to, limit: EVENTS_FOR_ONE_PLAYER_AN_HOUR });
}

async function tellSockets(context: Context, { from, to }: Direction): Promise<void> {
  const players = await loadPlayers(context, [from, to]).catch(warn(context, 'Players not told'));
  await forEachOf(players?.values() ?? [], (player) => pushToNewClients(context, player, { type: 'friends' }));
}

/** A retry announces its request too, in case the first attempt crashed. A much later repeat must not ring a phone again. */
async function announceRequest(
  context: Context,
  direction: Direction,
  { at, isQuiet }: Pick<FriendRow, 'at' | 'isQuiet'>,
) {
  if (!isQuiet && context.now() <= at + HOUR) await announce(context, requestEvent(direction, at));
}

/** Asks a player to be a friend, or accepts if they have asked. Repeating it changes nothing. */
export async function addFriend(context: Context, request: Request<'addFriend'>): Promise<undefined> {
  const direction = { from: request.caller.id, to: request.params.id };
  requireOtherId(direction);
  const other = await loadPlayer(context, direction.to);
  if (!other || isSuspended(other, context.now())) throw notAvailable();
  const [[own, theirs], obstacle] = await Promise.all([
    readWishes(context, [direction, reversed(direction)]),
    obstacleTo(context, direction),
  ]);
  if (obstacle) throw obstacle;

  const wish = own ?? {
    at: context.now(),
    isQuiet: !!theirs || !(await admitRequest(context, request, direction)) || undefined,
  };
  // An acceptance writes a request too. If the other player withdraws at this moment, they are then shown this wish.
  await addRequest(context, direction, wish.at);
  if (!own) await addWish(context, direction, wish);
  // A block, or another wish of the caller's, may have been written since the check above.
  const [[answer], lateObstacle] = await Promise.all([
    readWishes(context, [reversed(direction)]),
    obstacleTo(context, direction),
  ]);
  // Only a block may take away a wish that the caller had already.
  if (lateObstacle && !(own && lateObstacle.code === 'limit-reached')) {
    await removeWish(context, direction);
    throw lateObstacle;
  }
  if (answer)
    await Promise.all([
      removeRequest(context, direction, wish.at),
      removeRequest(context, reversed(direction), answer.at),
    ]);
  else await announceRequest(context, direction, wish);
  if (!own) await tellSockets(context, direction);
}

/** Resolves to whether there was such a wish. */
async function removeWishAndRequest(context: Context, direction: Direction): Promise<boolean> {
  const [wish] = await readWishes(context, [direction]);
  if (!wish) return false;
  await removeWish(context, direction);
  await removeRequest(context, direction, wish.at);
  return true;
}

/** Withdraws a request, declines one, or ends a friendship. */
export async function removeFriend(context: Context, direction: Direction): Promise<undefined> {
  requireOtherId(direction);
  const hadOwn = await removeWishAndRequest(context, direction);
  // The other player's wish is read only now, because they could accept until the caller's wish was gone.
  const hadTheirs = await removeWishAndRequest(context, reversed(direction));
  if (hadOwn || hadTheirs) await tellSockets(context, direction);
}
