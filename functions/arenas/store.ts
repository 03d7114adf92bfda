// An arena is a matchmaking queue, a leaderboard, a start and an end. One that repeats is worked out from the options, and is stored
// only once somebody enters it or staff cancel it. From then on, a change to the options does not affect it.
import { isRetained, standingsOf } from '../boards/ranking.ts';
import { ttlOf } from '../boards/store.ts';
import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';
import { arenaEndsAt, arenaFinishesAt } from '../games/arena-times.ts';
import { isId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { isAbsent } from '../platform/storage/conditions.ts';
import { List } from '../platform/storage/list.ts';
import { remindOfClosing } from '../platform/storage/reminders.ts';
import { optionsOf } from '../service/options.ts';
import type { Arena } from './arena.ts';
import { repeatsAround } from './schedule.ts';

const rows = new List<Arena>('arena');

/** Only a stored arena has a TTL. */
const isStored = ({ expires }: Arena): boolean => expires !== undefined;

const toRow = (arena: Arena): Arena => ({ ...arena, expires: ttlOf(standingsOf(arena.id)) });

export const mayBeArena = (context: Context, id: string): boolean =>
  isId(id) && isRetained(standingsOf(id), context.now());

export async function findArena(context: Context, id: string): Promise<Arena | undefined> {
  if (!mayBeArena(context, id)) return undefined;
  const stored = await rows.get(context, id, { consistent: true });
  return stored ?? repeatsAround(await optionsOf(context), arenaEndsAt(id) - 1).find((arena) => arena.id === id);
}

export const noSuchArena = () => new Problem('not-found', 'No arena has this id. Take one from the list of arenas.');

export async function requireArena(context: Context, id: string): Promise<Arena> {
  const arena = await findArena(context, id);
  if (!arena) throw noSuchArena();
  if (arena.isCancelled) throw new Problem('not-found', 'This arena has been cancelled.');
  return arena;
}

/** Stores an arena, unless it is stored already. The reminder comes first, so that no crash can leave an arena that never finishes. */
export async function storeArena(context: Context, arena: Arena): Promise<void> {
  if (isStored(arena)) return;
  await remindOfClosing(context, 'arena', arena.id, arenaFinishesAt(arena.id));
  await rows.add(context, toRow(arena), isAbsent);
}

export const storeCancelled = (context: Context, arena: Arena): Promise<unknown> =>
  rows.add(context, { ...toRow(arena), isCancelled: true });

/** Every stored arena that has not ended, and the latest that have. Cancelled ones are included. */
export async function storedArenas(context: Context): Promise<Arena[]> {
  const found: Arena[] = [];
  let ended = 0;
  for await (const arena of rows.rows(context, { descending: true, consistent: true, pageSize: LIMITS.pageSize })) {
    if (!isRetained(standingsOf(arena.id), context.now())) break;
    found.push(arena);
    if (!arena.isCancelled && arenaEndsAt(arena.id) <= context.now() && ++ended === LIMITS.finishedArenasListed) break;
  }
  return found;
}
