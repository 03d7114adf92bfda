import { once } from 'node:events';
import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { unmarshall } from '@aws-sdk/util-dynamodb';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { TABLE_NAMES, tableName } from '../../functions/platform/storage/tables.ts';
import { blocksBy } from '../../functions/players/blocks.ts';
// Items as the first release stored them, and what it answered. Never edit this file: add one for a new format.
import fixture from '../fixtures/format-1.json' with { type: 'json' };
import { outcomeOf } from '../support/api.ts';
import { startBackend } from '../support/backend.ts';
import { finish } from '../support/play.ts';

const { tokens, ids } = fixture;
const NEWER = 99;
const ANYONE = { mode: 'duel', opponent: 'anyone' };

async function restore(isNewer = (_table, _item) => false) {
  const backend = await startBackend({ tablePrefix: 'restored', rateLimits: { ...DEFAULT_RATE_LIMITS, signUps: 5 } });
  onTestFinished(backend.close);
  backend.clock.time = fixture.now;
  const newer = [];
  for (const table of TABLE_NAMES) {
    for (const item of fixture[table] ?? []) {
      const Item = unmarshall(
        JSON.parse(JSON.stringify(item), (key, value) => (key === 'B' ? Buffer.from(value, 'base64') : value)),
      );
      const put = { TableName: `restored-${table}`, Item };
      if (isNewer(table, item)) newer.push(Object.assign(put, { Item: { ...Item, format: NEWER } }));
      await backend.services.dynamodb.send(new PutCommand(put));
    }
  }
  return {
    backend,
    newer,
    ...Object.fromEntries(Object.entries(tokens).map(([who, token]) => [who, backend.as(token)])),
  };
}

describe('format 1', () => {
  it('gives the answers that it gave when it was stored', async () => {
    const players = await restore();
    for (const { who, path, body } of fixture.answers) expect(await players[who].ok('GET', path)).toMatchObject(body);
  });

  it('remembers idempotency keys', async () => {
    const { ada, bob } = await restore();
    expect((await ada.ok('POST', '/v1/games', { mode: 'ten-shot' }, { key: 'create' })).id).toBe(ids.tenShot);
    await ada.ok('POST', `/v1/games/${ids.tenShot}/shots`, { row: 0, col: 0 }, { key: 'shot' });
    await ada.ok('DELETE', `/v1/games/${ids.deleted}`, undefined, { key: 'delete' });
    expect((await bob.ok('POST', '/v1/games', ANYONE, { key: 'match' })).id).toBe(ids.matched);
  });

  it('carries on with games, invites, waits, tickets, limits and new tokens', async () => {
    const { backend, ada, next, gone } = await restore();
    expect((await ada.act({ id: ids.tenShot }, 'shots', { row: 1, col: 1 })).game.shotsLeft).toBe(8);
    expect((await next.ok('POST', '/v1/games/join', { invite: fixture.invite })).status).toBe('placing');
    await backend.sweep();
    expect((await ada.create(ANYONE)).id).toBe(ids.waiting);
    const socket = new WebSocket(`${backend.url}/live${fixture.ticket}`);
    await once(socket, 'open');
    socket.terminate();
    expect(outcomeOf(await gone.call('GET', '/v1/players/me'))).toBe('401 unauthorized');
    expect(outcomeOf(await gone.call('POST', '/v1/players', { name: 'Sixth' }))).toBe('429 rate-limited');
  });

  it('posts the score that was owed, keeps the ban, and takes a better game', async () => {
    const { backend, ada, banned } = await restore();
    await backend.sweep();
    for (const player of [ada, banned]) await finish(backend, player, [1, 2, 3]);
    const { items } = await ada.ok('GET', '/v1/leaderboards/ten-shot');
    expect(items.map(({ player, score }) => `${player.name} ${score}`)).toEqual(['Ada 24', 'Late 2']);
    await backend.expectCountsRight();
  });
});

