// The DynamoDB calls and units that a crowd costs. `npm run bench:crowd` shows the same beside the last release.
import { BatchWriteCommand } from '@aws-sdk/lib-dynamodb';
import { expect, it, onTestFinished } from 'vitest';
import { meter, total } from '../../bench/support/capacity.ts';
import { awsError, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { cleanUp, deletePlayer } from '../../functions/app/cleanup.ts';
import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { orderOf } from '../../functions/games/item.ts';
import { newId } from '../../functions/platform/crypto.ts';
import { batchesOf } from '../../functions/platform/iteration.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { MINUTE, SECOND } from '../../functions/platform/time.ts';
import { tally, times } from '../support/api.ts';
import { OVER_HTTP, startBackend } from '../support/backend.ts';
import { expectOneGameEach } from '../support/matchmaking.ts';
import { joinedDuel, nearlyFinish } from '../support/play.ts';

async function start({ isUpgraded = false } = {}) {
  // A crowd's cost depends on how its calls interleave, so they go through a real connection pool.
  const backend = await startBackend({
    proxied: true,
    ...OVER_HTTP,
    rateLimits: { ...DEFAULT_RATE_LIMITS, signUps: 0 },
  });
  onTestFinished(backend.close);
  if (!isUpgraded) await backend.sweep();
  async function usedBy(work) {
    const usages = [];
    backend.proxy.intercept = meter(usages);
    await work();
    backend.proxy.intercept = passThrough;
    return usages;
  }
  /** Stores copies of a game, a millisecond apart, with no rows: as an earlier release would have. */
  async function copy(game, count) {
    const item = (await backend.dump('Games')).find(({ id }) => id === game.id);
    const ids = Array.from({ length: count }, newId);
    for await (const batch of batchesOf(ids, 25)) {
      const puts = batch.map((id) => ({
        PutRequest: { Item: { ...item, id, order: orderOf({ id, createdAt: ++backend.clock.time }) } },
      }));
      await backend.services.dynamodb.send(
        new BatchWriteCommand({ RequestItems: { [tableName(backend.services, 'Games')]: puts } }),
      );
    }
    return ids;
  }
  return { backend, usedBy, copy };
}

it.each([
  [50, 0],
  [200, 0],
  [49, 1],
])('%i who ask at once, with %i waiting, are paired with no retry in at most 20 calls each', async (count, waiting) => {
  const { backend, usedBy } = await start();
  const players = await times(count + waiting, () => backend.signUp());
  const ask = (player) => player.call('POST', '/v1/games', { mode: 'duel', opponent: 'anyone' });
  const answers = await Promise.all(players.slice(0, waiting).map(ask));
  backend.clock.time += 5 * SECOND;
  const used = await usedBy(async () => answers.push(...(await Promise.all(players.slice(waiting).map(ask)))));
  expect(tally(answers.map(({ status }) => status))).toEqual({ 201: players.length });
  const games = answers.map(({ body }) => body);
  expect(tally(Object.values(tally(games.map(({ id }) => id))))).toEqual({ 2: players.length / 2 });
  await expectOneGameEach(backend, players, games);
  expect(used.length / count).toBeLessThanOrEqual(20);
});

async function lastShots(backend, count) {
  const players = await times(count, () => backend.signUp());
  const games = await Promise.all(players.map((player) => nearlyFinish(backend, player, [1, 2, 3, 4, 5])));
  return () => Promise.all(players.map((player, at) => player.act(games[at].game, 'shots', games[at].lastShot)));
}

async function expectOnEveryBoard(backend, count) {
  for (const period of ['all', 'week', 'day'])
    expect((await backend.anyone.ok('GET', `/v1/leaderboards/ten-shot?period=${period}`)).total).toBe(count);
  await backend.expectCountsRight();
}

it('of 50 last shots at once none tries a tally twice, and the follower posts the rest', async () => {
  const { backend, usedBy } = await start();
  const used = await usedBy(await lastShots(backend, 50));
  const swaps = used.flatMap(({ call }) => call.input.Item?.note?.M.id.S ?? []);
  expect(Math.max(...Object.values(tally(swaps)))).toBe(1);
  await backend.follow();
  await expectOnEveryBoard(backend, 50);
  expect(backend.logs.filter(({ level }) => level !== 'INFO')).toEqual([]);
});

it('a backlog of owed scores takes at most 15 calls each, with no error', async () => {
  const { backend, usedBy } = await start();
  const finish = await lastShots(backend, 110);
  backend.proxy.intercept = async (call, forward) =>
    tableOf(call).endsWith('Scores') ? awsError(400, 'ValidationException') : forward();
  await finish();
  const used = await usedBy(async () => expect((await backend.sweep()).SweepFailures).toBe(0));
  expect(used.length / 110).toBeLessThanOrEqual(15);
  await expectOnEveryBoard(backend, 110);
});

async function buriedGames({ backend, copy }, depth) {
  const { host: player, guest, game: over } = await joinedDuel(backend);
  await guest.act(over, 'resign');
  const { invite } = await guest.create({ mode: 'duel', opponent: 'friend' });
  const live = await player.ok('POST', '/v1/games/join', { invite });
  const saved = await player.act(await player.create(), 'save');
  await copy(over, depth);
  backend.clock.time += 2 * MINUTE;
  async function find() {
    expect(await player.ok('GET', '/v1/inbox')).toMatchObject({ items: [{ id: live.id }] });
    expect(await player.ok('GET', '/v1/games?saved=true')).toEqual({ items: [saved] });
  }
  return { player, guest, live, saved, find };
}

it('a live duel and a saved game under 2,000 others take at most 15 units between them', async () => {
  const scene = await start();
  const { find } = await buriedGames(scene, 2_000);
  expect(total(await scene.usedBy(find), 'read')).toBeLessThanOrEqual(15);
});

it.each(['a sweep', 'their own request'])("an earlier release's games get their rows from %s", async (source) => {
  const scene = await start({ isUpgraded: true });
  const { backend, usedBy } = scene;
  backend.proxy.intercept = async (call, forward) =>
    tableOf(call).endsWith('Lists') ? { status: 200, body: {} } : forward();
  const { find } = await buriedGames(scene, 300);
  backend.proxy.intercept = passThrough;
  expect(await backend.dump('Lists')).toEqual([]);
  await (source === 'a sweep' ? backend.sweep() : find());
  expect(total(await usedBy(find), 'read')).toBeLessThanOrEqual(20);
});

it('a deletion that is always short of time ends live duels first, and goes on from where it stopped', async () => {
  const scene = await start();
  const { backend, usedBy, copy } = scene;
  const { player, guest, live, saved } = await buriedGames(scene, 500);
  const solo = await copy(await player.create(), 3);
  const hurried = (work) => backend.inContext((context) => work({ ...context, hasTimeToSpare: () => false }));

  await hurried((context) => deletePlayer(context, player.id));
  expect([(await guest.get(live)).endedBy, await backend.peek(saved)]).toEqual(['aborted', undefined]);
  backend.clock.time += 2 * MINUTE;
  const isThere = async () => (await backend.dump('Players')).some(({ id }) => id === player.id);
  const units = [];
  while (units.length < 10 && (await isThere()))
    units.push(total(await usedBy(() => hurried((context) => cleanUp(context, player.id))), 'read'));
  expect([units.length, Math.max(...units) < 120]).toEqual([5, true]);
  expect((await backend.dump('Games')).filter(({ id }) => solo.includes(id))).toEqual([]);
});
