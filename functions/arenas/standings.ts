// Reading an arena's standings, and announcing the final ones.
import { standingsOf } from '../boards/ranking.ts';
import { type RankedScore, readPage, readStanding } from '../boards/reading.ts';
import { announce } from '../events/announcements.ts';
import { event } from '../events/derive.ts';
import { arenaFinishesAt } from '../games/arena-times.ts';
import { paged } from '../platform/http/cursor.ts';
import type { Context } from '../platform/services.ts';
import { findArena, mayBeArena, noSuchArena, requireArena } from './store.ts';

const ENTRIES_ANNOUNCED = 10;

const showEntry = ({ rank, player: { id, name }, score: { won, lost } }: RankedScore<'won' | 'lost'>) => ({
  rank,
  player: { id, name },
  points: won,
  won,
  lost,
});

export async function readStandings(
  context: Context,
  arenaId: string,
  query: { limit: number; cursor?: string | undefined; players?: string[] | undefined },
) {
  const ranking = standingsOf((await requireArena(context, arenaId)).id);
  const page = await paged(ranking.key, query.cursor, (beyond) => readPage(context, ranking, { ...query, beyond }));
  return { ...page, items: page.items.map(showEntry) };
}

/** The arena itself is not read, so that a rank there costs no more than a rank on the ladder. */
export async function readArenaStanding(context: Context, arenaId: string, playerId: string, around: number) {
  if (!mayBeArena(context, arenaId)) throw noSuchArena();
  return readStanding(context, standingsOf(arenaId), playerId, around, showEntry);
}

/** The sweeper calls this once every result of the arena has counted. */
export async function closeArena(context: Context, arenaId: string): Promise<void> {
  const arena = await findArena(context, arenaId);
  if (!arena || arena.isCancelled) return;
  const { items, total } = await readPage(context, standingsOf(arenaId), {
    limit: ENTRIES_ANNOUNCED,
    beyond: undefined,
  });
  const top = items.map(showEntry).map(({ player, ...result }) => ({ ...result, playerId: player.id }));
  const detail = { arenaId, name: arena.name, ruleSet: arena.ruleSet, players: total, top };
  await announce(context, event('arena.finished', { subject: arenaId, at: arenaFinishesAt(arenaId) }, detail));
}
