// What each player was last told of their wait in a queue, and when.

import { WAIT_SECONDS } from '../engine/duel/rules.ts';
import { isFinished, status } from '../engine/game.ts';
import type { Call, Receipt } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import type { GameRecord } from '../games/record.ts';
import { pause } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import { anyOf, equals, isAtMost } from '../platform/storage/conditions.ts';
import { MINUTE, SECOND, toTtl } from '../platform/time.ts';
import { type Arrival, isStrangersDuel, isWait, queueOf, type StrangersDuel } from './wait.ts';

const RECENT_MS = 20 * SECOND;
const LOOKS_FOR_GAME = 5;

export interface Search extends Item {
  readonly gameId: string;
  /** When the player last saw the game waiting. Absent once they have seen that it waits no more. */
  readonly seenAt?: number | undefined;
  /** Their latest call on the game at that time. */
  readonly lastCall?: Receipt | undefined;
}

const searches = new Collection<Search>({ table: 'Transient', prefix: 'search#', format: 1 });

const searchId = (playerId: string, queue: string): string => searches.idOf(`${playerId}#${queue}`);
const searchIdOf = (wait: StrangersDuel): string => searchId(wait.seats[0].playerId, queueOf(wait));

export const isRecent = (context: Context, time = Number.NEGATIVE_INFINITY): boolean =>
  context.now() - time <= RECENT_MS;

async function searchFor(context: Context, record: StrangersDuel): Promise<Search | undefined> {
  const search = await searches.get(context, searchIdOf(record));
  return search?.gameId === record.id ? search : undefined;
}

export const wasSeenRecently = async (context: Context, wait: StrangersDuel): Promise<boolean> =>
  isRecent(context, wait.createdAt) || isRecent(context, (await searchFor(context, wait))?.seenAt);

export async function keepSearching(context: Context, wait: StrangersDuel): Promise<void> {
  const search = { id: searchIdOf(wait), gameId: wait.id, seenAt: context.now(), lastCall: wait.seats[0].calls.at(-1) };
  await searches.put(context, { ...search, expires: toTtl(wait.game.deadline + MINUTE) }, isAtMost('format', 1));
}

/** For a call that is about to make a wait. False if another of the player's calls has begun one since `earlier` was read. */
export function beginSearch(
  context: Context,
  queue: string,
  arrival: Arrival,
  earlier: Search | undefined,
): Promise<boolean> {
  const { playerId, newGameId: gameId, since: seenAt, waitSeconds = WAIT_SECONDS.anyone } = arrival;
  const search = {
    id: searchId(playerId, queue),
    gameId,
    seenAt,
    expires: toTtl(seenAt + waitSeconds * SECOND + MINUTE),
  };
  return searches.put(context, search, anyOf<Search>(equals('gameId', earlier?.gameId), equals('gameId', gameId)));
}

export async function endSearch(context: Context, record: StrangersDuel): Promise<void> {
  const ended = { id: searchIdOf(record), gameId: record.id, expires: toTtl(context.now() + MINUTE) };
  await searches.replace(context, ended, equals('gameId', record.id));
}

/** For a game of any kind that a player has fetched. */
export async function noteFetch(context: Context, record: GameRecord, playerId: string): Promise<void> {
  if (!isStrangersDuel(record) || record.seats[0].playerId !== playerId) return;
  if (isWait(record)) await keepSearching(context, record);
  else if (status(record.game) === 'placing' && (await searchFor(context, record))?.seenAt)
    await endSearch(context, record);
}

/**
 * Whether a player who asks now is only keeping their place in this game. That is also so for one who was paired a moment
 * ago, and has not seen or played the game. A new wait would pair them twice.
 */
function goesOn(context: Context, search: Search, record: StrangersDuel): boolean {
  const hasGame = !isFinished(record.game) || record.intent !== undefined;
  const isUnaware = isRecent(context, search.seenAt) && record.seats[0].calls.at(-1) === search.lastCall;
  return isWait(record) || (hasGame && isUnaware);
}

/** The player's latest search in a queue, and its game if that search goes on. */
export async function latestSearch(context: GameContext, { playerId, newGameId }: Call, queue: string) {
  const search = await searches.get(context, searchId(playerId, queue));
  if (!search?.seenAt || search.gameId === newGameId) return { search };
  let stored = await loadCurrent(context, search.gameId);
  // Another call of theirs may be about to make the game, as after a double tap.
  for (let look = 1; !stored && look <= LOOKS_FOR_GAME && isRecent(context, search.seenAt); look++) {
    await pause(25 * 2 ** look);
    stored = await loadCurrent(context, search.gameId);
  }
  return { search, ongoing: isStrangersDuel(stored) && goesOn(context, search, stored) ? stored : undefined };
}
