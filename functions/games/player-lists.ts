// Each player has a list of their unfinished duels, and one of their saved games, so that neither needs a search of
// their whole history.
import { hasTwoSeats, isFinished } from '../engine/game.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { allOf, anyOf, equals, isAbsent, isAtMost } from '../platform/storage/conditions.ts';
import type { ListKind } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';
import { MINUTE, toSortable } from '../platform/time.ts';
import { type GameRecord, isGame, type Occupant, type StoredGame } from './record.ts';

/** A row's id is `rowIdOf` its game. Its version is the game's version when the game entered the list. */
export interface GameRow extends Versioned {
  /** When the row was written. For a duel that both have joined, that is when the second did. A backfilled row has the game's creation. */
  readonly at: number;
}

export interface PlayerList {
  readonly kind: ListKind;
  holds(record: GameRecord, occupant: Occupant): boolean;
}

export const OPEN_DUELS: PlayerList = { kind: 'openDuel', holds: ({ game }) => hasTwoSeats(game) && !isFinished(game) };
export const SAVED_GAMES: PlayerList = { kind: 'savedGame', holds: (_record, { saved }) => saved };

/** A row's id starts with the game's sort key in the indexes, so one cursor works for both a list and an index. */
export const rowIdOf = ({ createdAt, id }: Pick<GameRecord, 'createdAt' | 'id'>): string => toSortable(createdAt) + id;
export const gameIdIn = ({ id }: { id: string }): string => id.slice(toSortable(0).length);

export interface Listing {
  readonly list: PlayerList;
  readonly playerId: string;
}

export const rowsOf = ({ list, playerId }: Listing) => new List<GameRow>(list.kind, playerId);

/** Every list that the game belongs in. */
export function listingsOf(stored: StoredGame | undefined): Listing[] {
  if (!isGame(stored)) return [];
  // Every move comes through here twice, and loops are much faster than `flatMap`.
  const listings: Listing[] = [];
  for (const list of [OPEN_DUELS, SAVED_GAMES]) {
    for (const occupant of stored.seats)
      if (occupant && list.holds(stored, occupant)) listings.push({ list, playerId: occupant.playerId });
  }
  return listings;
}

export const isListed = (stored: StoredGame | undefined, { list, playerId }: Listing): boolean =>
  listingsOf(stored).some((other) => other.list === list && other.playerId === playerId);

/** Adds the rows that a game will need. `commit` calls this before it writes the game. */
export async function addRows(context: Context, before: StoredGame | undefined, after: GameRecord): Promise<void> {
  const row = { id: rowIdOf(after), version: after.version, at: context.now() };
  const isNoNewer = anyOf<GameRow>(isAbsent, isAtMost('version', row.version));
  const needed = listingsOf(after).filter(
    (listing) => !isListed(before, listing) || (listing.list === OPEN_DUELS && after.milestone === 'joined'),
  );
  await Promise.all(needed.map((listing) => rowsOf(listing).add(context, row, isNoNewer)));
}

/** Removes the rows that a game no longer needs. `commit` calls this after it has written the game. */
export async function removeRows(context: Context, before: GameRecord, after: StoredGame | undefined): Promise<void> {
  // A player unsaves a game and then saves it again. If the unsave is slow to get here, it must not remove the new
  // save's row.
  const isNoNewer = isAtMost<GameRow>('version', (after ?? before).version);
  const stale = listingsOf(before).filter((listing) => !isListed(after, listing));
  await Promise.all(stale.map((listing) => rowsOf(listing).remove(context, rowIdOf(before), isNoNewer)));
}

/**
 * A row is written before its game. Once this is true, the game's write has either succeeded or never will, so a row
 * with no game is stale.
 */
export const isPastWriteWindow = (context: Context, row: GameRow): boolean => context.now() > row.at + MINUTE;

/** Removes a row that a reader has found to be stale, unless the row has been written again since it was read. */
export const removeStaleRow = (context: Context, listing: Listing, { id, version, at }: GameRow): Promise<boolean> =>
  rowsOf(listing).remove(context, id, allOf<GameRow>(equals('version', version), equals('at', at)));
