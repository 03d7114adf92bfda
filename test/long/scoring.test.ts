import { describe, expect, it } from 'vitest';
import { awsError, isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { shardOf } from '../../functions/platform/crypto.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { finish, holdCall, nearlyFinish } from '../support/play.ts';

const backend = useBackend({ proxied: true });

/** The player's score on the all-time, weekly and daily boards, as stored. */
async function scoresOf(player, from = backend) {
  const entries = (await from.dump('Scores')).filter(({ position }) => position?.endsWith(player.id));
  return entries.map(({ position }) => 99 - Number(position.slice(0, 2)));
}

async function expectSettled(from = backend) {
  expect((await from.sweep()).SweepFailures).toBe(0);
  expect((await from.dump('Games')).filter(({ owed }) => owed)).toEqual([]);
  await from.expectCountsRight();
}

/** From the chosen write on, nothing gets through, as if the function had died there. */
function crashAt(write, when, { proxy } = backend) {
  const crash = { happened: false };
  let writes = 0;
  proxy.intercept = async (call, forward) => {
    if (!crash.happened && isWrite(call) && ++writes === write) {
      crash.happened = true;
      if (when === 'after') await forward();
    }
    return crash.happened ? awsError(500, 'InternalServerError') : forward();
  };
  return crash;
}

describe.each(['before', 'after'])('a crash %s each write', (when) => {
  it.each([
    ['a first score', false, 9],
    ['an improvement', true, 8],
  ])('of %s loses nothing and counts nothing twice', async (_title, hasPlayed, writes) => {
    for (let write = 1; write <= writes + 1; write++) {
      const player = await backend.signUp();
      if (hasPlayed) await finish(backend, player, [5]);
      const { game, lastShot } = await nearlyFinish(backend, player, [1]);
      const crash = crashAt(write, when);
      await player.attempt(game, 'shots', lastShot);
      backend.proxy.intercept = passThrough;
      expect(crash.happened).toBe(write <= writes);
      if (write === 1 && when === 'before') await player.act(game, 'shots', lastShot);

      await expectSettled();
      expect(await scoresOf(player)).toEqual([10, 10, 10]);
    }
  });

  it('of a deletion leaves no entry, once the sweeper has run', async () => {
    for (let write = 1, happened = true; happened; write++) {
      const player = await backend.signUp();
      await finish(backend, player, [1]);
      const crash = crashAt(write, when);
      await player.call('DELETE', '/v1/players/me');
      backend.proxy.intercept = passThrough;
      happened = crash.happened;
      if (write === 1 && when === 'before') await player.ok('DELETE', '/v1/players/me');

      backend.clock.time += 2 * MINUTE;
      await expectSettled();
      expect(await scoresOf(player)).toEqual([]);
    }
  });
});

describe('a writer paused at each step', () => {
  const ban = (player) => backend.admin.ban(player.id);

  it.each([
    ['the sweeper', () => backend.sweep(), [8, 8, 8]],
    ['a better game', (player) => finish(backend, player, [1]), [10, 10, 10]],
    ['a deletion', (player) => player.ok('DELETE', '/v1/players/me'), []],
    ['a ban', ban, []],
  ])('is overtaken by %s', async (_title, overtake, expected) => {
    let step = 0;
    for (let isLast = false; !isLast; ) {
      step++;
      const player = await backend.signUp();
      const { game, lastShot } = await nearlyFinish(backend, player, [2]);
      let calls = 0;
      const hold = holdCall(backend.proxy, () => ++calls === step);
      const pending = player.attempt(game, 'shots', lastShot);
      isLast = await Promise.race([hold.reached.then(() => false), pending.then(() => true)]);
      if (isLast) hold.release();
      await overtake(player);
      hold.release();
      expect((await pending).status).toBeLessThan(500);

      // Before any sweep: the writer and its rival must have got this right between them.
      expect(await scoresOf(player)).toEqual(expected);
      backend.clock.time += 2 * MINUTE;
      await expectSettled();
      expect(await scoresOf(player)).toEqual(expected);
    }
    expect(step).toBeGreaterThan(20);
  });
});

describe('80 players', () => {
  const direct = useBackend();

  it('who finish at once, with the sweeper racing them, are each counted once', async () => {
    const players = await times(80, () => direct.signUp());
    const games = await Promise.all(players.map((player) => nearlyFinish(direct, player, [1, 2, 3, 4, 5])));
    const finishing = Promise.all(
      players.map((player, index) => player.act(games[index].game, 'shots', games[index].lastShot)),
    );
    await Promise.all([finishing, direct.sweep().then(() => direct.sweep())]);
    await expectSettled(direct);
    for (const period of ['all', 'week', 'day']) {
      expect((await direct.anyone.ok('GET', `/v1/leaderboards/ten-shot?period=${period}`)).total).toBe(80);
    }
  });
});

it('the sweeper gets past a bad item, reports it, and posts late scores to the day they ended', async () => {
  const [unlucky, lucky] = await times(2, () => backend.signUp());
  const games = [await nearlyFinish(backend, unlucky, [1]), await nearlyFinish(backend, lucky, [1])];
  const refuse = (matches) =>
    (backend.proxy.intercept = async (call, forward) =>
      matches(call) ? awsError(400, 'ValidationException') : forward());
  refuse((call) => tableOf(call).endsWith('Scores'));
  await unlucky.act(games[0].game, 'shots', games[0].lastShot);
  await lucky.act(games[1].game, 'shots', games[1].lastShot);
  const date = new Date(backend.clock.time).toISOString().slice(0, 10);
  backend.clock.time += 24 * 60 * MINUTE;

  refuse((call) => JSON.stringify(call.input).includes(unlucky.id));
  expect(await backend.sweep()).toEqual({ SweepFailures: 1, OwedScoreAge: 86_400 });
  expect(backend.logs.at(-1)._aws.CloudWatchMetrics[0].Metrics).toContainEqual({
    Name: 'OwedScoreAge',
    Unit: 'Seconds',
  });
  expect(
    (await lucky.ok('GET', `/v1/leaderboards/ten-shot/players/${lucky.id}?period=day&date=${date}`)).entry.score,
  ).toBe(10);

  backend.proxy.intercept = passThrough;
  await expectSettled();
  expect(await scoresOf(unlucky)).toEqual([10, 10, 10]);
});

describe('a batch of scores', () => {
  const busy = useBackend({ proxied: true });
  const isScores = (call) => tableOf(call).endsWith('Scores');

  /** Finished games whose requests could not post them. */
  async function owe(players, lengths) {
    busy.proxy.intercept = async (call, forward) => (isScores(call) ? awsError(400, 'ValidationException') : forward());
    await Promise.all(players.map((player) => finish(busy, player, lengths)));
    busy.proxy.intercept = passThrough;
  }

  async function neighbours(count) {
    const players = [];
    while (players.length < count) players.push(...[await busy.signUp()].filter(({ id }) => shardOf(id, 8) === 0));
    return players;
  }

  it.each(['before', 'after'])('loses none and counts none twice, with a crash %s each write', async (when) => {
    for (let write = 1, happened = true; happened; write++) {
      const [ada, bob, rival] = await neighbours(3);
      await owe([ada, bob], [1, 2, 3, 4, 5]);
      await owe([ada], [5]);
      const crash = crashAt(write, when, busy);
      await busy.follow();
      busy.proxy.intercept = passThrough;
      happened = crash.happened;
      await finish(busy, rival, [1, 2, 3, 4, 5]);
      await busy.follow();

      await expectSettled(busy);
      for (const player of [ada, bob, rival]) expect(await scoresOf(player, busy)).toEqual([30, 30, 30]);
    }
    expect((await busy.dump('Scores')).filter(({ notes, format }) => notes || format !== 1)).toEqual([]);
  });

  it('leaves out a player who is banned after it has read the tally', async () => {
    const [ada, bob] = await neighbours(2);
    await owe([ada, bob], [1]);
    const hold = holdCall(busy.proxy, ({ input }) => input.Item?.notes);
    const following = busy.follow();
    await hold.reached;
    await busy.admin.ban(bob.id);
    hold.release();
    await following;
    expect([await scoresOf(ada, busy), await scoresOf(bob, busy)]).toEqual([[10, 10, 10], []]);
    await busy.expectCountsRight();
  });

  it('takes the score of a request that met a rival, whose player is told their rank meanwhile', async () => {
    const player = await busy.signUp();
    const { game, lastShot } = await nearlyFinish(busy, player, [1, 2, 3, 4, 5]);
    let swaps = 0;
    busy.proxy.intercept = async ({ input }, forward) =>
      input.Item?.counts && ++swaps ? awsError(400, 'ConditionalCheckFailedException') : forward();
    busy.logs.length = 0;
    await player.act(game, 'shots', lastShot);
    expect([swaps, busy.logs]).toEqual([3, []]);
    expect((await player.ok('GET', `/v1/games/${game.id}/score`)).rank).toBe(1);
    expect((await player.call('DELETE', `/v1/games/${game.id}`)).body.code).toBe('conflict');
    busy.proxy.intercept = passThrough;
    await busy.follow();
    expect(await scoresOf(player, busy)).toEqual([30, 30, 30]);
  });
});
