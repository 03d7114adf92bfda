import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { DAY, HOUR, SECOND } from '../../functions/platform/time.ts';
import { startTestServer } from '../../local/testing.ts';
import { caller, outcomeOf, signUp } from '../support/api.ts';
import { expectDocumentedEvent } from '../support/contract.ts';
import { openSocket, playOut, startedDuel } from '../support/play.ts';

const NOW = '2031-03-04T05:06:07.000Z';
const later = (ms) => new Date(Date.parse(NOW) + ms).toISOString();

async function start(options = { now: NOW }) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  const transport = (target, init) => fetch(server.url + target, init);
  const types = () => server.events.map((event) => expectDocumentedEvent(event) && event['detail-type']);
  return { ...server, types, anyone: caller(transport), signUp: (name?) => signUp(transport, name) };
}

it('two servers share no data, clock, events or config', async () => {
  const [one, two] = await Promise.all([start({ now: NOW, config: { rateLimits: { signUps: 1 } } }), start()]);
  const ada = await one.signUp();
  const signUpAt = async (server) => outcomeOf(await server.anyone.call('POST', '/v1/players', { name: 'Bob' }));
  expect([await two.admin.find('Ada'), two.events]).toEqual([[], []]);
  expect([await signUpAt(one), await signUpAt(two), await signUpAt(two)]).toEqual(['429 rate-limited', 201, 201]);
  await one.advance(HOUR);
  expect([one.now().toISOString(), two.now().toISOString(), await signUpAt(one)]).toEqual([later(HOUR), NOW, 201]);
  await two.close();
  expect(await one.admin.find('Ada')).toMatchObject([{ id: ada.id }]);
});

describe('events', () => {
  it("are there once a call or an admin's operation is answered, with the server's time", async () => {
    const server = await start();
    const { id } = await server.signUp();
    expect(server.events[0]).toMatchObject({ 'detail-type': 'player.created', time: '2031-03-04T05:06:07Z' });
    server.admin.close();
    await server.admin.delete(id);
    expect(server.types()).toEqual(['player.created', 'player.seen', 'player.deleted']);
  });

  it('are only of the types that the config names', async () => {
    const server = await start({ config: { events: { types: ['game.finished'] } } });
    await playOut(await server.signUp());
    expect(server.types()).toEqual(['game.finished']);
  });
});

describe('advance', () => {
  it.each([5, 60, 86_400])(
    'ends a duel with turns of %i s at its deadline, though nobody reads it',
    async (turnSeconds) => {
      const server = await start();
      const { first, game } = await startedDuel(server, { turnSeconds });
      await server.advance(turnSeconds * SECOND - 1);
      expect(server.types()).not.toContain('game.finished');
      await server.advance(1);
      expect(server.types().at(-1)).toBe('game.finished');
      expect(await first.get(game)).toMatchObject({ status: 'finished', abortReason: 'timeout' });
    },
  );

  it('by a year still ends a duel at its deadline, before the duel expires', async () => {
    const server = await start();
    const { first, game } = await startedDuel(server, { turnSeconds: 86_400 });
    await first.act(game, 'shots', { row: 0, col: 0 });
    await server.advance(365 * DAY);
    expect(server.events.find(({ detail }) => detail.endedBy).detail).toMatchObject({
      endedBy: 'timeout',
      winnerId: first.id,
      occurredAt: later(DAY),
    });
  });

  it('by a day leaves nothing due', async () => {
    const server = await start();
    const { host } = await startedDuel(server, { turnSeconds: 60 });
    const { code } = await host.ok('POST', '/v1/players/me/link-codes');
    const leaver = await server.signUp('Leaver');
    await playOut(leaver);
    await leaver.ok('DELETE', '/v1/players/me');
    await server.advance(0);
    await server.advance(DAY);
    const heard = server.types();
    expect(heard.filter((type) => type === 'game.finished')).toHaveLength(2);
    expect((await server.anyone.call('POST', '/v1/sessions', { code })).status).toBe(401);
    expect(outcomeOf(await leaver.call('GET', '/v1/players/me'))).toMatch(/^401/);
    await server.advance(0);
    expect(server.types()).toEqual(heard);
  });

  it("closes a socket at API Gateway's time limit, and no sooner", async () => {
    const server = await start();
    const { socket, closed, next } = await openSocket(await server.signUp());
    await server.advance(2 * HOUR - 1);
    socket.send('{"type":"ping"}');
    await next(({ type }) => type === 'pong');
    await server.advance(1);
    await closed;
  });

  it("is seen by the SDK's watches and by its clock", async () => {
    const server = await start();
    const { first, game } = await startedDuel(server, { turnSeconds: 86_400 });
    const client = new BattleshipClient({ url: server.url, token: first.token, WebSocket });
    const connections = [];
    const games = client.follow(game, { onConnection: (state) => connections.push(state) });
    const ending = (async () => {
      for await (const seen of games) if (seen.status === 'finished') return seen;
    })();
    await expect.poll(() => connections).toContain('live');
    await server.advance(DAY);
    expect(await ending).toMatchObject({ abortReason: 'timeout' });
    expect(Math.abs(client.now() - server.now())).toBeLessThan(HOUR);
  });

  it.each([-1, Number.NaN, Number.POSITIVE_INFINITY, '5', undefined, Date.parse(NOW)])('refuses %s', async (ms) => {
    const server = await start();
    await expect(server.advance(ms)).rejects.toThrow('advance takes a number of milliseconds from 0 to');
    expect(server.now().toISOString()).toBe(NOW);
  });

  it('stops short of the year 3000', async () => {
    await expect((await start({ now: '2999-12-31' })).advance(DAY)).rejects.toThrow('cannot reach the year 3000');
  });
});

