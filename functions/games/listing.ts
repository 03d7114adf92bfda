import { LIMITS } from '../contract/limits.ts';
import { isOverdue, status } from '../engine/game.ts';
import { fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { Request } from '../platform/http/request.ts';
import { take } from '../platform/iteration.ts';
import type { GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { findSeat, type GameRecord, isGame, isStandingRematch } from './record.ts';
import { gamesOf, readGames } from './store.ts';

type Query = Request<'listGames'>['query'];

function matches(record: GameRecord, playerId: string, query: Query, now: number): boolean {
  const seat = findSeat(record, playerId, now);
  if (seat === undefined) return false;
  if (query.saved !== undefined && query.saved !== record.seats[seat]?.saved) return false;
  return query.status === undefined || query.status === status(record.game);
}

/** Newest first. The indexes hold keys alone, so that a move never rewrites them, and the filters are applied here. */
export async function listGames(context: GameContext, playerId: string, query: Query) {
  const list = `games ${playerId}`;
  const beyond = query.cursor === undefined ? undefined : fromCursor(list, query.cursor);
  const window = query.status === undefined && query.saved === undefined ? query.limit : LIMITS.pageSize;
  const range = { partition: playerId, beyond, descending: true, pageSize: window + 1 };
  const bySeat = await Promise.all(gamesOf(context, range).map((rows) => take(rows, window + 1)));
  const rows = bySeat.flat().sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1));
  const stored = await readGames(
    context,
    rows.slice(0, window).map((row) => row.id),
  );

  const rematchIds = [...stored.values()].flatMap(({ rematchId }) => rematchId ?? []);
  // A rematch is usually on the same page as the game before it.
  const elsewhere = rematchIds.filter((id) => !stored.has(id));
  const rematches = new Map([...stored, ...(await readGames(context, elsewhere))]);
  /** Whether loading the game by itself would change it. */
  function isStale({ game, rematchId }: GameRecord): boolean {
    if (!rematchId) return isOverdue(game, context.now());
    const rematch = rematches.get(rematchId);
    return !isStandingRematch(rematch) || isOverdue(rematch.game, context.now());
  }

  const records: GameRecord[] = [];
  let examined = 0;
  for (const { id } of rows.slice(0, window)) {
    if (records.length === query.limit) break;
    examined++;
    const lagging = stored.get(id);
    // An index row can outlive its game, and the same id can have two.
    stored.delete(id);
    const record = lagging && isStale(lagging) ? await loadCurrent(context, id) : lagging;
    if (isGame(record) && matches(record, playerId, query, context.now())) records.push(record);
  }
  const last = examined < rows.length ? rows[examined - 1] : undefined;
  return { records, nextCursor: last && toCursor(list, last.sortKey) };
}
