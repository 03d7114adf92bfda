import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { awsError, isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { FUNCTION_TIMEOUT_SECONDS, MAX_ATTEMPTS, TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { finish, joinedDuel, nearlyFinish, startedDuel } from '../support/play.ts';

const backend = useBackend({ proxied: true });
const BOARD = '/v1/leaderboards/ten-shot';
const SHOT = { row: 0, col: 0 };
let ruleSets = 0;

/** Each sets a scene, and gives the request to break and a check of its answer and its effect. */
const SCENES = {
  async 'sign-up'() {
    const check = async ({ token }) => expect((await backend.as(token).ok('GET', '/v1/players/me')).name).toBe('Ada');
    return { request: ['POST', '/v1/players', { name: 'Ada' }], check };
  },
  async 'a new token'(player) {
    return {
      player,
      request: ['POST', '/v1/players/me/token'],
      check: ({ token }) => backend.as(token).ok('GET', '/v1/players/me'),
    };
  },
  async 'a new game with an invite'(player) {
    async function check(game) {
      expect((await player.ok('GET', '/v1/games')).items).toEqual([game]);
      await (await backend.signUp()).ok('POST', '/v1/games/join', { invite: game.invite });
    }
    return { player, request: ['POST', '/v1/games', { mode: 'duel', opponent: 'friend' }], check };
  },
  async joining(player) {
    const { invite } = await (await backend.signUp()).create({ mode: 'duel', opponent: 'friend' });
    return {
      player,
      request: ['POST', '/v1/games/join', { invite }],
      check: (game) => expect(game).toMatchObject({ status: 'placing', version: 2 }),
    };
  },
  async 'waiting for anyone'(player) {
    const body = { mode: 'duel', opponent: 'anyone', rules: { turnSeconds: 100 + ruleSets++ } };
    return {
      player,
      request: ['POST', '/v1/games', body],
      check: async ({ id }) => expect((await (await backend.signUp()).create(body)).id).toBe(id),
    };
  },
  async 'meeting anyone'(player) {
    const body = { mode: 'duel', opponent: 'anyone', rules: { turnSeconds: 100 + ruleSets++ } };
    const { id } = await (await backend.signUp()).create(body);
    return {
      player,
      request: ['POST', '/v1/games', body],
      check: async () => expect((await player.ok('GET', '/v1/games')).items).toMatchObject([{ id }]),
    };
  },
  async "a duel's shot"() {
    const { first, game } = await startedDuel(backend);
    const check = (answer) =>
      expect(answer).toMatchObject({ result: 'hit', game: { version: game.version + 1, turn: 'opponent' } });
    return { player: first, request: ['POST', `/v1/games/${game.id}/shots`, SHOT], check };
  },
  async 'a rematch'() {
    const { host, guest, game } = await joinedDuel(backend);
    await guest.act(game, 'resign');
    const check = async ({ id }) => expect(await guest.act(game, 'rematch')).toMatchObject({ id, status: 'placing' });
    return { player: host, request: ['POST', `/v1/games/${game.id}/rematch`], check };
  },
  async 'the last shot'(player) {
    const { game, lastShot } = await nearlyFinish(backend, player, [1, 2, 3, 4, 5]);
    async function check(answer) {
      expect(answer).toMatchObject({ result: 'sunk', game: { score: 30, version: 6 } });
      await backend.sweep();
      for (const period of ['all', 'week', 'day'])
        await player.ok('GET', `${BOARD}/players/${player.id}?period=${period}`);
    }
    return { player, request: ['POST', `/v1/games/${game.id}/shots`, lastShot], check };
  },
  async 'deleting a game'(player) {
    const game = await player.create();
    return {
      player,
      request: ['DELETE', `/v1/games/${game.id}`],
      check: async () => expect((await player.ok('GET', '/v1/games')).items).toEqual([]),
    };
  },
  async 'the game list'(player) {
    const game = await player.create();
    return { player, request: ['GET', '/v1/games'], check: ({ items }) => expect(items).toEqual([game]) };
  },
  async 'a socket ticket'(player) {
    return { player, request: ['POST', '/v1/socket-tickets'], check: ({ url }) => expect(url).toContain('?ticket=') };
  },
  async 'a leaderboard page'() {
    const page = await backend.anyone.ok('GET', `${BOARD}?limit=3`);
    return { request: ['GET', `${BOARD}?limit=3`], check: (answer) => expect(answer).toEqual(page) };
  },
};

const FAULTS = {
  throttling: async () => awsError(400, 'ThrottlingException'),
  'a 500': async () => awsError(500, 'InternalServerError'),
  silence: async () => 'hang',
  'a lost reply': (forward) => forward().then(() => 'drop'),
};

describe.each(Object.keys(FAULTS))('%s at each DynamoDB call', (fault) => {
  it.each(Object.keys(SCENES))('of %s gives the right answer, or a 503 that is safe to retry', async (scene) => {
    const instance = await backend.addInstance(
      fault === 'silence' ? { timeouts: { ...TIMEOUTS, backoffMs: 1, attemptMs: 60 } } : {},
    );
    let step = 0;
    for (let wasReached = true; wasReached; ) {
      step++;
      const { player, request, check } = await SCENES[scene](await backend.signUp());
      let [calls, victim] = [0, undefined];
      // The SDK's retries of the chosen call meet the same fault.
      backend.proxy.intercept = (call, forward) => {
        const identity = JSON.stringify([call.operation, call.input]);
        if (++calls === step) victim = identity;
        return identity === victim ? FAULTS[fault](forward) : forward();
      };
      const [method, target, body] = request;
      const key = randomUUID();
      let answer = await instance.as(player?.token).call(method, target, body, { key });
      backend.proxy.intercept = passThrough;
      wasReached = victim !== undefined;
      if (answer.status === 503) answer = await backend.as(player?.token).call(method, target, body, { key });
      expect(answer.status, `call ${step}: ${JSON.stringify(answer.body)}`).toBeLessThan(300);
      await check(answer.body);
    }
    expect(step).toBeGreaterThan(1);
    await backend.expectCountsRight();
  });
});

describe('a write that lands but loses its reply once', () => {
  it.each(Object.keys(SCENES))('is recognised with no key and no retry by the client: %s', async (scene) => {
    const { player, request, check } = await SCENES[scene](await backend.signUp());
    const seen = new Set();
    backend.proxy.intercept = async ({ operation, input }, forward) => {
      const reply = await forward();
      // By item, since a write that starts again may differ from its first try.
      const isFirst = operation === 'PutItem' && !seen.has(input.Item.id.S.replace(/^invite#.*/, 'invite'));
      if (isFirst) seen.add(input.Item.id.S.replace(/^invite#.*/, 'invite'));
      return isFirst ? 'drop' : reply;
    };
    const answer = await (player ?? backend.anyone).call(...request);
    backend.proxy.intercept = passThrough;
    expect(answer.status).toBeLessThan(300);
    await check(answer.body);
  });
});

describe('a change that is stored is answered, though the players cannot be read afterwards', () => {
  const post = (player, game, action, body?) => [player, 'POST', `/v1/games/${game.id}/${action}`, body];
  const FRIEND = { mode: 'duel', opponent: 'friend' };

  it.each([
    ['a shot', 200, ({ first, game }) => post(first, game, 'shots', SHOT)],
    ['a save', 200, ({ first, game }) => post(first, game, 'save')],
    ['a resignation', 200, ({ first, game }) => post(first, game, 'resign')],
    ['a rematch', 200, ({ first, game }) => first.act(game, 'resign').then(() => post(first, game, 'rematch'))],
    ['a new duel', 201, ({ first }) => [first, 'POST', '/v1/games', FRIEND]],
    [
      'joining',
      200,
      async ({ first, second }) => [first, 'POST', '/v1/games/join', { invite: (await second.create(FRIEND)).invite }],
    ],
    ['a cancellation', 204, async ({ first }) => [first, 'DELETE', `/v1/games/${(await first.create(FRIEND)).id}`]],
  ])('%s', async (_title, status, prepare) => {
    const duel = await startedDuel(backend);
    const [player, ...request] = await prepare(duel);
    let isStored = false;
    backend.proxy.intercept = async (call, forward) => {
      isStored ||= isWrite(call) && tableOf(call).endsWith('Games');
      return isStored && tableOf(call).endsWith('Players') ? awsError(500, 'InternalServerError') : forward();
    };
    const answer = await player.call(...request);
    expect(answer.status).toBe(status);
    const { opponent } = answer.body?.game ?? answer.body ?? {};
    if (opponent) expect(opponent).toEqual({ id: duel.second.id, name: 'Opponent' });
  });
});

describe('a stale index', () => {
  /** Answers each query with what it gave the first time, and with any newer rows too if `merged`. */
  function freezeIndexes({ merged = false } = {}) {
    const frozen = new Map();
    backend.proxy.intercept = async ({ operation, input }, forward) => {
      const reply = await forward();
      if (operation !== 'Query') return reply;
      const key = input.IndexName + input.ExpressionAttributeValues[':partition'].S;
      if (!frozen.has(key)) return frozen.set(key, reply.body.Items) && reply;
      return { status: 200, body: { Items: [...(merged ? reply.body.Items : []), ...frozen.get(key)] } };
    };
  }
  const fresh = useBackend({ proxied: true });

  it('shows no deleted game', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    freezeIndexes();
    await player.ok('GET', '/v1/games');
    await player.ok('DELETE', `/v1/games/${game.id}`);
    expect((await player.ok('GET', '/v1/games')).items).toEqual([]);
  });

  it("does not hide a player's new entry from them, or show them twice", async () => {
    const player = await fresh.signUp();
    await finish(fresh, player, [5]);
    freezeIndexes({ merged: true });
    fresh.proxy.intercept = backend.proxy.intercept;
    await player.ok('GET', BOARD);
    await finish(fresh, player, [1]);
    expect(await player.ok('GET', `${BOARD}/players/${player.id}?around=5`)).toMatchObject({
      entry: { score: 10 },
      above: [],
      below: [],
    });
    expect((await player.ok('GET', BOARD)).items).toMatchObject([{ score: 10 }]);
  });

  it('only delays the erasure of a game that it missed', async () => {
    const player = await backend.signUp();
    freezeIndexes();
    await player.ok('GET', '/v1/games');
    const game = await player.create();
    await player.ok('DELETE', '/v1/players/me');
    expect(await backend.peek(game)).toBeDefined();
    backend.proxy.intercept = passThrough;
    await backend.sweep();
    expect(await backend.peek(game)).toBeUndefined();
  });
});

describe('time', () => {
  it("is cut off by the request's deadline, however patient each attempt is", async () => {
    const instance = await backend.addInstance({ timeouts: { ...TIMEOUTS, attemptMs: 3_600_000, requestMs: 100 } });
    backend.proxy.intercept = async () => 'hang';
    expect(outcomeOf(await instance.as().call('GET', BOARD))).toBe('503 unavailable');
    expect(outcomeOf(await instance.as().call('POST', '/v1/players', { name: 'Ada' }))).toBe('503 unavailable');
  });

  it("for one call's attempts fits the request's, which fits the function's and the gateway's", () => {
    const { attemptMs, backoffMs, requestMs, sweepMs } = TIMEOUTS;
    expect(MAX_ATTEMPTS * attemptMs + backoffMs * 2 ** MAX_ATTEMPTS).toBeLessThan(requestMs);
    expect(requestMs + attemptMs).toBeLessThan(FUNCTION_TIMEOUT_SECONDS.request * 1000);
    expect(sweepMs + attemptMs).toBeLessThan(FUNCTION_TIMEOUT_SECONDS.sweep * 1000);
    expect(FUNCTION_TIMEOUT_SECONDS.request).toBeLessThan(30);
  });
});
