// Small JSON values that a player, or the deployer's server, keeps with an account.
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { ME } from './players.ts';
import type { RouteTable } from './route.ts';
import { described, named, without } from './schema.ts';

function flawInValue(value: unknown): string | undefined {
  if (value === undefined) return 'is missing';
  let areNumbersFinite = true;
  const json = JSON.stringify(value, (_name, inner) => {
    if (typeof inner === 'number') areNumbersFinite &&= Number.isFinite(inner);
    return inner;
  });
  if (!areNumbersFinite) return 'has a number that JSON cannot hold';
  return Buffer.byteLength(json) > LIMITS.dataBytes ? `must be at most ${LIMITS.dataBytes} bytes of JSON` : undefined;
}

export const dataValue = () =>
  described(z.unknown().check(without(flawInValue)), `Any JSON, of up to ${LIMITS.dataBytes} bytes. Null is kept.`);

export const dataItemFields = () => ({
  key: described(z.string(), 'A key that begins with `server.` is written by the server alone.'),
  value: described(z.unknown(), 'Any JSON.'),
  version: described(z.int(), 'Is 1 for a new key, and grows with every write.'),
  public: described(z.boolean(), "Whether the value is in the player's profile."),
  etag: described(z.string(), 'The same as the ETag header. Send it as If-Match.'),
});

export const DataItem = named('DataItem', () => z.object(dataItemFields()));
export type DataItem = z.infer<typeof DataItem>;

export const DataList = named('DataList', () =>
  z.object({ items: described(z.array(DataItem), 'Every item, in order of key.') }),
);

/** The most read units that one writer's items for one player can take. */
export const DATA_READ_UNITS = Math.ceil((LIMITS.dataKeys * (LIMITS.dataBytes + 300)) / 4096);

const ITEM = `${ME}/data/{key}`;

export const DATA_ROUTES = {
  listData: {
    method: 'GET',
    path: `${ME}/data`,
    summary: "List the caller's data",
    whileSuspended: true,
    answer: DataList,
    readUnits: () => 2 * DATA_READ_UNITS,
    cache: 'private, no-cache',
  },
  getData: {
    method: 'GET',
    path: ITEM,
    summary: "Get one item of the caller's data",
    whileSuspended: true,
    answer: DataItem,
    readUnits: () => 3,
    cache: 'private, no-cache',
  },
  putData: {
    method: 'PUT',
    path: ITEM,
    summary: "Write one item of the caller's data",
    limit: 'changes',
    body: named('DataRequest', () => z.strictObject({ value: dataValue() })),
    holdsAnyJson: true,
    answer: DataItem,
    keyed: true,
    conditional: true,
    errors: ['forbidden', 'limit-reached'],
  },
  deleteData: {
    method: 'DELETE',
    path: ITEM,
    summary: "Delete one item of the caller's data",
    limit: 'changes',
    conditional: true,
    errors: ['forbidden'],
  },
} as const satisfies RouteTable;
