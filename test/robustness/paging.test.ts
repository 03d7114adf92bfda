import { BatchGetCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { take } from '../../functions/platform/iteration.ts';
import { createServices } from '../../functions/platform/services.ts';
import { Collection } from '../../functions/platform/storage/collection.ts';
import { queryIndex } from '../../functions/platform/storage/indexes.ts';
import { LOCAL_AWS } from '../../local/tables.ts';

// What DynamoDB does under load, and its stand-ins never do.
const transport = { handle: () => expect.fail('A call got past the mock.') };
const context = createServices({ PLAYERS_TABLE: 'Players', GAMES_TABLE: 'Games' }, { aws: LOCAL_AWS, transport });
const dynamodb = mockClient(context.dynamodb);
const players = new Collection('player');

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
  expect([...(await players.getMany(context, ids)).keys()].sort()).toEqual(ids.slice(0, 150).sort());
});

it('gives a 503, and not a partial answer, when keys stay unprocessed', async () => {
  dynamodb.on(BatchGetCommand).resolves({ UnprocessedKeys: { Players: { Keys: [{ id: 'a' }] } } });
  await expect(players.getMany(context, ['a'])).rejects.toMatchObject({ code: 'unavailable' });
});

it('follows short and empty query pages', async () => {
  const pages = {
    start: { Items: [{ id: 'a' }], LastEvaluatedKey: { id: 'one' } },
    one: { Items: [], LastEvaluatedKey: { id: 'two' } },
    two: { Items: [{ id: 'b' }] },
  };
  dynamodb.on(QueryCommand).callsFake(async ({ ExclusiveStartKey }) => pages[ExclusiveStartKey?.id ?? 'start']);
  expect(await take(queryIndex(context, 'Games', 'Owed', { partition: '0' }), 5)).toMatchObject([
    { id: 'a' },
    { id: 'b' },
  ]);
});
