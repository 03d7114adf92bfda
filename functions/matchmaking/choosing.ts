// Chooses whose game a caller should join. Nothing here is binding: pairing.ts is safe whatever is chosen.
import type { DuelRules } from '../engine/duel/rules.ts';
import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { gameIdIn, rowIdOf } from '../games/player-lists.ts';
import { isPending, type PendingMatch, type StoredGame } from '../games/record.ts';
import { LOST, pause } from '../platform/concurrency.ts';
import { fromSortable, SECOND } from '../platform/time.ts';
import { loadPlayer } from '../players/store.ts';
import { bandOf } from '../ratings/opponents.ts';
import { finishMove } from './intents.ts';
import { addWaiter, removeWaiter, reserve, type Waiter, waitersIn } from './pool.ts';
import { isPlayingElsewhere } from './presence.ts';
import { isLastIn, takeNumber } from './queue.ts';
import { isRecent } from './search.ts';
import { areCompatible, type Seeker as Someone, suits } from './suitability.ts';
import {
  type Arrival,
  isStrangersDuel,
  isWait,
  makeWait,
  queueFor,
  queueOf,
  type StrangersDuel,
  type Wish,
} from './wait.ts';

// These bound what one call can cost.
const WAITERS_TRIED = 8;
const NUMBERS_TAKEN = 3;
const LOOKS_FOR_NEIGHBOUR = 2;
/** Time for whoever is on their way to a waiter to get there. */
const GRACE_MS = 250;
const LEAVING_MS = 2 * SECOND;

interface Seeker extends Someone {
  readonly queue: string;
}

/** A host whose call died as they were leaving would be closed to guests for good, so their move is finished for them. */
async function loadUnstuck(context: GameContext, id: string) {
  const stored = await loadCurrent(context, id);
  if (!isStrangersDuel(stored) || !isWait(stored) || !stored.intent || context.now() < stored.updatedAt + LEAVING_MS)
    return stored;
  await finishMove(context, stored, stored.intent);
  return loadCurrent(context, id);
}

async function firstToSuit(
  context: GameContext,
  seeker: Seeker,
  waiters: readonly Waiter[],
): Promise<StrangersDuel | undefined> {
  const { queue } = seeker;
  // With more than can be tried, those tried longest ago go first. Otherwise a few absent ones would hide the rest.
  const inTurn =
    waiters.length > WAITERS_TRIED ? waiters.toSorted((a, b) => a.reservedUntil - b.reservedUntil) : waiters;
  for (const waiter of inTurn.slice(0, WAITERS_TRIED)) {
    // Others are working through the same rows. Following them would cost a lost race for each.
    if (!(await reserve(context, queue, waiter))) return undefined;
    const stored = await loadUnstuck(context, gameIdIn(waiter));
    const host = isStrangersDuel(stored) && rowIdOf(stored) === waiter.id ? stored : undefined;
    if (host && (await suits(context, seeker, host))) return host;
    // A row comes before its game, so a young one with no game is not stale yet.
    if (host ? !isWait(host) : !isRecent(context, fromSortable(waiter.id)))
      await removeWaiter(context, queue, waiter.id);
  }
  return undefined;
}

/** Splits the candidates into those who are free, and those whom somebody is on their way to. */
async function lookInPool(context: GameContext, seeker: Seeker, { before }: { before?: string | undefined } = {}) {
  const waiters = await waitersIn(context, seeker.queue);
  const isReserved = ({ reservedUntil }: Waiter) => context.now() < reservedUntil;
  const candidates = waiters.filter(
    (waiter) =>
      areCompatible(context, seeker, { ...waiter, since: fromSortable(waiter.id) }) && (!before || waiter.id < before),
  );
  return { waiters, free: candidates.filter((waiter) => !isReserved(waiter)), reserved: candidates.filter(isReserved) };
}

