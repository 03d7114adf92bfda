// Each player's unfinished duels and saved games, as rows that find them without a pass over the player's whole history.
import { hasTwoSeats, isFinished } from '../engine/game.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { allOf, anyOf, equals, isAbsent, isAtMost } from '../platform/storage/conditions.ts';
import type { ListKind } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';
import { MINUTE, toSortable } from '../platform/time.ts';
import { type GameRecord, isGame, type Occupant, type StoredGame } from './record.ts';

/** Its id is `rowIdOf` its game. Its version is the one with which the game came into the list. */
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

/** It starts with the game's key in the indexes, so one cursor serves for both. */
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
  return [OPEN_DUELS, SAVED_GAMES].flatMap((list) =>
    stored.seats.flatMap((occupant) =>
      occupant && list.holds(stored, occupant) ? { list, playerId: occupant.playerId } : [],
    ),
  );
}

export const isListed = (stored: StoredGame | undefined, { list, playerId }: Listing): boolean =>
  listingsOf(stored).some((other) => other.list === list && other.playerId === playerId);

/** Before a write: adds the rows that it will need. */
export async function addRows(context: Context, before: StoredGame | undefined, after: GameRecord): Promise<void> {
  const row = { id: rowIdOf(after), version: after.version, at: context.now() };
  const isNoNewer = anyOf<GameRow>(isAbsent, isAtMost('version', row.version));
  const needed = listingsOf(after).filter(
    (listing) => !isListed(before, listing) || (listing.list === OPEN_DUELS && after.milestone === 'joined'),
  );
  await Promise.all(needed.map((listing) => rowsOf(listing).add(context, row, isNoNewer)));
}

/** After a write: removes the rows that it has made stale. */
export async function removeRows(context: Context, before: GameRecord, after: StoredGame | undefined): Promise<void> {
  // An unsave that is slow to get here must not remove the row of the save that followed it.
  const isNoNewer = isAtMost<GameRow>('version', (after ?? before).version);
  const stale = listingsOf(before).filter((listing) => !isListed(after, listing));
  await Promise.all(stale.map((listing) => rowsOf(listing).remove(context, rowIdOf(before), isNoNewer)));
}

/** A row comes before its game's write. By now that write has landed, or never will. */
export const isPastWriteWindow = (context: Context, row: GameRow): boolean => context.now() > row.at + MINUTE;

/** For a reader that has found a row stale. If it has been written again since, it stays. */
export const removeStaleRow = (context: Context, listing: Listing, { id, version, at }: GameRow): Promise<boolean> =>
  rowsOf(listing).remove(context, id, allOf<GameRow>(equals('version', version), equals('at', at)));
