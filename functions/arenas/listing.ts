// How arenas are shown, to players and to staff.
import { standingsOf } from '../boards/ranking.ts';
import { totalsOf } from '../boards/reading.ts';
import type { ShownArena } from '../contract/arenas.ts';
import { arenaEndsAt } from '../games/arena-times.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { optionsOf } from '../service/options.ts';
import { type Arena, hasEnded, statusOf } from './arena.ts';
import { repeatsAround } from './schedule.ts';
import { storedArenas } from './store.ts';

async function showAll(context: Context, arenas: readonly Arena[]): Promise<ShownArena[]> {
  const now = context.now();
  const begun = arenas.filter(({ startsAt }) => startsAt <= now);
  const totals = await totalsOf(
    context,
    begun.map(({ id }) => standingsOf(id)),
  );
  return arenas.map((arena) => {
    const { id, name, ruleSet, rated, minGames, startsAt } = arena;
    const times = { startsAt: toIso(startsAt), endsAt: toIso(arenaEndsAt(id)) };
    return {
      id,
      name,
      ruleSet,
      rated,
      minGames,
      ...times,
      status: statusOf(arena, now),
      players: totals[begun.indexOf(arena)] ?? 0,
    };
  });
}

export const showArena = async (context: Context, arena: Arena): Promise<ShownArena> =>
  (await showAll(context, [arena]))[0]!;

export async function listArenas(context: Context) {
  const now = context.now();
  const [stored, options] = await Promise.all([storedArenas(context), optionsOf(context)]);
  const cancelledIds = stored.flatMap(({ id, isCancelled }) => (isCancelled ? id : []));
  // A stored arena takes the place of the one that the options give.
  const byId = new Map([...repeatsAround(options, now, cancelledIds), ...stored].map((arena) => [arena.id, arena]));
  const arenas = [...byId.values()].filter(({ isCancelled }) => !isCancelled);
  const toCome = arenas.filter((arena) => !hasEnded(arena, now)).sort((a, b) => a.startsAt - b.startsAt);
  return { items: await showAll(context, [...toCome, ...arenas.filter((arena) => hasEnded(arena, now))]) };
}
