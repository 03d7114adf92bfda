// A player's data is kept in Lists, because their own item is read for every shot of a duel and must stay small. The
// player's keys and the server's are in separate lists, so that each has its own limit.
import { LIMITS } from '../contract/limits.ts';
import type { DataItem } from '../contract/player-data.ts';
import { Problem } from '../contract/problems.ts';
import { type Call, isRepeat } from '../games/call.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { newId } from '../platform/crypto.ts';
import type { Preconditions } from '../platform/http/input.ts';
import { allFinish, take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { clear } from '../platform/storage/drain.ts';
import { List } from '../platform/storage/list.ts';
import { invalid } from '../platform/validation.ts';

/** Its id is the key. */
interface DataRow extends Versioned {
  /** The value is stored as text, because DynamoDB cannot hold every number or every depth that JSON can. */
  readonly json: string;
  readonly isPublic?: true | undefined;
  /** A random value that changes with each write. The version would not do, since it starts again after a deletion. */
  readonly stamp: string;
  /** The latest calls that wrote the row, so that a retry is neither taken for a stale write nor written over a later one. */
  readonly receipts: readonly string[];
}

const RECEIPTS_KEPT = 8;

export interface DataAddress {
  readonly playerId: string;
  readonly key: string;
}

/** Any case counts, so that a player cannot make a key that looks like the server's. */
export const isServerKey = (key: string): boolean => /^server\./i.test(key);

const ownList = (playerId: string) => new List<DataRow>('playerData', playerId);
const serverList = (playerId: string) => new List<DataRow>('playerData', `${playerId}#server`);

function listFor({ playerId, key }: DataAddress): List<DataRow> {
  if (!/^[A-Za-z\d][\w.-]{0,63}$/.test(key))
    throw invalid('A key is a letter or a digit, and then up to 63 letters, digits, dots, - or _.');
  return isServerKey(key) ? serverList(playerId) : ownList(playerId);
}

const allRows = (context: Context, list: List<DataRow>, { consistent = true } = {}) =>
  take(list.rows(context, { consistent }), Number.POSITIVE_INFINITY);

const show = ({ id, json, version, isPublic, stamp }: DataRow): DataItem => ({
  key: id,
  value: JSON.parse(json),
  version,
  public: !!isPublic,
  etag: `"${stamp}"`,
});

export async function listData(context: Context, playerId: string): Promise<DataItem[]> {
  const lists = await Promise.all([ownList(playerId), serverList(playerId)].map((list) => allRows(context, list)));
  return lists
    .flat()
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(show);
}

/** What anyone may see, by key. */
export async function publicData(context: Context, playerId: string): Promise<Record<string, unknown>> {
  const rows = await allRows(context, serverList(playerId), { consistent: false });
  return Object.fromEntries(rows.filter(({ isPublic }) => isPublic).map(({ id, json }) => [id, JSON.parse(json)]));
}

export async function getData(context: Context, address: DataAddress): Promise<DataItem> {
  const row = await listFor(address).get(context, address.key, { consistent: true });
  if (!row) throw new Problem('not-found', 'There is no item with this key.');
  return show(row);
}

/** A tag may be the item's ETag, its version, or `*` for any item. */
function refuseStaleWrite(row: DataRow | undefined, { ifMatch, ifNoneMatch }: Preconditions): void {
  const fits = (tags: readonly string[]) =>
    !!row && tags.some((tag) => ['*', row.stamp, `${row.version}`].includes(tag));
  if ((!ifMatch || fits(ifMatch)) && !(ifNoneMatch && fits(ifNoneMatch))) return;
  const state = row ? `is at version ${row.version}` : 'does not exist';
  throw new Problem('precondition-failed', `The item ${state}. Read it again, and make your change to that.`);
}

const publicBytes = (rows: readonly DataRow[]): number =>
  rows.reduce((bytes, { json, isPublic }) => bytes + (isPublic ? Buffer.byteLength(json) : 0), 0);

function refuseOverLimit(rows: readonly DataRow[]): void {
  if (rows.length > LIMITS.dataKeys)
    throw new Problem('limit-reached', `A player has up to ${LIMITS.dataKeys} such keys. Delete one first.`);
  if (publicBytes(rows) > LIMITS.publicDataBytes)
    throw new Problem('limit-reached', `A player's public values may total ${LIMITS.publicDataBytes} bytes of JSON.`);
}

export interface DataWrite extends Preconditions {
  readonly value: unknown;
  readonly isPublic?: boolean | undefined;
  readonly call: Call;
}

export function putData(context: Context, address: DataAddress, write: DataWrite): Promise<DataItem> {
  const [list, { key }] = [listFor(address), address];
  if (write.isPublic && !isServerKey(key)) throw invalid('Only a key that begins with "server." can be public.');
  const content = { json: JSON.stringify(write.value), isPublic: write.isPublic || undefined } as const;

  /** Resolves to the row once it is stored, by this attempt or by an earlier one of the same call. */
  async function store(): Promise<DataRow | typeof LOST> {
    const before = await list.get(context, key, { consistent: true });
    if (before && isRepeat(write.call, before.receipts)) return before;
    refuseStaleWrite(before, write);
    const row = {
      id: key,
      version: (before?.version ?? 0) + 1,
      ...content,
      stamp: newId(),
      receipts: [...(before?.receipts ?? []), write.call.receipt].slice(-RECEIPTS_KEPT),
    };
    // A row at its first version may be about to give its key up, below. It is written over only once it is seen to fit.
    if (row.version <= 2 || row.isPublic)
      refuseOverLimit([...(await allRows(context, list)).filter(({ id }) => id !== key), row]);
    return (await list.add(context, row, equals('stamp', before?.stamp))) ? row : LOST;
  }

  return untilWon(async () => {
    const row = await store();
    if (row === LOST) return LOST;
    // Several calls may each have taken the last free key. Each that finds too many gives its key up, and starts again.
    if (row.version > 1 || (await allRows(context, list)).length <= LIMITS.dataKeys) return show(row);
    await list.remove(context, key, equals('stamp', row.stamp));
    return LOST;
  });
}

/** Deleting a key that does not exist is no error, even with If-Match, so that a deletion is safe to retry. Resolves to whether it existed. */
export function deleteData(context: Context, address: DataAddress, preconditions: Preconditions): Promise<boolean> {
  const list = listFor(address);
  return untilWon(async () => {
    const row = await list.get(context, address.key, { consistent: true });
    if (!row) return false;
    refuseStaleWrite(row, preconditions);
    return (await list.remove(context, row.id, equals('stamp', row.stamp))) ? true : LOST;
  });
}

/** Resolves to false if time ran short. */
export const eraseData = (context: Context, playerId: string): Promise<boolean> =>
  allFinish([clear(context, ownList(playerId)), clear(context, serverList(playerId))]);
