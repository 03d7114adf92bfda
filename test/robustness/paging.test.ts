import { BatchGetCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { take } from '../../functions/platform/concurrency.ts';
import { Connection } from '../../functions/platform/storage/connection.ts';
import { Db } from '../../functions/platform/storage/db.ts';
import { LOCAL_AWS } from '../../local/tables.ts';

// What DynamoDB does under load, and its stand-ins never do.
const connection = new Connection({
  ...LOCAL_AWS,
  requestHandler: { handle: () => expect.fail('A call got past the mock.') },
});
const dynamodb = mockClient(connection.documents);
const db = new Db(connection, (table) => table, new AbortController().signal);

beforeEach(() => void dynamodb.reset());

it('asks again for unprocessed keys, in batches of at most 100 with no repeats', async () => {
  dynamodb.on(BatchGetCommand).callsFake(
    async ({
      RequestItems: {
        Players: { Keys },
      },
    }) => {
      expect(Keys.length).toBeLessThanOrEqual(100);
      expect(new Set(Keys.map(({ id }) => id)).size).toBe(Keys.length);
      return {
        Responses: { Players: Keys.slice(0, 70) },
        UnprocessedKeys: Keys.length > 70 ? { Players: { Keys: Keys.slice(70) } } : {},
      };
    },
  );
  const ids = Array.from({ length: 300 }, (_, index) => String(index % 150));
  expect([...(await db.getMany('Players', ids)).keys()].sort()).toEqual(ids.slice(0, 150).sort());
});

it('gives a 503, and not a partial answer, when keys stay unprocessed', async () => {
  dynamodb.on(BatchGetCommand).resolves({ UnprocessedKeys: { Players: { Keys: [{ id: 'a' }] } } });
  await expect(db.getMany('Players', ['a'])).rejects.toMatchObject({ code: 'unavailable' });
});

it('follows short and empty query pages', async () => {
  const pages = {
    start: { Items: [{ id: 'a' }], LastEvaluatedKey: { id: 'one' } },
    one: { Items: [], LastEvaluatedKey: { id: 'two' } },
    two: { Items: [{ id: 'b' }] },
  };
  dynamodb.on(QueryCommand).callsFake(async ({ ExclusiveStartKey }) => pages[ExclusiveStartKey?.id ?? 'start']);
  expect(await take(db.query('Games', 'Owed', { partition: '0' }), 5)).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});
