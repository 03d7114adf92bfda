import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { ownTurnMs } from '../../clients/sdk/heartbeat.ts';
import { BattleshipClient } from '../../clients/sdk/index.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const duel = (version, fields?) => ({ id: 'watched', mode: 'duel', version, ...fields });

/** A watch with the default timings, on a server that the test speaks for. It notes the second of each ping and fetch. */
async function watching({ ready = true, serverAheadMs = 0, heartbeatMs } = {}) {
  vi.setSystemTime(Math.ceil(Date.now() / 1000) * 1000);
  const start = Date.now();
  const second = () => (Date.now() - start) / 1000;
  const seen = { pings: [], fetches: [], closes: [], connections: [] };
  let [socket, shotGame] = [];
  class FakeSocket extends EventTarget {
    constructor() {
      super();
      socket = this;
    }
    send(data) {
      if (data.includes('ping')) seen.pings.push(second());
    }
    close() {
      seen.closes.push(second());
    }
  }
  async function answer({ url }) {
    const headers = { date: new Date(Date.now() + serverAheadMs).toUTCString() };
    if (url.endsWith('tickets')) return Response.json({ url: 'ws://unused', socketId: 'socket' }, { headers });
    if (url.endsWith('shots')) return Response.json({ result: 'miss', game: shotGame }, { headers });
    seen.fetches.push(second());
    return new Response(null, { status: 304, headers });
  }
  const client = new BattleshipClient({ url: 'http://unused', WebSocket: FakeSocket, fetch: answer });
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const options = { signal: stop.signal, heartbeatMs, onConnection: (connection) => seen.connections.push(connection) };
  void (async () => {
    for await (const _game of client.watch(duel(1), options));
  })();

  const until = (at) => vi.advanceTimersByTimeAsync(start + at * 1000 - Date.now());
  /** The messages arrive together, before the watch can act on the first. */
  async function hear(at, ...messages) {
    await until(at);
    for (const message of messages)
      socket.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
    await until(at);
  }
  async function ownShot(at, game) {
    await until(at);
    shotGame = game;
    await client.fire(game, { row: 0, col: 0 });
  }
  await until(0);
  socket.dispatchEvent(new Event('open'));
  if (ready) {
    await hear(0, { type: 'ready' });
    seen.fetches.length = 0;
  }
  return { ...seen, until, hear, ownShot };
}

const push = (game) => ({ type: 'game', game });

it('a push puts off the ping and the fetch', async () => {
  const watch = await watching();
  await watch.hear(50, push(duel(2)));
  await watch.hear(100, push(duel(3)));
  await watch.until(164);
  expect(watch).toMatchObject({ pings: [160], fetches: [160], connections: ['polling', 'live'] });
});

it.each([
  ['a push about another game', push(duel(2, { id: 'other' }))],
  ['a push of a version that is not newer', push(duel(1))],
  ['a message of an unknown type', { type: 'later' }],
])('%s puts off only the ping', async (_name, message) => {
  const watch = await watching();
  await watch.hear(50, message);
  await watch.until(114);
  expect(watch).toMatchObject({ pings: [110], fetches: [60] });
});

it("the answer to one's own shot puts off only the fetch", async () => {
  const watch = await watching();
  await watch.ownShot(50, duel(2));
  await watch.hear(61, { type: 'pong' });
  await watch.until(114);
  expect(watch).toMatchObject({ pings: [60], fetches: [110] });
});

it('a push will do for a pong', async () => {
  const watch = await watching();
  await watch.hear(64, push(duel(2)));
  await watch.until(129);
  expect(watch).toMatchObject({ pings: [60, 124], closes: [129] });
});

it('a push will not do for ready', async () => {
  const watch = await watching({ ready: false });
  await watch.hear(5, push(duel(2)));
  await watch.until(10);
  expect(watch.closes).toEqual([10]);
});

it('a watch fetches once, when its socket is ready, and a push does not put that off', async () => {
  const watch = await watching({ ready: false });
  await watch.hear(1, { type: 'ready' }, push(duel(2)));
  expect(watch).toMatchObject({ fetches: [1], connections: ['polling', 'live'] });
});

