// Every result counts once for both players, wherever its request, the follower or the sweeper stops or stalls.
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { describe, expect, it } from 'vitest';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';
import { cleanUp } from '../../functions/app/cleanup.ts';
import { withGameContext } from '../../functions/app/context.ts';
import { recordAllResults } from '../../functions/app/record-results.ts';
import { settleAll } from '../../functions/games/owed.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { holdCall } from '../support/play.ts';
import { beat, begin, historyOf, profileOf, ratedPlayer } from '../support/ratings.ts';

const backend = useBackend({ proxied: true });
const players = (count) => times(count, () => ratedPlayer(backend, 1800));
const refusal = () => awsError(400, 'ValidationException');

/** Each player's history holds each of their games once, and their rating, record and place on the ladder follow from it. */
async function expectCountedOnce(...all) {
  backend.proxy.intercept = passThrough;
  for (const player of all) {
    const { items } = await player.ok('GET', '/v1/games?status=finished');
    const history = await historyOf(backend, player);
    const value = history.reduce((sum, { change }) => sum + change, 1800);
    const won = items.filter(({ winner }) => winner === 'you').length;
    expect(await profileOf(backend, player)).toMatchObject({
      rating: { value, games: 20 + items.length },
      duels: { played: items.length, won },
    });
    expect([history[0].rating, history.map(({ gameId }) => gameId).sort()]).toEqual([
      value,
      items.map(({ id }) => id).sort(),
    ]);
    expect((await backend.anyone.ok('GET', `/v1/ladder/players/${player.id}`)).entry.rating).toBe(value);
    for (const game of items) expect((await backend.peek(game)).owedSince).toBeUndefined();
  }
  await backend.expectCountsRight();
}

/** Ends a duel, and leaves all of its result owed. */
async function leaveOwed(loser, game) {
  let hasEnded = false;
  backend.proxy.intercept = async (call, forward) => {
    if (hasEnded) return refusal();
    hasEnded = call.operation === 'UpdateItem';
    return forward();
  };
  await loser.act(game, 'resign');
  backend.proxy.intercept = passThrough;
}

const ACTORS = {
  'the request': async (loser, game) => () => loser.attempt(game, 'resign'),
  'the follower': (loser, game) => leaveOwed(loser, game).then(() => backend.follow),
  'the sweeper': (loser, game) => leaveOwed(loser, game).then(() => backend.sweep),
};

describe.each(Object.keys(ACTORS))('%s', (actor) => {
  async function eachStep(run) {
    let step = 0;
    for (let wasReached = true; wasReached; ) {
      const [ada, bob] = await players(2);
      const game = await begin(ada, bob);
      await backend.follow();
      wasReached = await run(++step, await ACTORS[actor](bob, game), { ada, bob, game });
    }
    expect(step).toBeGreaterThan(10);
  }

  it.each(['before', 'after'])('dies %s each of its writes', (when) =>
    eachStep(async (step, act, { ada, bob, game }) => {
      let writes = 0;
      backend.proxy.intercept = async (call, forward) => {
        if (writes >= step) return refusal();
        if (!isWrite(call) || ++writes < step) return forward();
        return when === 'after' ? forward().then(refusal) : refusal();
      };
      await act();
      backend.proxy.intercept = passThrough;
      if ((await bob.get(game)).status !== 'finished') await bob.act(game, 'resign');
      await backend.sweep();
      await expectCountedOnce(ada, bob);
      return writes >= step;
    }),
  );
});

