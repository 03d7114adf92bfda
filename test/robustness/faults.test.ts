import { describe, expect, it } from 'vitest';
import { awsError, isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { FUNCTION_TIMEOUT_SECONDS, MAX_ATTEMPTS, TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { outcomeOf } from '../support/api.ts';
import { OVER_HTTP, useBackend } from '../support/backend.ts';
import { finish, startedDuel } from '../support/play.ts';
import { scenesFor } from '../support/scenes.ts';

const backend = useBackend({ proxied: true, ...OVER_HTTP });
const BOARD = '/v1/leaderboards/ten-shot';
const SHOT = { row: 0, col: 0 };
const SCENES = scenesFor(backend);

describe('a write that lands but loses its reply once', () => {
  it.each(Object.keys(SCENES))('is recognised with no key and no retry by the client: %s', async (scene) => {
    const { player, request, check } = await SCENES[scene](await backend.signUp());
    const seen = new Set();
    backend.proxy.intercept = async ({ operation, input }, forward) => {
      const reply = await forward();
      // By item, since a write that starts again may differ from its first try.
      const id = isWrite({ operation }) && (input.Item ?? input.Key).id.S.replace(/^(invite|link)#.*/, '$1');
      const isFirst = id && !seen.has(id);
      seen.add(id);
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
