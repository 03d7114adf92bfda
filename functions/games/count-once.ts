// Adds a finished game's result to an item exactly once, however many callers try. There is no transaction between the item
// and the game, so the item lists the games that it has counted, for as long as those games are marked as owed.
// A game is dropped from that list once its mark is cleared, so a slow caller with an old copy of the game could count it again.
// To prevent that, the item is read first and the game second. If the item no longer lists the game, the mark was already
// cleared, and the second read shows that.
import type { Context } from '../platform/services.ts';
import { gameIdIn, rowIdOf } from './player-lists.ts';
import type { GameRecord } from './record.ts';
import { readGames } from './store.ts';

/**
 * An item that counts results. If a game changes several things on it, such as a win record and a rating, one `count` function must
 * make all those changes. A separate `countOnce` for the second change would find the game listed already, and skip it. `Note` is
 * whatever a retry must remember about how a game was counted.
 */
interface CountingItem<Note> {
  /** Each id is `debtOf` a game. */
  readonly counted?: readonly (Note & { readonly id: string })[] | undefined;
}

const VOIDING = '.void';

/**
 * Names what a game owes: its result, or its voiding. The two names differ because a slow caller may hold a copy of the game
 * from before the voiding. With one name, that caller would see the voiding's mark, and count the result again.
 */
const debtOf = (record: GameRecord): string => rowIdOf(record) + (record.voidedAt === undefined ? '' : VOIDING);

export const noteOn = <Note>({ counted }: CountingItem<Note>, record: GameRecord): Note | undefined =>
  counted?.find(({ id }) => id === debtOf(record));

/**
 * Gives `item` with `count` applied for each game that it has not counted yet, or the same object if there is none. The caller
 * must have just read the item, must write the result conditionally on that read, and must start again if the write loses.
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
  const ids = [...unlisted.map(({ id }) => id), ...counted.map((debt) => gameIdIn(debt).replace(VOIDING, ''))];
  const games = [...(await readGames(context, ids, { consistent: true })).values()];
  const owed = new Set(games.filter(({ owedSince }) => owedSince !== undefined).map(debtOf));
  const uncounted = unlisted.filter((record) => owed.has(debtOf(record)));
  if (uncounted.length === 0) return item;

  const listed = counted.filter(({ id }) => owed.has(id));
  let result = item;
  for (const record of uncounted) {
    const step = count(result, record);
    result = step.item;
    listed.push({ ...step.note, id: debtOf(record) });
  }
  return { ...result, counted: listed };
}
