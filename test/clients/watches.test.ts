import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { runWatch } from '../../clients/sdk/watch.ts';
import { watchedInbox } from '../../clients/sdk/watched.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { eventually, startedDuel } from '../support/play.ts';

const backend = useBackend({ now: Date.now });
const NEVER = 3_600_000;

/** Runs a watch until the test ends. It never polls, so all that it sees comes through the socket. */
function consume(watch) {
  const stop = new AbortController();
  const seen = { values: [], connection: undefined, stop: () => stop.abort() };
  const options = { signal: stop.signal, pollMs: NEVER, onConnection: (now) => (seen.connection = now) };
  const ended = (async () => {
    for await (const value of watch(options)) seen.values.push(value);
  })();
  onTestFinished(() => stop.abort() ?? ended);
  return seen;
}

it('30 watches and the inbox use one ticket, and all recover after the server restarts', async () => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const rules = { turnSeconds: 3_600 };
  const rivals = [bob, ...(await times(9, () => backend.signUp()))];
  const games = await times(30, (at) =>
    ada.create({ mode: 'duel', opponent: 'friend', playerId: rivals[at % 10].id, rules }),
  );
  const server = await backend.addInstance();
  let [tickets, open] = [0, 0];
  class Counted extends WebSocket {
    constructor(url) {
      super(url);
      this.on('open', () => {
        open++;
        this.on('close', () => open--);
      });
    }
  }
  let stopping;
  async function counting(request) {
    // A server that is stopping can still answer, and a watch that never polls would not learn that it has gone.
    await stopping;
    const response = await fetch(request);
    if (request.url.endsWith('tickets')) tickets++;
    return response;
  }
  const client = new BattleshipClient({ url: server.url, token: ada.token, WebSocket: Counted, fetch: counting });
  const watches = games.map((game) => consume((options) => client.watch(game, options)));
  const inbox = consume((options) => client.watchInbox(options));
  const allAre = (state) =>
    eventually(() => expect(new Set([...watches, inbox].map((it) => it.connection))).toEqual(new Set([state])));
  const allShow = (status) =>
    eventually(() => expect(watches.map(({ values }) => values.at(-1)?.status)).toEqual(Array(30).fill(status)));
  await allAre('live');
  expect([tickets, inbox.values.length, inbox.values[0].length]).toEqual([1, 1, 30]);

  stopping = server.close();
  await stopping;
  await allAre('offline');
  await times(30, (at) => rivals[at % 10].act(games[at], 'accept'));
  const restarted = await backend.addInstance({ port: Number(new URL(server.url).port) });
  await allAre('live');
  await allShow('placing');
  await eventually(() => expect(inbox.values.at(-1).filter(({ needsYou }) => needsYou)).toHaveLength(30));

  await times(30, (at) => restarted.as(rivals[at % 10].token).act(games[at], 'resign'));
  await allShow('finished');
  await eventually(() => expect(inbox.values.at(-1)).toEqual([]));
  expect([tickets, open]).toEqual([2, 1]);
  for (const { stop } of [...watches, inbox]) stop();
  await eventually(() => expect(open).toBe(0));
});

it("the live inbox equals the server's, after pushes and the client's own shot", async () => {
  const { first, second, game } = await startedDuel(backend);
  const client = new BattleshipClient({ url: backend.url, token: first.token, WebSocket });
  const inbox = consume((options) => client.watchInbox(options));
  await eventually(() => expect(inbox.connection).toBe('live'));
  await client.fire(game, { row: 0, col: 0 });
  await second.create({ mode: 'duel', opponent: 'friend', playerId: first.id });
  const { items } = await client.inbox();
  expect(items.map(({ needsYou }) => needsYou)).toEqual([true, false]);
  await eventually(() => expect(inbox.values.at(-1)).toEqual(items));
});

it('a slow fetch of the inbox neither brings back a duel that has ended, nor drops one that has begun', async () => {
  const duel = (id, version, deadline?) => ({ id, version, mode: 'duel', rules: {}, deadline });
  let answer;
  const inbox = watchedInbox(() => new Promise((resolve) => (answer = resolve)));
  const fetching = inbox.fetch();
  inbox.offer(duel('ended', 2));
  inbox.offer(duel('begun', 1, '2030-01-01'));
  answer([duel('ended', 1, '2030-01-01')]);
  await fetching;
  expect(inbox.take().map(({ id }) => id)).toEqual(['begun']);
});

it("follow starts with the game as it is, so a duel resumed on one's own turn goes on", async () => {
  const { first, second, game } = await startedDuel(backend);
  const client = new BattleshipClient({ url: backend.url, token: first.token, WebSocket });
  const watch = consume((options) => client.follow(game.id, options));
  await eventually(() => expect([watch.values, watch.connection]).toEqual([[game], 'live']));
  await second.act(game, 'resign');
  await eventually(() => expect(watch.values.at(-1).status).toBe('finished'));
});

it("the socket keeps the base URL's path and scheme, for a server behind a proxy", async () => {
  const { first, game } = await startedDuel(backend);
  const asked = [];
  class Proxied extends WebSocket {
    constructor(url) {
      // Whatever is asked for, only the test's own server is reached.
      super(`${backend.url}/live?${url.split('?')[1]}`);
      asked.push(url);
    }
  }
  const proxy = (request) => fetch(new Request(request.url.replace('https://example.test/game', backend.url), request));
  const client = new BattleshipClient({
    url: 'https://example.test/game/v1/',
    token: first.token,
    WebSocket: Proxied,
    fetch: proxy,
  });
  const watch = consume((options) => client.follow(game, options));
  await eventually(() => expect(watch.connection).toBe('live'));
  expect(asked).toEqual([expect.stringMatching(/^wss:\/\/example\.test\/game\/live\?ticket=/)]);
});

