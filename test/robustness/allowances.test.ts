import { beforeEach, expect, it } from 'vitest';
import { PRICES } from '../../bench/cost/prices.ts';
import { meter, total } from '../../bench/support/capacity.ts';
import { TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { postScores } from '../../functions/boards/posting.ts';
import { DEFAULT_RATE_LIMITS, NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { spend } from '../../functions/platform/storage/allowance.ts';
import { HOUR } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { openSocket, startedDuel } from '../support/play.ts';

const BOARD = '/v1/leaderboards/ten-shot';
const backend = useBackend({ proxied: true });
const usages = [];
const metered = meter(usages);
const limitedTo = (readUnits) => backend.addInstance({ rateLimits: { ...NO_RATE_LIMITS, readUnits } });

beforeEach(() => {
  backend.proxy.intercept = metered;
  backend.clock.time += HOUR;
});

async function usedBy(work) {
  usages.length = 0;
  await work();
  return [...usages];
}

it('each costly read is charged at least what it costs, so that an address spends under $1 a day', async () => {
  const players = await times(100, () => backend.signUp());
  const scores = players.map(({ id }, at) => ({
    playerId: id,
    score: at % 31,
    shots: 10,
    achievedAt: backend.clock.time,
  }));
  await backend.inContext((context) => postScores(context, TEN_SHOT, scores));
  const [ada] = players;
  const games = await times(30, () => ada.create());
  const reader = (await limitedTo(1e6)).as(ada.token);
  await reader.ok('GET', '/v1/players/me');
  const writeInReads = PRICES['DynamoDB write units'] / PRICES['DynamoDB read units'];

  for (const target of [
    ...['', '?limit=1', '?limit=100', `?players=${ada.id}`].map((query) => BOARD + query),
    `${BOARD}?limit=100&players=${players.map(({ id }) => id)}`,
    ...[0, 1, 25].map((around) => `${BOARD}/players/${players[15].id}?around=${around}`),
    ...['', '?limit=1&status=finished', `/${games[0].id}/score`].map((rest) => `/v1/games${rest}`),
  ]) {
    const used = await usedBy(() => reader.ok('GET', target));
    const charged = used.find(({ write }) => write).call.input.ExpressionAttributeValues[':0'].N;
    expect(total(used, 'read') + writeInReads * total(used, 'write'), target).toBeLessThanOrEqual(Number(charged));
  }
  expect(24 * DEFAULT_RATE_LIMITS.readUnits * PRICES['DynamoDB read units']).toBeLessThan(1);
});

it('the budget holds across instances, a refusal costs one read on each and no write, and the next hour starts afresh', async () => {
  const instances = [(await limitedTo(40)).as(), (await limitedTo(40)).as()];
  for (const instance of instances) await instance.ok('GET', BOARD);
  const used = await usedBy(async () => {
    for (const instance of [...instances, ...instances]) {
      const answer = await instance.call('GET', BOARD);
      expect([outcomeOf(answer), answer.headers.get('retry-after')]).toEqual(['429 rate-limited', '3600']);
    }
  });
  expect(used.map(({ call }) => call.operation)).toEqual(['GetItem', 'GetItem']);
  await backend.after(HOUR, () => instances[0].ok('GET', BOARD));
});

it("a player who has spent their budget still plays, and spends nobody else's", async () => {
  const instance = await limitedTo(1);
  const [ada, bob] = [await instance.signUp(), await instance.signUp()];
  await ada.ok('GET', '/v1/games');
  expect((await ada.call('GET', '/v1/games')).body.detail).toContain('readUnits');
  await ada.get((await ada.act(await ada.create(), 'shots', { row: 0, col: 0 })).game);
  await bob.ok('GET', '/v1/games');
  await ada.ok('GET', BOARD);
});

it('only the first ten repeats in a duel push again, and later ones get the same answer with no write', async () => {
  const { first, second, game } = await startedDuel(backend);
  const { messages, socket, next } = await openSocket(second);
  const shoot = async () => (await first.attempt(game, 'shots', { row: 0, col: 0 }, { key: 'k' })).body;
  const answer = await shoot();
  for (let repeat = 0; repeat < 11; repeat++) await shoot();
  const used = await usedBy(async () => expect(await shoot()).toEqual(answer));
  expect(used.map(({ call }) => call.operation)).toEqual(['GetItem', 'BatchGetItem']);
  socket.send('{"type":"ping"}');
  await next(({ type }) => type === 'pong');
  expect(messages.filter(({ game }) => game)).toHaveLength(11);
});

it('a socket that says hello too often is closed, and its player can open another', async () => {
  const player = await backend.signUp();
  const { socket, messages, closed, next } = await openSocket(player);
  await backend.inContext((context) => spend(context, { kind: 'hellos', subject: player.id, limit: 600 }, 599));
  messages.length = 0;
  socket.send('{"type":"hello"}');
  await next(({ type }) => type === 'ready');
  socket.send('{"type":"hello"}');
  await closed;
  await openSocket(player);
});