/** Those who are still there after a moment were let down. Without this, two players could both wait. */
async function afterGrace(context: GameContext, seeker: Seeker, reserved: readonly Waiter[]) {
  await pause(GRACE_MS);
  const stillThere = (await waitersIn(context, seeker.queue)).filter(({ id }) =>
    reserved.some((waiter) => waiter.id === id),
  );
  return firstToSuit(context, seeker, stillThere);
}

/** The game of the caller before this one. If they are slow to make it, it is made for them. */
async function gameOf(context: GameContext, rules: DuelRules, neighbour: Arrival): Promise<StrangersDuel | undefined> {
  const load = () => loadCurrent(context, neighbour.newGameId);
  const isOnItsWay = (stored: StoredGame | undefined): stored is PendingMatch | undefined =>
    (!stored || isPending(stored)) &&
    stored?.version === neighbour.pendingVersion &&
    isRecent(context, neighbour.since);

  const startedAt = performance.now();
  let stored = await load();
  // They have about four calls to make, each as slow as this one. Making the game for them too soon would double its cost.
  const expectedMs = 4 * Math.max(performance.now() - startedAt, 5);
  for (let look = 0; look < LOOKS_FOR_NEIGHBOUR && isOnItsWay(stored) && context.hasTimeToSpare(); look++) {
    await pause(Math.min(expectedMs, context.timeouts.requestMs / 16));
    stored = await load();
  }
  // A game is also missing once it has been erased with its player.
  if (isOnItsWay(stored) && (await loadPlayer(context, neighbour.playerId))) {
    const made = await makeWait(context, rules, neighbour, stored);
    stored = made === LOST ? await load() : made.record;
  }
  return isStrangersDuel(stored) ? stored : undefined;
}

/** For a caller with no game yet. Undefined if they should host. */
export async function chooseForNewcomer(
  context: GameContext,
  wish: Wish,
  arrival: Arrival,
): Promise<StrangersDuel | undefined> {
  const seeker = { ...arrival, queue: queueFor(wish) };
  const { free, reserved } = await lookInPool(context, seeker);
  const found = await firstToSuit(context, seeker, free);
  if (found) return found;

  // Rated players take their numbers among their own kind, so that neighbours suit each other.
  const queue = arrival.skill ? `${seeker.queue}#${bandOf(arrival.skill)}` : seeker.queue;
  for (let taken = 0; taken < NUMBERS_TAKEN; taken++) {
    const { number, neighbour } = await takeNumber(context, queue, arrival);
    if (!neighbour) {
      // In a crowd most waiters are reserved, and rightly so. Only the last in the queue makes sure.
      const mustMakeSure = reserved.length > 0 && (await isLastIn(context, queue, number));
      return mustMakeSure ? afterGrace(context, seeker, reserved) : undefined;
    }
    const host = neighbour.playerId === arrival.playerId ? undefined : await gameOf(context, wish.rules, neighbour);
    if (host && (await suits(context, seeker, host))) return host;
  }
  return undefined;
}

/** For a caller who asks again. With `onlyEarlier`, of two who each tried for the other's game, just one tries again. */
export async function chooseForWaiter(
  context: GameContext,
  own: StrangersDuel,
  onlyEarlier: boolean,
): Promise<StrangersDuel | undefined> {
  const [ownId, { playerId, skill }] = [rowIdOf(own), own.seats[0]];
  const seeker = { queue: queueOf(own), playerId, skill, since: own.createdAt };
  const { waiters, free, reserved } = await lookInPool(context, seeker, { before: onlyEarlier ? ownId : undefined });
  // A game that a neighbour made has no row.
  if (!waiters.some(({ id }) => id === ownId)) await addWaiter(context, seeker.queue, own, seeker);
  if (free.length + reserved.length === 0 || (await isPlayingElsewhere(context, own))) return undefined;
  return (
    (await firstToSuit(context, seeker, free)) ??
    (reserved.length > 0 ? afterGrace(context, seeker, reserved) : undefined)
  );
}
