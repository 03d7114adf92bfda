import { SEATS, type Seat } from '../engine/mode.ts';
import { LOST } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection } from '../platform/storage/collection.ts';
import { allOf, equals, isAtMost } from '../platform/storage/conditions.ts';
import { type IndexRange, type IndexRow, queryIndex } from '../platform/storage/indexes.ts';
import { hasExpired, SECOND } from '../platform/time.ts';
import { fromItem, type GameItem, OWED_SHARDS, toItem } from './item.ts';
import { type DeletedGame, type GameRecord, isGame, isPending, type PendingMatch, type StoredGame } from './record.ts';

type AnyItem = GameItem | PendingMatch | DeletedGame;

const items = new Collection<AnyItem>('game');
const gameItems = new Collection<GameItem>('game');

function unlessExpired(item: AnyItem | undefined, now: number): StoredGame | undefined {
  if (!item || hasExpired(item, now)) return undefined;
  return 'state' in item ? fromItem(item) : item;
}

/** The game in one of a stream record's images, if it holds one. */
export function gameInImage(image: Record<string, unknown>): GameRecord | undefined {
  const item = items.open(image);
  return 'state' in item ? fromItem(item) : undefined;
}

export const owedGameIdIn = ({ id, owed }: Partial<GameItem>): string | undefined => owed && id;

/** What is stored, unless it has expired. To show or change a game, use load.ts, which also applies its deadline. */
export async function readGame(context: Context, id: string): Promise<StoredGame | undefined> {
  return isId(id) ? unlessExpired(await items.get(context, id), context.now()) : undefined;
}

/** Whatever is stored at these ids, and has not expired. */
export async function readStoredGames(
  context: Context,
  ids: readonly string[],
  { consistent = true } = {},
): Promise<Map<string, StoredGame>> {
  const found = await items.getMany(context, ids, { consistent });
  const stored = [...found.values()].flatMap((item) => unlessExpired(item, context.now()) ?? []);
  return new Map(stored.map((it) => [it.id, it]));
}

/** Reads several games in one call. Unless `consistent` is set, a game may be a moment out of date. */
export async function readGames(
  context: Context,
  ids: readonly string[],
  { consistent = false } = {},
): Promise<Map<string, GameRecord>> {
  const records = [...(await readStoredGames(context, ids, { consistent })).values()].filter(isGame);
  return new Map(records.map((record) => [record.id, record]));
}

/**
 * Writes only the attributes that a move changed, on condition that those attributes are as they were read. The
 * condition is not on the version, because an opponent who kept saving the game could then make the move lose its race
 * every time.
 */
async function writeMove(context: Context, before: GameItem, after: GameItem): Promise<GameRecord | typeof LOST> {
  const differing = (Object.keys(after) as (keyof GameItem)[]).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  const changed = [...new Set(['state', 'milestone', ...differing] as const)].filter((name) => name !== 'version');
  const checked = changed.filter((name) => name !== 'updated' && name !== 'milestone');
  const stored = await gameItems.update(context, before.id, {
    set: Object.fromEntries(changed.map((name) => [name, after[name]])),
    add: { version: 1 },
    condition: allOf(...checked.map((name) => equals<GameItem>(name, before[name]))),
  });
  return stored ? fromItem(stored) : LOST;
}

/**
 * Whether a change may use `writeMove`. A change to who has saved the game may not, because the game's expiry depends
 * on both players' saves.
 */
const isMoveBetweenTwo = (before: GameRecord, after: GameRecord): boolean =>
  before.seats[1] !== undefined &&
  after.game !== before.game &&
  SEATS.every((seat) => before.seats[seat]?.saved === after.seats[seat]?.saved);

/**
 * Clearing the owed mark does not raise the version. So the mark of an owed game is checked too, or a writer who read the
 * game earlier would restore it.
 */
function replaceAsRead(context: Context, item: AnyItem, before: StoredGame): Promise<boolean> {
  if (!isGame(before) || before.owedSince === undefined) return items.swap(context, item, before);
  const isAsRead = allOf<GameItem>(equals('version', before.version), equals('owedSince', before.owedSince));
  return gameItems.replace(context, item as GameItem, isAsRead);
}

/**
 * Only `commit` may call this. It writes over the item that was read or, if none was read, only where there is no
 * unexpired item.
 */
export async function writeGame<After extends StoredGame | undefined>(
  context: Context,
  before: StoredGame | undefined,
  after: After,
): Promise<After | typeof LOST> {
  if (!after) return !before || (await items.delete(context, before)) ? after : LOST;
  if (isGame(before) && isGame(after) && isMoveBetweenTwo(before, after)) {
    return writeMove(context, toItem(before), toItem(after)) as Promise<After | typeof LOST>;
  }
  const item = isGame(after) ? toItem(after) : ({ ...after, format: isPending(after) ? 2 : 1 } as AnyItem);
  const isWritten = before
    ? await replaceAsRead(context, item, before)
    : await items.put(context, item, isAtMost('expires', Math.floor(context.now() / SECOND)));
  return isWritten ? after : LOST;
}

/**
 * The version stays the same, since players see no change. If another write comes first, the mark remains, and the game
 * is settled again later.
 */
export async function clearOwedMark(context: Context, record: GameRecord): Promise<void> {
  await items.swap(context, toItem({ ...record, owedSince: undefined, milestone: undefined }), record);
}

/** Erases an expired game now. DynamoDB's TTL would take days to reach it. */
export async function eraseIfExpired(context: Context, id: string): Promise<void> {
  const item = await items.get(context, id);
  if (item && hasExpired(item, context.now())) await items.delete(context, item);
}

/** The games in which a player has this seat, in order of creation. */
export const gamesOf = (context: Context, seat: Seat, range: IndexRange): AsyncIterable<IndexRow> =>
  queryIndex(context, 'Games', `BySeat${seat}`, range);

/** The ids of the games that are marked as owed, or were a moment ago. */
export async function* owedGames(context: Context): AsyncGenerator<string> {
  for (const partition of OWED_SHARDS) {
    for await (const { id } of queryIndex(context, 'Games', 'Owed', { partition })) yield id;
  }
}

/** Leaves out any item that cannot be parsed. One damaged item would otherwise stop a pass over many games for good. */
function undamaged(context: Context, found: Iterable<AnyItem>): GameRecord[] {
  return [...found].flatMap((item) => {
    try {
      return [unlessExpired(item, context.now())].filter(isGame);
    } catch {
      context.log('WARN', 'Damaged game passed over', { gameId: item.id });
      return [];
    }
  });
}

export const readUndamagedGames = async (context: Context, ids: readonly string[]): Promise<GameRecord[]> =>
  undamaged(context, (await items.getMany(context, ids)).values());

/** One step of a pass over every game. */
export async function scanGames(context: Context, after: string | undefined, size: number) {
  const page = await items.scanPage(context, after, size);
  return { records: undamaged(context, page.items), next: page.next };
}
