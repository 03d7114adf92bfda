// A page of a player's games, newest first, from their whole history or from one of their lists.
import { Problem } from '../contract/problems.ts';
import { SEATS } from '../engine/mode.ts';
import { forEachOf, take } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { fromSortable } from '../platform/time.ts';
import { backfillPlayer } from './backfill.ts';
import { orderOf } from './item.ts';
import {
  type GameRow,
  gameIdIn,
  isListed,
  isPastWriteWindow,
  type Listing,
  removeStaleRow,
  rowsOf,
} from './player-lists.ts';
import type { GameRecord } from './record.ts';
import { gamesOf, readGames } from './store.ts';

export interface PageRange {
  readonly size: number;
  /** The `last` of the page before. */
  readonly beyond: string | undefined;
}

/** The games in a page are as they were stored, so one may be past its deadline. */
export interface Page {
  readonly records: readonly GameRecord[];
  /** Absent on the last page. */
  readonly last: string | undefined;
}

/**
 * Gives the game only if the row's key has its time of creation. A row can outlive its game, and a new game may have
 * the same id by now.
 */
const ifCreatedAt = (key: string, record: GameRecord | undefined) =>
  record?.createdAt === fromSortable(key) ? record : undefined;

export async function pageOfHistory(context: Context, playerId: string, { size, beyond }: PageRange): Promise<Page> {
  const range = { partition: playerId, beyond, descending: true, pageSize: size + 1 };
  const bySeat = await Promise.all(SEATS.map((seat) => take(gamesOf(context, seat, range), size + 1)));
  const rows = bySeat.flat().sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1));
  const onPage = rows.slice(0, size);
  const stored = await readGames(
    context,
    onPage.map(({ id }) => id),
  );
  const records = onPage.flatMap(({ id, sortKey }) => ifCreatedAt(sortKey, stored.get(id)) ?? []);
  return { records, last: rows.length > size ? onPage.at(-1)?.sortKey : undefined };
}

export async function pageOfList(context: Context, listing: Listing, { size, beyond }: PageRange): Promise<Page> {
  if (!(await backfillPlayer(context, listing.playerId))) {
    throw new Problem('unavailable', 'Your older games are still being listed. Send the request again.');
  }
  const { rows: onPage, last } = await rowsOf(listing).page(context, size, beyond);
  const stored = await readGames(context, onPage.map(gameIdIn), { consistent: true });
  const records: GameRecord[] = [];
  const stale: GameRow[] = [];
  for (const row of onPage) {
    const record = ifCreatedAt(row.id, stored.get(gameIdIn(row)));
    if (record && isListed(record, listing)) records.push(record);
    else if ((record?.version ?? 0) >= row.version || isPastWriteWindow(context, row)) stale.push(row);
  }
  await forEachOf(stale, (row) => removeStaleRow(context, listing, row)).catch(warn(context, 'Stale row left'));
  return { records, last: last && orderOf({ createdAt: fromSortable(last), id: gameIdIn({ id: last }) }) };
}
