// Chooses which wait a caller should try to join. The order of its tries cannot pair anyone twice, as long as every
// wait that it gives has passed `suits`.
import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { gameIdIn, rowIdOf } from '../games/player-lists.ts';
import { pause } from '../platform/concurrency.ts';
import { fromSortable } from '../platform/time.ts';
import { bandOf } from '../ratings/opponents.ts';
import { finishHostMove } from './intents.ts';
import { removeWaiter, reserve, type Waiter, waitersIn, wasTried } from './pool.ts';
import { isPlayingElsewhere, looksPresent } from './presence.ts';
import { awaitOrCreateWait, isLastIn, takeNumber } from './queue.ts';
import { areCompatible, hostOf, type Seeker, suits } from './suitability.ts';
import { GRACE_MS, isRecent, NUMBERS_TAKEN, POOL_ROWS, RESERVED_MS, WAITERS_TRIED } from './tuning.ts';
import {
  type Arrival,
  isStrangersDuel,
  isWait,
  poolKeyFor,
  poolKeyOf,
  type SearchRequest,
  type StrangersDuel,
} from './wait.ts';

type Choice = Promise<StrangersDuel | undefined>;

/** What one seeker is looking for in one pool. */
interface PoolQuery {
  readonly poolKey: string;
  readonly seeker: Seeker;
  /** Only the rows whose ids sort before this. */
  readonly before?: string | undefined;
}

/** Waiters whom nobody has tried go first, and then the waiters who were tried longest ago. */
const byLeastRecentlyTried = (a: Waiter, b: Waiter): number =>
  Number(wasTried(a)) - Number(wasTried(b)) || a.reservedUntil - b.reservedUntil;

/** Waiters keep their order of arrival, unless there are too many to try them all. */
const inTryOrder = (waiters: Waiter[]): Waiter[] =>
  waiters.length > WAITERS_TRIED ? waiters.toSorted(byLeastRecentlyTried) : waiters;

/** The waiters whom the seeker could meet, with those who look present first. */
async function candidatesFor(context: GameContext, { poolKey, seeker, before }: PoolQuery): Promise<Waiter[]> {
  const isCandidate = (waiter: Waiter) =>
    (!before || waiter.id < before) && areCompatible(context, seeker, { ...waiter, since: fromSortable(waiter.id) });
  const isPromising = (waiter: Waiter) => isCandidate(waiter) && looksPresent(context, waiter);

  let waiters = await waitersIn(context, poolKey, POOL_ROWS.usually);
  // Waiters who are absent, or never suit, keep their places at the head of the pool. They must not hide those behind them.
  if (waiters.length === POOL_ROWS.usually && !waiters.some((waiter) => isPromising(waiter) && !wasTried(waiter)))
    waiters = await waitersIn(context, poolKey, POOL_ROWS.atMost);
  const others = waiters.filter((waiter) => isCandidate(waiter) && !isPromising(waiter));
  return [...inTryOrder(waiters.filter(isPromising)), ...others.toSorted(byLeastRecentlyTried)];
}

/** Loads the game that a row stands for, if it is still waiting. A row that proves stale is removed. */
async function loadWaitOf(context: GameContext, poolKey: string, waiter: Waiter): Choice {
  let stored = await loadCurrent(context, gameIdIn(waiter));
  // A host whose call died in the middle of a move would be closed to guests for good, so the move is finished for them.
  if (isStrangersDuel(stored) && isWait(stored) && stored.intent && context.now() >= stored.updatedAt + RESERVED_MS) {
    await finishHostMove(context, stored, stored.intent);
    stored = await loadCurrent(context, stored.id);
  }
  const duel = isStrangersDuel(stored) && rowIdOf(stored) === waiter.id ? stored : undefined;
  if (duel && isWait(duel)) return duel;
  // A row is written before its game, so a recent row with no game is not stale yet.
  if (duel || !isRecent(context, fromSortable(waiter.id))) await removeWaiter(context, poolKey, waiter.id);
  return undefined;
}

async function firstToSuit(context: GameContext, { poolKey, seeker }: PoolQuery, waiters: readonly Waiter[]): Choice {
  for (const waiter of waiters.slice(0, WAITERS_TRIED)) {
    // Another caller is working through the same rows. Following behind that caller would lose a race for every row.
    if (!(await reserve(context, poolKey, waiter))) return undefined;
    const wait = await loadWaitOf(context, poolKey, waiter);
    if (wait && (await suits(context, seeker, wait))) return wait;
  }
  return undefined;
}

/** Splits waiters into those who are free, and those whom somebody is on their way to. */
function byReservation(context: GameContext, waiters: readonly Waiter[]) {
  const isReserved = ({ reservedUntil }: Waiter) => context.now() < reservedUntil;
  return { free: waiters.filter((waiter) => !isReserved(waiter)), reserved: waiters.filter(isReserved) };
}

/**
 * Pauses briefly, and then tries the reserved waiters who are still unpaired, since whoever reserved them has probably failed.
 * Without this, two players could both be left waiting.
 */
async function retryReserved(context: GameContext, query: PoolQuery, reserved: readonly Waiter[]): Choice {
  if (reserved.length === 0) return undefined;
  await pause(GRACE_MS);
  const stillThere = (await candidatesFor(context, query)).filter(({ id }) => reserved.some((it) => it.id === id));
  return firstToSuit(context, query, stillThere);
}

/** For a caller with no game yet: first the pool, and then the queue. Undefined if they should host. */
export async function chooseForNewcomer(context: GameContext, request: SearchRequest, arrival: Arrival): Choice {
  const query = { poolKey: poolKeyFor(request), seeker: arrival };
  const { free, reserved } = byReservation(context, await candidatesFor(context, query));
  const found = await firstToSuit(context, query, free);
  if (found) return found;

  // Outside an arena, each band of ratings has its own queue, so that neighbours are close in rating.
  const queueKey = arrival.skill && !arrival.arenaId ? `${query.poolKey}#${bandOf(arrival.skill)}` : query.poolKey;
  for (let taken = 0; taken < NUMBERS_TAKEN; taken++) {
    const { number, neighbour } = await takeNumber(context, queueKey, arrival);
    if (!neighbour) {
      // Only the newest caller checks the reserved waiters again, so that a whole crowd does not repeat the check.
      const isToCheckAgain = reserved.length > 0 && (await isLastIn(context, queueKey, number));
      return isToCheckAgain ? retryReserved(context, query, reserved) : undefined;
    }
    const wait =
      neighbour.playerId === arrival.playerId ? undefined : await awaitOrCreateWait(context, request.rules, neighbour);
    if (wait && (await suits(context, arrival, wait))) return wait;
  }
  return undefined;
}

/** For a host who asks again, and who looks in the pool alone. */
export async function chooseForHost(
  context: GameContext,
  own: StrangersDuel,
  { onlyOlder }: { onlyOlder: boolean },
): Choice {
  const query = { poolKey: poolKeyOf(own), seeker: hostOf(own), before: onlyOlder ? rowIdOf(own) : undefined };
  const candidates = await candidatesFor(context, query);
  if (candidates.length === 0 || (await isPlayingElsewhere(context, own))) return undefined;
  const { free, reserved } = byReservation(context, candidates);
  return (await firstToSuit(context, query, free)) ?? retryReserved(context, query, reserved);
}
