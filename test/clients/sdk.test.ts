import { build } from 'esbuild';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient, BattleshipError, verify } from '../../clients/sdk/index.ts';
import { commitmentOf, drawGrid } from '../../functions/engine/index.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { useBackend } from '../support/backend.ts';
import { across, eventually, finish, startedDuel, waterOf } from '../support/play.ts';

const backend = useBackend({ now: Date.now });
const clientFor = (player, options?) =>
  new BattleshipClient({ url: `${backend.url}/`, token: player?.token, backoffMs: 1, ...options });

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

describe('calls', () => {
  it.each(['..', '.', ''])('refuse the id or key %j, which would reach another route', async (id) => {
    const client = clientFor(await backend.signUp());
    for (const call of [client.data.delete(id), client.friends.remove(id), client.unblock(id), client.game(id)])
      await expect(call).rejects.toMatchObject({ code: 'not-found', message: expect.stringContaining(`"${id}"`) });
    expect(await client.me()).toHaveProperty('name');
  });

  it('retry a lost reply and bare gateway errors with one key, and fire once', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const bare = (status) => async () => Response.json({ message: 'From the gateway' }, { status });
    const faults = [
      (request) => fetch(request).then(() => Promise.reject(new TypeError('lost'))),
      bare(429),
      bare(502),
    ];
    const { game: after } = await clientFor(player, { fetch: (request) => (faults.shift() ?? fetch)(request) }).fire(
      game,
      { row: 0, col: 0 },
    );
    expect([faults, after.shots.length]).toEqual([[], 1]);
  });

  it('wait for Retry-After, unless it is long', async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const waits = [5, 3600];
    const send = vi.fn(async () =>
      Response.json({ code: 'rate-limited' }, { status: 429, headers: { 'retry-after': waits.shift() } }),
    );
    const failure = clientFor(undefined, { fetch: send })
      .me()
      .catch((error) => error);
    await vi.advanceTimersByTimeAsync(4_900);
    expect(send).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(200);
    expect(await failure).toMatchObject({ code: 'rate-limited', retryAfterSeconds: 3600 });
  });

  it('throw a typed error, at once for a refusal and after the retries for silence', async () => {
    const client = clientFor();
    await client.signUp('Ada');
    const refusal = await client
      .fire(await client.createGame({ mode: 'ten-shot' }), { row: 10, col: 0 })
      .catch((error) => error);
    expect(refusal).toBeInstanceOf(BattleshipError);
    expect(refusal).toMatchObject({ code: 'off-board', status: 422, retryable: false, requestId: expect.any(String) });

    const silent = vi.fn(
      ({ signal }) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
    );
    await expect(clientFor(undefined, { fetch: silent, retries: 2, timeoutMs: 5 }).me()).rejects.toMatchObject({
      code: 'network',
      status: 0,
    });
    expect(silent).toHaveBeenCalledTimes(3);
  });

  it('page through lists', async () => {
    const players = [await backend.signUp(), await backend.signUp(), await backend.signUp()];
    for (const player of [...players, players[0]]) await finish(backend, player);
    const client = clientFor(players[0]);
    expect(await collect(client.games({ limit: 1 }))).toHaveLength(2);
    expect(await collect(client.leaderboard({ limit: 1, players: players.slice(1).map(({ id }) => id) }))).toHaveLength(
      2,
    );
    expect(await collect(client.leaderboard({ players: [] }))).toEqual([]);
  });
});

