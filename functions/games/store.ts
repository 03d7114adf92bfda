import { isDeepStrictEqual } from 'node:util';
import { isId, shardOf } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Versioned } from '../platform/storage/collection.ts';
import { allOf, equals, isAtMost } from '../platform/storage/conditions.ts';
import { type IndexRange, type IndexRow, queryIndex } from '../platform/storage/indexes.ts';
import { fromSortable, hasExpired, SECOND, toSortable, toTtl } from '../platform/time.ts';
import { RECEIPT_DIGITS, type Receipt } from './call.ts';
import { type GameRecord, isGame, KEPT_MS, type Occupant, type Stub } from './record.ts';
import { packState, unpackState } from './state-codec.ts';

/** The Owed index's partitions. Part of the stored format. */
const OWED_SHARDS = ['0', '1', '2', '3'];

type SeatAttributes<N extends 0 | 1> = Partial<
  Record<`${'player' | 'saved'}${N}`, string> & Record<`calls${N}`, Uint8Array>
>;

/** `savedN` is present once that player has saved, and holds their label. */
interface GameItem extends Versioned, SeatAttributes<0>, SeatAttributes<1> {
  /** The time of creation and the start of the id: the indexes' sort key. */
  readonly order: string;
  readonly updated: number;
  readonly state: string;
  readonly origin: Receipt;
  readonly invite?: string | undefined;
  readonly rematch?: string | undefined;
  readonly failedOffers?: number | undefined;
  readonly after?: string | undefined;
  readonly owed?: string | undefined;
  readonly owedSince?: number | undefined;
}

const games = new Collection<GameItem | Stub>({ table: 'Games', format: 2 });
const gameItems = games as Collection<GameItem>;

const packCalls = (occupant?: Occupant) =>
  occupant?.calls.length ? Buffer.from(occupant.calls.join(''), 'hex') : undefined;
const packSaved = (occupant?: Occupant) => (occupant?.saved ? (occupant.label ?? '') : undefined);
const EACH_RECEIPT = new RegExp(`.{${RECEIPT_DIGITS}}`, 'g');

function unpackOccupant(playerId: string, calls: Uint8Array = Uint8Array.of(), saved?: string): Occupant {
  const receipts = Buffer.from(calls).toString('hex').match(EACH_RECEIPT) ?? [];
  return { playerId, saved: saved !== undefined, label: saved || undefined, calls: receipts };
}

function toItem(record: GameRecord): GameItem {
  const { id, seats, owedSince } = record;
  const isOwed = owedSince !== undefined;
  return {
    id,
    version: record.version,
    order: toSortable(record.createdAt) + id.slice(0, 8),
    updated: record.updatedAt,
    expires: isOwed || seats.some((occupant) => occupant?.saved) ? undefined : toTtl(record.updatedAt + KEPT_MS),
    state: packState(record.game),
    origin: record.origin,
    player0: seats[0].playerId,
    calls0: packCalls(seats[0]),
    saved0: packSaved(seats[0]),
    player1: seats[1]?.playerId,
    calls1: packCalls(seats[1]),
    saved1: packSaved(seats[1]),
    invite: record.invite,
    rematch: record.rematchId,
    failedOffers: record.failedOffers,
    after: record.rematchOf,
    owed: isOwed ? OWED_SHARDS[shardOf(id, OWED_SHARDS.length)] : undefined,
    owedSince,
    format: record.failedOffers || ('abortReason' in record.game && record.game.abortReason) ? 2 : 1,
  };
}

function fromItem(item: GameItem | Stub | undefined, now: number): GameRecord | Stub | undefined {
  if (!item || hasExpired(item, now)) return undefined;
  if (!('state' in item)) return item;
  const host = unpackOccupant(item.player0 as string, item.calls0, item.saved0);
  return {
    id: item.id,
    version: item.version,
    createdAt: fromSortable(item.order),
    updatedAt: item.updated,
    game: unpackState(item.state),
    seats: item.player1 ? [host, unpackOccupant(item.player1, item.calls1, item.saved1)] : [host],
    origin: item.origin,
    invite: item.invite,
    rematchId: item.rematch,
    failedOffers: item.failedOffers,
    rematchOf: item.after,
    owedSince: item.owedSince,
  };
}

export async function loadStored(context: Context, id: string): Promise<GameRecord | Stub | undefined> {
  return isId(id) ? fromItem(await games.get(context, id), context.now()) : undefined;
}

/** May lag a moment. */
export async function loadGames(context: Context, ids: readonly string[]): Promise<Map<string, GameRecord>> {
  const items = await games.getMany(context, ids, { consistent: false });
  const records = [...items.values()].map((item) => fromItem(item, context.now())).filter(isGame);
  return new Map(records.map((record) => [record.id, record]));
}

/** Writes over the version that was read or, with none, only where nothing lives. False when another write came first. */
export function store(
  context: Context,
  next: GameRecord | Stub,
  read: GameRecord | Stub | undefined,
): Promise<boolean> {
  const item = isGame(next) ? toItem(next) : { ...next, format: 1 };
  if (read) return games.swap(context, item, read);
  return games.put(context, item, isAtMost('expires', Math.floor(context.now() / SECOND)));
}

/** Writes only what a move changed, so that the opponent's saves in the meantime neither stop it nor are lost. */
export async function storeMove(context: Context, next: GameRecord, read: GameRecord): Promise<GameRecord | undefined> {
  const [before, after] = [toItem(read), toItem(next)];
  const changed = (Object.keys(after) as (keyof GameItem)[]).filter(
    (name) => name === 'state' || (name !== 'version' && !isDeepStrictEqual(before[name], after[name])),
  );
  const checked = changed.filter((name) => name !== 'updated' && name !== 'format');
  const stored = await gameItems.update(context, read.id, {
    set: Object.fromEntries(changed.map((name) => [name, after[name]])),
    addOneTo: 'version',
    condition: allOf(...checked.map((name) => equals<GameItem>(name, before[name]))),
  });
  return stored && (fromItem(stored, 0) as GameRecord);
}

/** Erases whatever lies at an id, even if it has expired. False when another write came first. */
export async function erase(context: Context, id: string, read: Versioned | undefined): Promise<boolean> {
  const item = read ?? (await games.get(context, id));
  return !item || games.delete(context, item);
}

/** A player's games: a list for each seat, in order of creation. */
export const gamesOf = (context: Context, range: IndexRange): AsyncIterable<IndexRow>[] =>
  (['BySeat0', 'BySeat1'] as const).map((index) => queryIndex(context, 'Games', index, range));

/** The games that owe a score: a list for each shard. */
export const owedGames = (context: Context): AsyncIterable<IndexRow>[] =>
  OWED_SHARDS.map((partition) => queryIndex(context, 'Games', 'Owed', { partition }));