it('a settler that stalls at any call is overtaken by the others, and by the next game, and adds nothing', async () => {
  let step = 0;
  for (let wasReached = true; wasReached; ) {
    step++;
    const [ada, bob, eve] = await players(3);
    const game = await begin(ada, bob);
    await leaveOwed(bob, game);
    let calls = 0;
    const { reached, release } = holdCall(backend.proxy, () => ++calls === step);
    const stalled = withGameContext(backend.services, { requestId: 'slow' }, (context) =>
      settleAll(context, recordAllResults, [game.id], (error) => expect.fail(error)),
    );
    wasReached = await Promise.race([reached.then(() => true), stalled.then(() => false)]);
    if (!wasReached) backend.proxy.intercept = passThrough;
    await Promise.all([backend.follow(), backend.sweep(), bob.act(game, 'save')]);
    await backend.sweep();
    // These take the first game off both players' lists.
    for (const player of [ada, bob]) await beat(eve, player);
    release();
    await stalled;
    await backend.follow();
    await expectCountedOnce(ada, bob, eve);
  }
  expect(step).toBeGreaterThan(15);
}, 400_000);

it('a save that read the game while it was owed does not bring the mark back', async () => {
  const [ada, bob, eve] = await players(3);
  const game = await begin(ada, bob);
  await leaveOwed(bob, game);
  const { reached, release } = holdCall(backend.proxy, ({ input }) => input.Item?.state);
  const saving = bob.act(game, 'save');
  await reached;
  await backend.sweep();
  await beat(eve, bob);
  release();
  await saving;
  await backend.follow();
  await expectCountedOnce(ada, bob, eve);
});

it("one player's games that end together all count, with the follower and the sweeper racing", async () => {
  for (let round = 0; round < 5; round++) {
    const [ada, ...others] = await players(4);
    const games = [];
    for (const other of others) games.push(await begin(ada, other));
    const endings = games.map((game, at) => (at === 0 ? ada : others[at]).act(game, 'resign'));
    await Promise.all([...endings, Promise.race(endings).then(() => Promise.all([backend.follow(), backend.sweep()]))]);
    await backend.follow();
    await expectCountedOnce(ada, ...others);
  }
});

it('a winner gets the points that a fault held up, after the loser has been erased', async () => {
  const [ada, bob] = await players(2);
  await leaveOwed(bob, await begin(ada, bob));
  await bob.ok('DELETE', '/v1/players/me');
  await backend.after(3 * MINUTE, () => backend.inContext((context) => cleanUp(context, bob.id)));
  expect((await backend.dump('Players')).map(({ id }) => id)).not.toContain(bob.id);
  await backend.sweep();
  await expectCountedOnce(ada);
});

it('a ban sends back a result that is about to put the player on the ladder', async () => {
  const [ada, bob] = await players(2);
  const game = await begin(ada, bob);
  const { reached, release } = holdCall(backend.proxy, ({ input }) =>
    JSON.stringify(input.Item?.note ?? input.Item?.notes ?? '').includes(ada.id),
  );
  const ending = bob.act(game, 'resign');
  await reached;
  await backend.admin.ban(ada.id);
  release();
  await ending;
  await backend.follow();
  const entries = (await backend.dump('Scores')).filter(({ position }) => position?.endsWith(ada.id));
  expect(entries).toEqual([]);
  await backend.expectCountsRight();
});

it('the lifting of a ban sends back the removal that the ban had under way', async () => {
  const [ada, bob] = await players(2);
  await beat(ada, bob);
  const { reached, release } = holdCall(backend.proxy, ({ input }) => input.Item?.note?.M.id.S.endsWith(ada.id));
  const banning = backend.admin.ban(ada.id);
  await reached;
  await backend.admin.unban(ada.id);
  release();
  await banning;
  await expectCountedOnce(ada);
});

it('a player who cannot be read holds up nobody else who lapses', async () => {
  const all = await players(12);
  for (let at = 0; at < all.length; at += 2) await beat(all[at], all[at + 1]);
  const [damaged] = all;
  const Item = { ...(await backend.dump('Players')).find(({ id }) => id === damaged.id), format: 99 };
  await backend.services.dynamodb.send(new PutCommand({ TableName: tableName(backend.services, 'Players'), Item }));
  expect((await backend.after(30 * DAY, backend.sweep)).SweepFailures).toBeGreaterThan(0);
  const left = (await backend.dump('Scores')).flatMap(({ position }) => position?.split('.')[2] ?? []);
  expect(left).toEqual([damaged.id]);
});
