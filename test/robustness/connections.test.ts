import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { startDatabase } from '../../local/database.ts';
import { startBackend } from '../support/backend.ts';

const BOARD = '/v1/leaderboards/ten-shot';

/** A TCP relay that can forget its connections, as Lambda's network does: without telling either end. */
async function startRelay(target, onForgottenUse) {
  const links = [];
  const relay = { forgottenUses: 0, links };
  const server = createServer((client) => {
    const link = { client, upstream: connect(new URL(target).port, '127.0.0.1'), isForgotten: false };
    links.push(link);
    link.upstream.on('error', () => {}).pipe(client);
    client.on('error', () => {}).on('close', () => link.upstream.destroy());
    client.on('data', (data) => {
      if (!link.isForgotten) return link.upstream.write(data);
      relay.forgottenUses++;
      onForgottenUse(client);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { client } of links) client.destroy();
    server.close();
  });
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}` });
}

/** A backend whose pool is full of connections that the relay has forgotten. */
async function afterAnIdleSpell(onForgottenUse) {
  const database = await startDatabase();
  onTestFinished(database.close);
  const relay = await startRelay(database.url, onForgottenUse);
  const backend = await startBackend({ dynamodbUrl: relay.url, transport: undefined, timeouts: TIMEOUTS });
  onTestFinished(backend.close);
  const player = await backend.signUp();
  await player.ok('GET', BOARD);
  const open = relay.links.filter(({ client }) => !client.destroyed);
  expect(open.length).toBeGreaterThan(3);
  for (const link of open) link.isForgotten = true;
  return { relay, player };
}

afterEach(() => vi.useRealTimers());

it.each([
  ['is reset', (client) => client.resetAndDestroy()],
  ['stays silent', () => {}],
])('the first request succeeds when each pooled connection %s', async (_title, onForgottenUse) => {
  const { player } = await afterAnIdleSpell(onForgottenUse);
  expect((await player.call('GET', '/v1/players/me')).status).toBe(200);
  expect((await player.call('GET', BOARD)).status).toBe(200);
});

it('after a long idle spell, no old connection is even tried', async () => {
  const { relay, player } = await afterAnIdleSpell(() => {});
  vi.setSystemTime(Date.now() + 60_000);
  expect([(await player.call('GET', BOARD)).status, relay.forgottenUses]).toEqual([200, 0]);
});

it('the end of a request leaves its connection open for the next', async () => {
  const database = await startDatabase();
  onTestFinished(database.close);
  const relay = await startRelay(database.url);
  const backend = await startBackend({ dynamodbUrl: relay.url, transport: undefined });
  onTestFinished(backend.close);
  const player = await backend.signUp();
  const game = await player.create();
  const opened = relay.links.length;
  for (let call = 0; call < 20; call++) await player.get(game);
  expect(relay.links).toHaveLength(opened);
});

it('a server that is stopped lets a request finish whose client has hung up', async () => {
  const own = await startBackend({ proxied: true });
  onTestFinished(own.close);
  const instance = await own.addInstance();
  const { token } = await own.signUp();
  const hangUp = new AbortController();
  own.proxy.intercept = async (_call, forward) => {
    hangUp.abort();
    await sleep(100);
    return forward();
  };
  const request = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: '{"mode":"practice"}' };
  await expect(fetch(`${instance.url}/v1/games`, { ...request, signal: hangUp.signal })).rejects.toThrow();
  await instance.close();
  expect(await own.dump('Games')).toHaveLength(1);
});