it('a socket that is slow to open delays the first fetch by one poll at most', async () => {
  const watch = await watching({ ready: false });
  await watch.hear(3, { type: 'ready' });
  expect(watch).toMatchObject({ fetches: [2, 3], connections: ['polling', 'live'] });
});

it.each([0, 120, -120])('the fetches at and after a deadline go by a server that is %i s ahead', async (seconds) => {
  const watch = await watching({ serverAheadMs: seconds * 1000 });
  const deadline = new Date(Date.now() + (seconds + 30) * 1000).toISOString();
  await watch.hear(20, push(duel(2, { deadline })));
  await watch.until(33);
  expect([watch.fetches[0], watch.fetches.at(-1)]).toEqual([30.25, 32.25].map((at) => expect.closeTo(at, -0.1)));
});

it("one's own shot does not put off a poll", async () => {
  const watch = await watching({ ready: false });
  await watch.ownShot(1, duel(2));
  await watch.until(4);
  expect(watch.fetches).toEqual([2, 4]);
});

const turnOf = (turn, version, turnSeconds = 60) => duel(version, { turn, rules: { turnSeconds } });

it.each([
  [5, 1.25, 2.5],
  [20, 5, 10],
  [60, 25, 30],
  [100, 45, 50],
  [300, 50, 55],
])(
  "on a clock of %i s, a dead socket is pinged %d s into the opponent's turn and closed at %d s",
  async (turnSeconds, ping, close) => {
    const watch = await watching();
    await watch.ownShot(10, turnOf('opponent', 2, turnSeconds));
    await watch.until(10 + close);
    expect(watch).toMatchObject({ pings: [10 + ping], closes: [10 + close] });
  },
);

it('turns of under 25 s on a clock of 60 s cost no ping and no fetch', async () => {
  const watch = await watching();
  for (let round = 0; round < 5; round++) {
    await watch.ownShot(48 * round + 24, turnOf('opponent', 2 * round + 2));
    await watch.hear(48 * round + 48, push(turnOf('you', 2 * round + 3)));
  }
  expect(watch).toMatchObject({ pings: [], fetches: [], closes: [] });
});

it("the player's own turn brings no ping forward", async () => {
  const watch = await watching();
  await watch.hear(10, push(turnOf('you', 2)));
  await watch.until(70);
  expect(watch.pings).toEqual([70]);
});

it("any message during the opponent's turn starts the 25 s again", async () => {
  const watch = await watching();
  await watch.ownShot(0, turnOf('opponent', 2));
  await watch.hear(20, { type: 'later' });
  await watch.until(50);
  expect(watch).toMatchObject({ pings: [45], closes: [50] });
});

it.each([
  [3_000, 'opponent', [1.25]],
  [3_000, 'you', [3]],
  [120_000, 'opponent', [50]],
  [1e9, 'opponent', []],
])('with a heartbeatMs of %i, on the turn of %s, the pings are at %j', async (heartbeatMs, turn, pings) => {
  const watch = await watching({ heartbeatMs });
  await watch.ownShot(0, turnOf(turn, 2));
  await watch.until(pings[0] ?? 600);
  expect(watch.pings).toEqual(pings);
});

it.each([
  ['less than a turn', { you: 20_000, opponent: 600_000 }, 5, 10],
  ['more than a turn', { you: 600_000, opponent: 20_000 }, 25, 30],
  ['almost nothing', { you: 1, opponent: 600_000 }, 2.5, 5],
])("with %s on the player's chess clock, a dead socket is found in time", async (_title, clocks, ping, close) => {
  const watch = await watching();
  const rules = { turnSeconds: 60, clock: { seconds: 600, increment: 0 } };
  await watch.ownShot(0, duel(2, { turn: 'opponent', rules, clocks }));
  await watch.until(close);
  expect(watch).toMatchObject({ pings: [ping], closes: [close] });
});

it('an inbox item, which has no clocks, is taken to have a full one', () => {
  expect(ownTurnMs({ turnSeconds: 3_600, clock: { seconds: 90, increment: 2 } }, undefined)).toBe(90_000);
});
