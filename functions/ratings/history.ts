// A row for each of a player's rated games, with the rating that it led to.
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
}

export const historyOf = (playerId: string) => new List<Item & RatedGame>('ratingHistory', playerId);

/**
 * `number` is the game's place among the player's rated games. It is the row's id, so a retry overwrites the same row.
 */
export const addToHistory = (context: Context, playerId: string, number: number, game: RatedGame) =>
  historyOf(playerId).add(context, { id: toSortable(number), ...game });

export async function pageOfRatings(context: Context, playerId: string, size: number, before?: string) {
  const { rows, last } = await historyOf(playerId).page(context, size, before);
  const items = rows.map(({ gameId, rating, change, won, endedAt }) => ({
    gameId,
    rating,
    change,
    won,
    endedAt: toIso(endedAt),
  }));
  return { items, last };
}
