import { describe, expect, it } from 'vitest';
import { DEFAULT_RATE_LIMITS, LIMITS } from '../../functions/contract/limits.ts';
import { addWish } from '../../functions/friends/wishes.ts';
import { newId } from '../../functions/platform/crypto.ts';
import { DAY, HOUR } from '../../functions/platform/time.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { ask, befriend, FRIENDS, friendsOf, statusesOf, unfriend } from '../support/friends.ts';
import { eventually, finish, openSocket } from '../support/play.ts';
import { beat, ratedPlayer } from '../support/ratings.ts';
import { atRevision } from '../support/revision.ts';

const ME = '/v1/players/me';
const NEITHER = [undefined, undefined];
const backend = useBackend({ rateLimits: { ...DEFAULT_RATE_LIMITS, signUps: 0 } });
const latest = atRevision(backend);
const players = (count = 2) => times(count, (at) => latest.signUp(`Player ${at}`));

describe('a request', () => {
  it('is sent and received until it is accepted, and repeating either call changes nothing', async () => {
    const [ada, bob] = await players();
    for (const [player, other, statuses] of [
      [ada, bob, ['sent', 'received']],
      [ada, bob, ['sent', 'received']],
      [bob, ada, ['friend', 'friend']],
      [ada, bob, ['friend', 'friend']],
    ]) {
      expect((await ask(player, other)).status).toBe(204);
      expect(await statusesOf(ada, bob)).toEqual(statuses);
    }
    expect(await friendsOf(ada)).toEqual([{ id: bob.id, name: bob.name, status: 'friend', online: false }]);
  });

  it.each(['withdrawn', 'declined', 'ended'])(
    'that is %s leaves nothing, so the other player must be asked again',
    async (how) => {
      const [ada, bob] = await players();
      await (how === 'ended' ? befriend(ada, bob) : ask(ada, bob));
      await (how === 'withdrawn' ? unfriend(ada, bob) : unfriend(bob, ada));
      expect(await statusesOf(ada, bob)).toEqual(NEITHER);
      await ask(bob, ada);
      expect(await statusesOf(ada, bob)).toEqual(['received', 'sent']);
    },
  );

  it('reaches the sockets of apps that know the message, and is one event', async () => {
    const [ada, bob] = await players();
    const [known, unknown] = [await openSocket(bob), await openSocket(backend.as(bob.token))];
    await backend.newEvents();
    await befriend(ada, bob);
    await known.next(({ type }) => type === 'friends');
    expect(unknown.messages).toEqual([{ type: 'ready' }]);
    expect(await backend.newEvents('friend.requested')).toMatchObject([{ playerId: bob.id, requesterId: ada.id }]);
  });

  it('gets one answer for a player who is missing, deleted, suspended or has blocked the caller', async () => {
    const [ada, deleted, suspended, blocker] = await players(4);
    await deleted.ok('DELETE', ME);
    await backend.admin.suspend(suspended.id);
    await blocker.ok('PUT', `${ME}/blocks/${ada.id}`);
    for (const other of [{ id: newId() }, deleted, suspended, blocker])
      expect((await ask(ada, other)).body).toMatchObject({ status: 404, detail: 'This player is not available.' });
    expect(outcomeOf(await ask(ada, ada))).toBe('400 invalid-request');
  });

  it('is refused beyond 200, even when the last ones come at once', async () => {
    const [ada, ...others] = await players(4);
    await backend.inContext((context) =>
      times(LIMITS.friends - 1, () => addWish(context, { from: ada.id, to: newId() }, { at: 0 })),
    );
    const outcomes = tally((await Promise.all(others.map((other) => ask(ada, other)))).map(outcomeOf));
    expect(outcomes['409 limit-reached']).toBeGreaterThanOrEqual(2);
    expect((await backend.dump('Lists')).filter(({ list }) => list === `friends#${ada.id}`).length).toBeLessThanOrEqual(
      200,
    );
  });
});

