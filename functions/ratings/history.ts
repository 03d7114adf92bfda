// A row for each of a player's rated games, with the rating that it led to, and a further row for each that was voided.
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { toIso, toSortable } from '../platform/time.ts';

interface RatedGame {
  readonly gameId: string;
  readonly rating: number;
  readonly change: number;
  readonly won: boolean;
  readonly endedAt: number;
  readonly voided?: true | undefined;
}

export const historyOf = (playerId: string) => new List<Item & RatedGame>('ratingHistory', playerId);

/**
 * A row's id is made from `games`, which is the game's place among the player's rated games, so a retry overwrites the same
 * row. The row of a voiding follows the game that was then the latest.
 */
export function addToHistory(
  context: Context,
  playerId: string,
  place: { games: number; voidNumber?: number | undefined },
  game: RatedGame,
) {
  const id = toSortable(place.games) + (place.voidNumber === undefined ? '' : `.${toSortable(place.voidNumber)}`);
  return historyOf(playerId).add(context, { id, ...game });
}

/** The points that a game added to a player's rating when it was counted. */
export async function changeFrom(context: Context, playerId: string, gameId: string): Promise<number | undefined> {
  for await (const row of historyOf(playerId).rows(context, { descending: true, consistent: true, pageSize: 100 })) {
    if (row.gameId === gameId && !row.voided) return row.change;
  }
  return undefined;
}

export async function pageOfRatings(context: Context, playerId: string, size: number, before?: string) {
  const { rows, last } = await historyOf(playerId).page(context, size, before);
  const items = rows.map(({ gameId, rating, change, won, endedAt, voided }) => ({
    gameId,
    rating,
    change,
    won,
    endedAt: toIso(endedAt),
    voided,
  }));
  return { items, last };
}
