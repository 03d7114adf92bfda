import { LIMITS } from '../contract/limits.ts';
import { isOverdue, status } from '../engine/game.ts';
import { fromCursor, toCursor } from '../platform/http/cursor.ts';
import type { Request } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { recentStatus } from '../service/store.ts';
import type { GameContext } from './commit.ts';
import { orderOf } from './item.ts';
import { loadCurrent } from './load.ts';
import { pageOfHistory, pageOfList } from './pages.ts';
import { isBehindTime } from './pauses.ts';
import { OPEN_DUELS, type PlayerList, SAVED_GAMES } from './player-lists.ts';
import { findSeat, type GameRecord, isDrawableAt, isGame, isStandingRematch } from './record.ts';
import { readGames } from './store.ts';

type Query = Request<'listGames'>['query'];

function matches(context: Context, record: GameRecord, playerId: string, query: Query): boolean {
  const seat = findSeat(record, playerId, context.now());
  if (seat === undefined || !isDrawableAt(context.revision, record)) return false;
  const facts = { saved: record.seats[seat]?.saved, mode: record.game.mode, status: status(record.game) };
  return (['saved', 'mode', 'status'] as const).every(
    (name) => query[name] === undefined || query[name] === facts[name],
  );
}

/** Chooses a list that holds every game that the query could match. Without one, the player's whole history is read. */
function listFor({ saved, mode, status }: Query): PlayerList | undefined {
  if (saved) return SAVED_GAMES;
  const wantsOpenDuels = status === 'waiting' || (mode === 'duel' && status && status !== 'finished');
  return wantsOpenDuels ? OPEN_DUELS : undefined;
}

/**
 * Finds the games that `catchUp` in load.ts would change, with one read for the whole page. Only those need to be
 * loaded one by one.
 */
async function staleAmong(context: Context, records: readonly GameRecord[]): Promise<GameRecord[]> {
  const onPage = new Map(records.map((record) => [record.id, record]));
  // A rematch is usually on the same page as the game before it.
  const elsewhere = records.flatMap(({ rematchId }) => (rematchId && !onPage.has(rematchId) ? rematchId : []));
  const rematches = new Map([...onPage, ...(await readGames(context, elsewhere))]);
  const serviceStatus = await recentStatus(context);
  return records.filter((record) => {
    const { rematchId } = record;
    if (!rematchId) return isBehindTime(record, serviceStatus, context.now());
    const rematch = rematches.get(rematchId);
    return !isStandingRematch(rematch) || isOverdue(rematch.game, context.now());
  });
}

/**
 * Gives a page of a player's games, newest first. The indexes and the lists hold only keys, so that a move never
 * rewrites them. The query's filters are therefore applied here, after the games are read.
 */
export async function listGames(context: GameContext, playerId: string, query: Query, list = listFor(query)) {
  const { cursor, limit, saved, mode, status } = query;
  const name = `games ${playerId}`;
  const keepsAll = mode === undefined && status === undefined && saved !== false;
  const range = {
    size: keepsAll ? limit : LIMITS.pageSize,
    beyond: cursor === undefined ? undefined : fromCursor(name, cursor),
  };
  const page = await (list ? pageOfList(context, { list, playerId }, range) : pageOfHistory(context, playerId, range));
  const stale = await staleAmong(context, page.records);

  const records: GameRecord[] = [];
  for (const stored of page.records) {
    if (records.length === limit) return { records, nextCursor: toCursor(name, orderOf(records.at(-1)!)) };
    const record = stale.includes(stored) ? await loadCurrent(context, stored.id) : stored;
    if (isGame(record) && matches(context, record, playerId, query)) records.push(record);
  }
  return { records, nextCursor: page.last && toCursor(name, page.last) };
}
