// Whether a waiting player would be there for a stranger who joined them.
import { LIMITS } from '../contract/limits.ts';
import { isLive } from '../engine/duel/rules.ts';
import { isOverdue, status } from '../engine/game.ts';
import { gameIdIn, OPEN_DUELS, rowsOf } from '../games/player-lists.ts';
import { type GameRecord, seatHeldBy } from '../games/record.ts';
import { readGames } from '../games/store.ts';
import { hasOpenSocket } from '../live/sockets.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayer } from '../players/store.ts';
import { findWaiter, presenceEnd, putWaiter, type Waiter } from './pool.ts';
import { isRecent, NOTED_EVERY_MS } from './tuning.ts';
import { isLongWait, type StrangersDuel } from './wait.ts';

function isLiveDuelUnderWay({ game }: GameRecord, now: number): boolean {
  const isUnderWay = ['placing', 'playing'].includes(status(game)) && !isOverdue(game, now);
  return isUnderWay && game.mode === 'duel' && isLive(game.rules);
}

/** Whether the player is in a live duel that began during this wait. */
export async function isPlayingElsewhere(context: Context, wait: StrangersDuel): Promise<boolean> {
  if (isLongWait(wait)) return false;
  const { playerId } = wait.seats[0];
  const range = { descending: true, pageSize: LIMITS.pageSize, consistent: true };
  const rows = await take(rowsOf({ list: OPEN_DUELS, playerId }).rows(context, range), LIMITS.pageSize);
  const newer = rows.filter((row) => row.at > wait.createdAt && gameIdIn(row) !== wait.id);
  const duels = await readGames(context, newer.map(gameIdIn), { consistent: true });
  return [...duels.values()].some(
    (duel) => seatHeldBy(duel, playerId) !== undefined && isLiveDuelUnderWay(duel, context.now()),
  );
}

/** Whether the row alone says that its host is present. Finding an open socket would take another read. */
export const looksPresent = (context: Context, waiter: Waiter | undefined): boolean =>
  context.now() <= (waiter?.presentUntil ?? 0);

export async function isPresent(context: Context, wait: StrangersDuel): Promise<boolean> {
  if (isLongWait(wait)) return true;
  const isThere =
    isRecent(context, wait.createdAt) ||
    looksPresent(context, await findWaiter(context, wait)) ||
    hasOpenSocket(context, await loadPlayer(context, wait.seats[0].playerId));
  return isThere && !(await isPlayingElsewhere(context, wait));
}

/** For a host who has fetched their wait, or asked again. It also gives a row to a wait that lacks one. */
export async function notePresence(context: Context, wait: StrangersDuel): Promise<void> {
  const waiter = await findWaiter(context, wait);
  const presentUntil = presenceEnd(wait, context.now());
  if (presentUntil - (waiter?.presentUntil ?? 0) < NOTED_EVERY_MS) return;
  if (!(await isPlayingElsewhere(context, wait))) await putWaiter(context, wait, { ...waiter, presentUntil });
  else if (!waiter) await putWaiter(context, wait);
}