describe('an item in a newer format is refused and never overwritten', () => {
  const withId =
    (start) =>
    (_table, { id }) =>
      id.S.startsWith(start);

  it.each([
    ['a player', (table) => table === 'Players', ['PATCH', '/v1/players/me', { name: 'New' }]],
    ['a game', withId(ids.tenShot), ['POST', `/v1/games/${ids.tenShot}/save`]],
    ['a game, made again', withId(ids.tenShot), ['POST', '/v1/games', { mode: 'ten-shot' }, { key: 'create' }]],
    ['a deleted game', withId(ids.deleted), ['DELETE', `/v1/games/${ids.deleted}`]],
    ['a tally', withId('tally#'), ['GET', '/v1/leaderboards/ten-shot']],
    ['an entry', withId('entry#'), ['GET', `/v1/leaderboards/ten-shot/players/${tokens.ada.split('.')[0]}`]],
    ['an invite', withId('invite#'), ['POST', '/v1/games/join', { invite: fixture.invite }]],
    ['a counter', withId('rate#'), ['POST', '/v1/players', { name: 'New' }]],
  ])('%s', async (_title, isNewer, request) => {
    const { backend, ada, newer } = await restore(isNewer);
    const answer = await ada.call(...request);
    expect([outcomeOf(answer), answer.body.detail]).toEqual([
      '503 unavailable',
      expect.stringContaining('newer release'),
    ]);
    await backend.sweep();
    for (const { TableName, Item } of newer) {
      const stored = await backend.services.dynamodb.send(new GetCommand({ TableName, Key: { id: Item.id } }));
      expect([stored.Item.format, stored.Item.version, stored.Item.count]).toEqual([
        Item.format,
        Item.version,
        Item.count,
      ]);
    }
  });
});

describe('a row of Lists in a newer format', () => {
  async function withNewerRows(prefix, makeRows) {
    const backend = await startBackend();
    onTestFinished(backend.close);
    const [ada, bob] = [await backend.signUp(), await backend.signUp()];
    await makeRows(ada, bob);
    const rows = async () => (await backend.dump('Lists')).filter(({ list }) => list.startsWith(prefix));
    const newer = (await rows()).map((row) => ({ ...row, format: NEWER }));
    expect(newer).not.toEqual([]);
    for (const Item of newer)
      await backend.services.dynamodb.send(new PutCommand({ TableName: tableName(backend.services, 'Lists'), Item }));
    return { backend, ada, bob, expectKept: async () => expect(await rows()).toEqual(expect.arrayContaining(newer)) };
  }

  it('is refused, and never overwritten or removed', async () => {
    const blockPath = ({ id }) => `/v1/players/me/blocks/${id}`;
    const { backend, ada, bob, expectKept } = await withNewerRows('blocks#', (ada, bob) =>
      ada.ok('PUT', blockPath(bob)),
    );
    for (const answer of [
      await ada.call('GET', '/v1/players/me/blocks'),
      await ada.call('DELETE', blockPath(bob)),
      await bob.call('POST', '/v1/games', { mode: 'duel', opponent: 'friend', playerId: ada.id }),
    ])
      expect([answer.status, answer.body.detail]).toEqual([503, expect.stringContaining('newer release')]);
    for (const attempt of [
      (context) => blocksBy(ada.id).get(context, bob.id),
      (context) => blocksBy(ada.id).add(context, { id: bob.id, blockedAt: 0 }),
    ])
      await expect(backend.inContext(attempt)).rejects.toThrow('newer release');
    await expectKept();
  });

  it('does not keep other players from meeting, when it is in the pool', async () => {
    const { backend, bob, expectKept } = await withNewerRows('waiting#', (ada) => ada.create(ANYONE));
    backend.clock.time += 30_000;
    const { id } = await bob.create(ANYONE);
    backend.clock.time += 3_000;
    expect((await (await backend.signUp()).create(ANYONE)).id).toBe(id);
    await expectKept();
  });
});

it('a game is stored in format 1, which a rollback can read, until it holds something newer', async () => {
  const { backend, ada } = await restore();
  const game = await ada.create({ mode: 'duel', opponent: 'computer' });
  const format = async () => (await backend.dump('Games')).find(({ id }) => id === game.id).format;
  await ada.act(game, 'fleet', { random: true });
  expect(await format()).toBe(1);
  await ada.act(game, 'resign');
  expect(await format()).toBe(2);
});
