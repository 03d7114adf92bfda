// The queue numbers the callers as they arrive. Each odd one hosts, and the next joins them, so a crowd pairs off with no race.
import type { DuelRules } from '../engine/duel/rules.ts';
import { commit, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { isPending, type PendingMatch, type StoredGame } from '../games/record.ts';
import { LOST, pause } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import { DAY, toTtl } from '../platform/time.ts';
import { loadPlayer } from '../players/store.ts';
import { GRACE_MS, isRecent } from './tuning.ts';
import { type Arrival, isStrangersDuel, newWait, type StrangersDuel } from './wait.ts';

interface Queue extends Item {
  readonly count: number;
  readonly last: Arrival;
}

const queues = new Collection<Queue>('queue');

/** One write hands out the number and tells who had the one before. An odd number has no neighbour yet. */
export async function takeNumber(context: Context, queue: string, arrival: Arrival) {
  const set = { last: arrival, expires: toTtl(context.now() + DAY) };
  const before = await queues.count(context, queues.idOf(queue), { add: { count: 1 }, set });
  const number = (before?.count ?? 0) + 1;
  return { number, neighbour: number % 2 === 0 ? before?.last : undefined };
}

export const isLastIn = async (context: Context, queue: string, number: number): Promise<boolean> =>
  (await queues.get(context, queues.idOf(queue)))?.count === number;

/**
 * Gives the wait of the caller who took the previous number. That caller is given a moment to create it, and after that
 * it is created for them.
 */
export async function awaitOrCreateWait(
  context: GameContext,
  rules: DuelRules,
  neighbour: Arrival,
): Promise<StrangersDuel | undefined> {
  const load = () => loadCurrent(context, neighbour.newGameId);
  const isOnItsWay = (stored: StoredGame | undefined): stored is PendingMatch | undefined =>
    (!stored || isPending(stored)) &&
    stored?.version === neighbour.pendingVersion &&
    isRecent(context, neighbour.since);

  const startedAt = performance.now();
  let stored = await load();
  // The neighbour needs up to six DynamoDB calls to create its wait, so it is allowed six times as long as this read
  // took. Creating the wait for it too soon would double the cost.
  const expectedMs = Math.min(6 * (performance.now() - startedAt), context.timeouts.requestMs / 8);
  if (isOnItsWay(stored)) stored = await pause(Math.max(GRACE_MS, expectedMs)).then(load);
  // A game is also missing once it has been erased with its player.
  if (isOnItsWay(stored) && (await loadPlayer(context, neighbour.playerId))) {
    const made = await commit(context, stored, newWait(context, rules, neighbour));
    stored = made === LOST ? await load() : made.record;
  }
  return isStrangersDuel(stored) ? stored : undefined;
}
