// A row for each of a player's rated games, with the rating that it led to, and a further row for each that was voided.
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { allFinish } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { clear } from '../platform/storage/drain.ts';
import { List } from '../platform/storage/list.ts';
import { fromSortable, toIso, toSortable } from '../platform/time.ts';
import type { StoredPlayer } from '../players/player.ts';
import { ratedSetsOf } from '../players/rating.ts';

export interface RatedGame {
  readonly gameId: string;
  readonly rating: number;
  readonly change: number;
  readonly won: boolean;
  readonly endedAt: number;
  readonly voided?: true | undefined;
  /** The id of the season that the game counted towards. */
  readonly season?: string | undefined;
}

/** One player's rated games in one rule set. */
export interface History {
  readonly playerId: string;
  readonly ruleSet: string;
}

const rowsOf = ({ playerId, ruleSet }: History) =>
  new List<Item & RatedGame>('ratingHistory', ruleSet === DEFAULT_SET ? playerId : `${playerId}#${ruleSet}`);

/**
 * A row's id is made from `games`, which is the game's place among the player's rated games, so a retry overwrites the same
 * row. The row of a voiding follows the game that was then the latest.
 */
export function addToHistory(
  context: Context,
  history: History,
  place: { games: number; voidNumber?: number | undefined },
  game: RatedGame,
) {
  const id = toSortable(place.games) + (place.voidNumber === undefined ? '' : `.${toSortable(place.voidNumber)}`);
  return rowsOf(history).add(context, { id, ...game });
}

/** How a game was counted, which its voiding must undo. */
export async function findInHistory(context: Context, history: History, gameId: string) {
  for await (const row of rowsOf(history).rows(context, { descending: true, consistent: true, pageSize: 100 })) {
    if (row.gameId === gameId && !row.voided) return { ...row, number: fromSortable(row.id) };
  }
  return undefined;
}

export async function pageOfRatings(context: Context, history: History, size: number, before?: string) {
  const { rows, last } = await rowsOf(history).page(context, size, before);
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

/** For the export, which has one rule set's history after another. A position is `<rule set>/<row>`. */
export async function pageOfAllRatings(context: Context, player: StoredPlayer, size: number, position = '') {
  const [firstSet = '', before] = position.split('/');
  const sets = ratedSetsOf(player);
  const items: (Awaited<ReturnType<typeof pageOfRatings>>['items'][number] & { ruleSet: string })[] = [];
  for (const ruleSet of sets.slice(Math.max(0, sets.indexOf(firstSet)))) {
    if (items.length === size) return { items, last: `${ruleSet}/` };
    const history = { playerId: player.id, ruleSet };
    const page = await pageOfRatings(context, history, size - items.length, ruleSet === firstSet ? before : undefined);
    items.push(...page.items.map((item) => ({ ...item, ruleSet })));
    if (page.last) return { items, last: `${ruleSet}/${page.last}` };
  }
  return { items, last: undefined };
}

/** Resolves to false if time ran short. */
export const eraseHistories = (context: Context, player: StoredPlayer): Promise<boolean> =>
  allFinish(ratedSetsOf(player).map((ruleSet) => clear(context, rowsOf({ playerId: player.id, ruleSet }))));