describe('POST /_test/clock', () => {
  const post = (server, body, method = 'POST') => fetch(`${server.url}/_test/clock`, { method, body });

  it('advances the clock, and answers with the time', async () => {
    const server = await start();
    await startedDuel(server, { turnSeconds: 60 });
    expect(await (await post(server, '{"advanceSeconds": 60.5}')).json()).toEqual({ now: later(60_500) });
    expect(server.types().at(-1)).toBe('game.finished');
  });

  it('refuses a bad request, and names the cause', async () => {
    const server = await start();
    for (const body of ['', '{"advanceSeconds": -1}', '{"advanceSeconds": "1"}', '{"advanceSeconds": 1e12}']) {
      expect(await (await post(server, body)).json()).toMatchObject({
        status: 400,
        detail: expect.stringMatching(/^advanceSeconds /),
      });
    }
    expect([(await post(server, undefined, 'GET')).status, server.now().toISOString()]).toEqual([405, NOW]);
  });
});

describe('options', () => {
  it.each([new Date(NOW), Date.parse(NOW), '2031-03-04T07:06:07+02:00'])('now may be %j', async (now) => {
    const server = await start({ now });
    expect((await (await server.signUp()).create()).createdAt).toBe(NOW);
  });

  it('with no now, the clock starts at the real time and runs', async () => {
    const before = Date.now();
    const server = await start({});
    const started = server.now().getTime();
    expect([before <= started, started <= Date.now()]).toEqual([true, true]);
    await expect.poll(() => server.now().getTime()).toBeGreaterThan(started);
  });

  it('a seed decides the fleets', async () => {
    async function fleetWith(seed) {
      const { commitment } = await playOut(await (await start({ seed })).signUp());
      return commitment;
    }
    const [first, again, other] = await Promise.all([0, 0, 'other'].map(fleetWith));
    expect([first === again, first === other]).toEqual([true, false]);
  });

  it.each([
    [{ now: '2031-03-04T05:06:07' }, 'now must be'],
    [{ now: new Date(Number.NaN) }, 'now must be'],
    [{ now: 1_900_000_000 }, 'now must be'],
    [{ seed: {} }, 'seed must be'],
    [{ seed: 'x'.repeat(257) }, 'seed must be'],
    [{ config: { rateLimit: {} } }, 'config has an unknown field, "rateLimit"'],
    [{ config: { rateLimits: { signUps: -1 } } }, 'rateLimits.signUps must be at least 0'],
    [{ port: 80 }, "The options are config, now and seed, not 'port'"],
    [null, 'The options must be an object'],
  ])('%j is refused', async (options, message) => {
    await expect(startTestServer(options)).rejects.toThrow(message);
  });
});

it('closing waits for work in flight, may be repeated, and refuses later work', async () => {
  const server = await start();
  await startedDuel(server, { turnSeconds: 60 });
  await Promise.all([server.advance(DAY), server.close(), server.close()]);
  expect(server.types().at(-1)).toBe('game.finished');
  await expect(server.advance(1)).rejects.toThrow('The test server is closed.');
  await expect(server.admin.find('Host')).rejects.toThrow('The test server is closed.');
  await expect(fetch(server.url)).rejects.toThrow();
});