describe('spam', () => {
  it('by asking and withdrawing gives one event a day, and stops after five tries', async () => {
    const [pest, victim] = await players();
    await backend.newEvents();
    const outcomes = [];
    for (let tries = 0; tries < 6; tries++) {
      outcomes.push(outcomeOf(await ask(pest, victim)));
      await unfriend(pest, victim);
    }
    expect(tally(outcomes)).toEqual({ 204: 5, '429 rate-limited': 1 });
    expect(await backend.newEvents('friend.requested')).toHaveLength(1);
    expect((await backend.after(DAY, () => ask(pest, victim))).status).toBe(204);
  });

  it('to many players stops at the hourly limit, which does not stop an acceptance', async () => {
    const strict = await backend.addInstance({ rateLimits: { ...DEFAULT_RATE_LIMITS, signUps: 0, friendRequests: 2 } });
    const [pest, others] = [await strict.signUp(), await players(3)];
    const outcomes = [];
    for (const other of others) outcomes.push(outcomeOf(await ask(pest, other)));
    expect(outcomes).toEqual([204, 204, '429 rate-limited']);
    await befriend(others[2], pest);
  });

  it("from many accounts gives 20 events an hour, and does not shut out a real friend's request", async () => {
    const [victim, ...pests] = await players(23);
    await backend.after(HOUR, backend.newEvents);
    await Promise.all(pests.map((pest) => ask(pest, victim)));
    expect(await backend.newEvents('friend.requested')).toHaveLength(20);
    expect(await friendsOf(victim, 7)).toHaveLength(22);
  });

  it("from a few accounts, again and again, does not use up a real friend's event", async () => {
    const [victim, friend, ...pests] = await players(6);
    for (const pest of pests.flatMap((it) => Array(5).fill(it)))
      await ask(pest, victim).then(() => unfriend(pest, victim));
    await backend.newEvents();
    await ask(friend, victim);
    expect(await backend.newEvents('friend.requested')).toMatchObject([{ requesterId: friend.id }]);
  });
});

it.each(['a block', 'a deletion'])('%s ends a friendship for good', async (cause) => {
  const [ada, bob] = await players();
  await befriend(ada, bob);
  if (cause === 'a deletion') await bob.ok('DELETE', ME);
  else for (const method of ['PUT', 'DELETE']) await bob.ok(method, `${ME}/blocks/${ada.id}`);
  expect(await friendsOf(ada)).toEqual([]);
});

it('only a friend sees that a player is online, and not if the player is hidden', async () => {
  const [ada, friend, asker, asked] = await players(4);
  await Promise.all([befriend(ada, friend), ask(asker, ada), ask(ada, asked)]);
  const { socket } = await openSocket(ada);
  const seen = () => Promise.all([friend, asker, asked].map(async (it) => (await friendsOf(it))[0].online));
  expect(await seen()).toEqual([true, undefined, undefined]);
  const elsewhere = [
    await asker.ok('GET', `/v1/players/${ada.id}`),
    await friend.ok('GET', `${ME}/export`),
    await backend.staff.perform('listFriends', { id: friend.id }),
  ];
  expect(JSON.stringify(elsewhere)).not.toContain('online');

  expect(await ada.ok('PATCH', ME, { hidden: true })).toMatchObject({ name: ada.name, hidden: true });
  expect((await seen())[0]).toBe(false);
  await ada.ok('PATCH', ME, { hidden: false });
  socket.close();
  await eventually(async () => expect((await seen())[0]).toBe(false));
});

it.each([
  ['anyone', [201, 201, 201]],
  ['friends', [201, 404, 404]],
  ['nobody', [404, 404, 404]],
])('with challenges from %s, a friend, an asker and a stranger get %j', async (challenges, statuses) => {
  const [ada, ...others] = await players(4);
  await Promise.all([befriend(ada, others[0]), ask(others[1], ada), ada.ok('PATCH', ME, { challenges })]);
  const challenge = { mode: 'duel', opponent: 'friend', playerId: ada.id };
  expect(await times(3, async (at) => (await others[at].call('POST', '/v1/games', challenge)).status)).toEqual(
    statuses,
  );
});

it('friends=true ranks the caller among their friends, needs a token, and is not cached for others', async () => {
  const [ada, friend, asker] = await times(3, () => ratedPlayer(backend, 1800));
  await Promise.all([befriend(ada, friend), ask(asker, ada)]);
  for (const winner of [friend, asker]) await beat(winner, ada);
  for (const [at, player] of [ada, friend, asker].entries()) await finish(backend, player, [5 - at]);
  for (const path of ['/v1/ladder?friends=true', '/v1/leaderboards/ten-shot?friends=true']) {
    const { body, headers } = await ada.call('GET', path);
    expect(body.items.map(({ rank, player }) => [rank, player.id])).toEqual([
      [1, friend.id],
      [2, ada.id],
    ]);
    expect(headers.get('cache-control')).not.toContain('public');
    expect(outcomeOf(await backend.anyone.call('GET', path))).toBe('401 unauthorized');
  }
});

it('the export has friends and requests, and a cursor serves only its own list', async () => {
  const [ada, bob, cat] = await players(3);
  await Promise.all([befriend(ada, bob), ask(cat, ada)]);
  expect((await ada.ok('GET', `${ME}/export`)).friends.map(({ status }) => status)).toEqual(['friend', 'received']);
  const { nextCursor } = await ada.ok('GET', `${FRIENDS}?limit=1`);
  expect((await bob.call('GET', `${FRIENDS}?cursor=${nextCursor}`)).status).toBe(400);
});