it("a client that becomes another player leaves the first one's socket", async () => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const client = new BattleshipClient({ url: backend.url, token: ada.token, WebSocket });
  const before = consume((options) => client.watchInbox(options));
  await eventually(() => expect(before.connection).toBe('live'));
  client.token = bob.token;
  const inbox = consume((options) => client.watchInbox(options));
  await eventually(() => expect(inbox.connection).toBe('live'));
  const games = [
    await ada.create({ mode: 'duel', opponent: 'friend' }),
    await bob.create({ mode: 'duel', opponent: 'friend' }),
  ];
  await eventually(() => expect(inbox.values.at(-1)).toMatchObject([{ id: games[1].id }]));
});

it('a watch sees a shot whose answer was lost, and whose push was skipped', async () => {
  const { first, game } = await startedDuel(backend);
  const lossy = (request) =>
    fetch(request).then((response) => (request.url.endsWith('shots') ? expect.fail() : response));
  const client = new BattleshipClient({ url: backend.url, token: first.token, WebSocket, fetch: lossy, retries: 0 });
  const watch = consume((options) => client.follow(game, options));
  await eventually(() => expect(watch.connection).toBe('live'));
  await expect(client.fire(game, { row: 0, col: 0 })).rejects.toMatchObject({ code: 'network' });
  await eventually(() => expect(watch.values.at(-1).shots).toHaveLength(1));
});

it("a subscriber hears the server's push of an opponent's move", async () => {
  const { first, second, game } = await startedDuel(backend);
  const client = new BattleshipClient({ url: backend.url, token: second.token, WebSocket });
  const message = await new Promise((resolve) => {
    const onLive = () => first.act(game, 'shots', { row: 0, col: 0 });
    onTestFinished(client.messages.subscribe('game', resolve, { onLive }));
  });
  expect(message).toEqual({ type: 'game', game: await client.game(game) });
});

describe('shots that arrive as patches', () => {
  async function watchedDuel({ drops = () => false } = {}) {
    const { first, second, game } = await startedDuel(backend, { extraShot: true });
    const seen = { types: [], fetches: 0 };
    class Lossy extends WebSocket {
      addEventListener(event, listener) {
        super.addEventListener(event, (it) => {
          if (event === 'message' && drops(seen.types.push(JSON.parse(it.data).type))) return;
          listener(it);
        });
      }
    }
    const counting = (request) => {
      if (request.method === 'GET') seen.fetches++;
      return fetch(request);
    };
    const client = new BattleshipClient({ url: backend.url, token: second.token, WebSocket: Lossy, fetch: counting });
    const watch = consume((options) => client.follow(game.id, options));
    await eventually(() => expect(watch.connection).toBe('live'));
    seen.fetches = 0;
    const hit = (col) => first.act(game, 'shots', { row: 0, col });
    const expectCurrent = async () => {
      const current = await second.get(game);
      await eventually(() => expect(watch.values.at(-1)).toEqual(current));
    };
    return { seen, watch, hit, expectCurrent };
  }

  it('are shown whole with no fetch, even if the app has changed its copy of the game', async () => {
    const { seen, watch, hit, expectCurrent } = await watchedDuel();
    for (const col of [0, 1, 2]) {
      watch.values.at(-1).incoming.push('The app was here');
      await hit(col);
      await expectCurrent();
    }
    expect(seen).toEqual({ types: ['ready', 'patch', 'patch', 'patch'], fetches: 0 });
  });

  it('reach a subscriber even if the client has fetched that version first', async () => {
    const { first, second, game } = await startedDuel(backend);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    class Slow extends WebSocket {
      addEventListener(event, listener) {
        super.addEventListener(event, async (it) => {
          if (it.data?.includes('"patch"')) await released;
          listener(it);
        });
      }
    }
    const client = new BattleshipClient({ url: backend.url, token: second.token, WebSocket: Slow });
    const heard = [];
    await new Promise((onLive) =>
      onTestFinished(client.messages.subscribe('game', (it) => heard.push(it), { onLive })),
    );
    await first.act(game, 'shots', { row: 0, col: 0 });
    const fetched = await client.game(game);
    release();
    await eventually(() => expect(heard).toEqual([{ type: 'game', game: fetched }]));
  });

  it('cause one fetch after a patch is lost', async () => {
    const { seen, hit, expectCurrent } = await watchedDuel({ drops: (count) => count === 2 });
    await hit(0);
    for (const col of [1, 2]) {
      await hit(col);
      await expectCurrent();
    }
    expect(seen.fetches).toBe(1);
  });
});

it("an opponent's 5 s clock does not make the inbox fetch more often than every 15 s", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const item = {
    id: 'duel',
    version: 1,
    status: 'placing',
    needsYou: false,
    rules: { turnSeconds: 5 },
    deadline: '2100-01-01',
  };
  const fetchAll = vi.fn(async () => [item]);
  const feed = { socketId: 'open', listen: () => () => {}, updateSocket() {} };
  const stop = new AbortController();
  const watch = runWatch({ feed, now: Date.now }, watchedInbox(fetchAll), { signal: stop.signal });
  await watch.next();
  const ended = watch.next();
  await vi.advanceTimersByTimeAsync(61_000);
  stop.abort();
  await ended;
  expect(fetchAll).toHaveBeenCalledTimes(5);
});
