// Adds a finished game's result to an item, such as a player, exactly once. The item lists the games that it has counted, and
// drops each one after its owed mark is cleared. So a game that is not on the list is either new or already settled. Reading the
// game again, after the item, tells which. docs/reference/results.md explains this with an example.
import type { Context } from '../platform/services.ts';
import { gameIdIn, rowIdOf } from './player-lists.ts';
import type { GameRecord } from './record.ts';
import { readGames } from './store.ts';

/**
 * An item that lists the games that it has counted. Make all of a game's changes to the item in one `countOnce`, because a
 * second call would find the game listed and skip it. Each listed game can carry a `Note`. A player's note holds the change in rating, which a
 * retry needs for the history row.
 */
interface CountingItem<Note> {
  /** The ids come from `countedIdOf`. */
  readonly counted?: readonly (Note & { readonly id: string })[] | undefined;
}

const VOIDING = '.void';

/**
 * The id under which a game is listed. Voiding marks a game as owed a second time, and changes this id. A delayed caller may hold
 * a copy of the game from before the voiding. That copy's id matches no owed game, so the result is not added again.
 */
const countedIdOf = (record: GameRecord): string => rowIdOf(record) + (record.voidedAt === undefined ? '' : VOIDING);

export const noteOn = <Note>({ counted }: CountingItem<Note>, record: GameRecord): Note | undefined =>
  counted?.find(({ id }) => id === countedIdOf(record));

/**
 * Applies `count` to the item for each game that is not counted yet. Gives the same object back if there is no such game.
 * The caller reads the item just before, and stores the result only if the item is unchanged. Otherwise it starts again.
 */
export async function countOnce<Note, Item extends CountingItem<Note>>(
  context: Context,
  item: Item,
  records: readonly GameRecord[],
  count: (item: Item, record: GameRecord) => { item: Item; note: Note },
): Promise<Item> {
  const { counted = [] } = item;
  const unlisted = records.filter((record) => !noteOn(item, record));
  if (unlisted.length === 0) return item;
  const ids = [...unlisted.map(({ id }) => id), ...counted.map((entry) => gameIdIn(entry).replace(VOIDING, ''))];
  const games = [...(await readGames(context, ids, { consistent: true })).values()];
  const owed = new Set(games.filter(({ owedSince }) => owedSince !== undefined).map(countedIdOf));
  const uncounted = unlisted.filter((record) => owed.has(countedIdOf(record)));
  if (uncounted.length === 0) return item;

  const listed = counted.filter(({ id }) => owed.has(id));
  let result = item;
  for (const record of uncounted) {
    const step = count(result, record);
    result = step.item;
    listed.push({ ...step.note, id: countedIdOf(record) });
  }
  return { ...result, counted: listed };
}