describe('watch', () => {
  function follow(client, game, options?) {
    const stop = new AbortController();
    const seen = { games: [], connections: [] };
    const watching = (async () => {
      const onConnection = (connection) => seen.connections.push(connection);
      for await (const next of client.watch(game, { signal: stop.signal, onConnection, ...options }))
        seen.games.push(next);
    })();
    onTestFinished(() => stop.abort() ?? watching);
    const until = (connection) => eventually(() => expect(seen.connections.at(-1)).toBe(connection));
    return { ...seen, until, sees: (fields) => eventually(() => expect(seen.games.at(-1)).toMatchObject(fields)) };
  }
  const NEVER = 3_600_000;

  it('is pushed moves, and catches up on one made while it was reconnecting', async () => {
    const { first, second, game } = await startedDuel(backend);
    const sockets = [];
    class Recorded extends WebSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    }
    let isDown = false;
    const client = clientFor(first, {
      WebSocket: Recorded,
      fetch: (request) => (isDown ? Promise.reject(new Error('down')) : fetch(request)),
    });
    const watch = follow(client, game, { pollMs: NEVER });
    await watch.until('live');
    await client.fire(game, { row: 0, col: 1 });
    await watch.sees({ turn: 'opponent' });
    await second.act(game, 'shots', { row: 0, col: 1 });
    await watch.sees({ turn: 'you' });
    await first.act(game, 'shots', { row: 0, col: 0 });
    await watch.sees({ turn: 'opponent' });

    isDown = true;
    sockets[0].terminate();
    await watch.until('offline');
    await second.act(game, 'shots', { row: 0, col: 0 });
    isDown = false;
    await watch.sees({ turn: 'you' });
  });

  it('replaces a socket that stops answering pings', async () => {
    const { first, game } = await startedDuel(backend);
    let opened = 0;
    class Deaf extends WebSocket {
      send(data) {
        if (data.includes('hello')) super.send(data, () => opened++);
      }
    }
    follow(clientFor(first, { WebSocket: Deaf }), game, { heartbeatMs: 200 });
    await eventually(() => expect(opened).toBeGreaterThan(1));
  });

  it('polls with ETags when there is no WebSocket', async () => {
    const { first, second, game } = await startedDuel(backend);
    const statuses = [];
    const send = (request) => fetch(request).then((response) => statuses.push(response.status) && response);
    const watch = follow(clientFor(first, { WebSocket: undefined, fetch: send }), game, { pollMs: 20 });
    await eventually(() => expect(statuses).toContain(304));
    await second.act(game, 'resign');
    await watch.sees({ status: 'finished' });
    expect([watch.games.length, watch.connections]).toEqual([1, ['polling']]);
  });

  it('fetches the game at its deadline', async () => {
    const { first, game } = await startedDuel(backend, { turnSeconds: 5 });
    await follow(clientFor(first, { WebSocket }), game, { pollMs: NEVER, heartbeatMs: NEVER }).sees({
      endedBy: 'aborted',
    });
  });
});

describe('verify', () => {
  const finished = async () => finish(backend, await backend.signUp(), [1, 3]);
  const withPatrolBoatMoved = (game) => {
    const { row, col } = waterOf(game.fleet).at(-1);
    return game.fleet.with(4, { ...game.fleet[4], ...across(row, col, 1) });
  };

  it('rejects a moved ship', async () => {
    const game = await finished();
    expect(verify(game, game.commitment).ok).toBe(true);
    expect(verify({ ...game, fleet: withPatrolBoatMoved(game) }, game.commitment).flaw).toBe('commitment-mismatch');
  });

  it('rejects a false miss, however well the rest is made to agree', async () => {
    const game = await finished();
    const { row, col } = game.shots[1];
    const shots = game.shots.with(1, { row, col, result: 'miss' });
    const forged = { ...game, shots, grid: drawGrid(shots, game.fleet), sunk: game.sunk.slice(0, 1), score: 6 };
    expect(verify(forged, game.commitment).flaw).toBe('false-answer');
  });

  it('rejects a commitment that was swapped at the end, which the finished game alone would pass', async () => {
    const game = await finish(backend, await backend.signUp());
    const fleet = withPatrolBoatMoved(game);
    const forged = {
      ...game,
      fleet,
      grid: drawGrid(game.shots, fleet),
      commitment: commitmentOf(fleet, game.salt, sha256),
    };
    expect([verify(forged, forged.commitment).ok, verify(forged, game.commitment).flaw]).toEqual([
      true,
      'commitment-mismatch',
    ]);
  });

  it('rejects a wrong score, and a game that is not over', async () => {
    const game = await finished();
    expect(verify({ ...game, score: 2 }, game.commitment).flaw).toBe('wrong-outcome');
    expect(verify({ ...game, salt: undefined }, game.commitment).flaw).toBe('not-revealed');
  });
});

it('the SDK bundles for a browser with no AWS or Node code', async () => {
  const { metafile } = await build({
    entryPoints: ['clients/sdk/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(new Set(packages)).toEqual(new Set(['openapi-fetch', '@noble/hashes', 'just-diff-apply']));
});
