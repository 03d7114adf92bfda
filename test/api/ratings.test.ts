import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';
import { finish, startedDuel } from '../support/play.ts';
import { beat, begin, historyOf, newcomers, pair, profileOf, RATED, ratedPlayer } from '../support/ratings.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend();
const profile = (player) => profileOf(backend, player);
const rankOf = async (player) => (await profile(player)).rating.rank;

// All rated players share one queue, so each test's waits are left to lapse.
afterEach(() => backend.after(3 * MINUTE, backend.sweep));

describe('a rated duel', () => {
  it('takes two new players to 1662 and 1338', async () => {
    const [ada, bob] = await newcomers(backend, 2);
    const game = await begin(ada, bob);
    expect(game).toMatchObject({ rated: true, ownRating: 1500, opponent: { rating: 1500, provisional: true } });
    expect(game.ratingChange).toBeUndefined();
    expect((await bob.act(game, 'resign')).ratingChange).toEqual({ you: -162, opponent: 162 });
    const rating = { value: 1662, deviation: 290.3, provisional: true, games: 1 };
    expect(await profile(ada)).toEqual({
      id: ada.id,
      name: 'Ada',
      rating,
      ratings: { classic: rating },
      duels: { played: 1, won: 1, lost: 0, streak: 1 },
      data: {},
    });
    expect(await historyOf(backend, bob)).toMatchObject([{ gameId: game.id, rating: 1338, change: -162, won: false }]);
    expect((await backend.newEvents()).at(-1)).toMatchObject({ type: 'game.finished', rated: true, winnerId: ada.id });
  });

  it.each([
    [3, 1809],
    [25, 2134],
  ])('pays %i wins that end together as it would one at a time: %i', async (count, value) => {
    const [ada, ...others] = await newcomers(backend, count + 1);
    const games = [];
    for (const other of others) games.push(await begin(other, ada));
    await Promise.all(games.map((game, at) => others[at].act(game, 'resign')));
    await backend.follow();
    expect((await profile(ada)).rating).toMatchObject({ value, provisional: true, games: count });
    expect((await historyOf(backend, ada)).reduce((sum, { change }) => sum + change, 1500)).toBe(value);
  });

  it.each([
    [{ opponent: 'friend' }, 'for anyone only'],
    [{ opponent: 'computer' }, 'for anyone only'],
    [{ waitSeconds: 121 }, 'at most 120 s'],
    [{ rules: { salvo: true } }, 'a rated set'],
    [{ rules: { turnSeconds: 61 } }, 'a rated set'],
    [{ mode: 'ten-shot', opponent: undefined }, 'for duels only'],
  ])('is refused with %j', async (more, cause) => {
    const { status, body } = await (await backend.signUp()).call('POST', '/v1/games', { ...RATED, ...more });
    expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
  });

  it('may spell out its rules, and never meets an unrated one', async () => {
    const [ada, bob, eve] = await newcomers(backend, 3);
    const wait = await ada.create({ ...RATED, rules: { fleet: [2, 3, 3, 4, 5], turnSeconds: 60 } });
    expect(await bob.create({ ...RATED, rated: false })).toMatchObject({ status: 'waiting', rated: false });
    expect((await eve.create(RATED)).id).toBe(wait.id);
  });

  it('has an unrated rematch, which counts in the statistics alone', async () => {
    const [ada, bob] = await newcomers(backend, 2);
    const game = await beat(ada, bob);
    await ada.act(game, 'rematch');
    const next = await bob.act(game, 'rematch');
    for (const player of [ada, bob]) await player.act(await player.act(next, 'fleet', { random: true }), 'start');
    await (next.first === 'you' ? bob : ada).act(next, 'shots', { row: 0, col: 0 });
    expect(await ada.act(next, 'resign')).toMatchObject({ rated: false });
    expect(await profile(ada)).toMatchObject({ rating: { value: 1662 }, duels: { played: 2, lost: 1, streak: 0 } });
  });

  it.each([
    ['deletes their account', (loser) => loser.ok('DELETE', '/v1/players/me')],
    ['is suspended', (loser) => backend.admin.suspend(loser.id)],
    ['just leaves', () => backend.after(5 * MINUTE, backend.sweep)],
  ])('gives the winner the points when the loser %s', async (_title, leave) => {
    const [ada, bob] = [await ratedPlayer(backend, 1800), await ratedPlayer(backend, 1800)];
    const [loser, winner] = (await begin(ada, bob)).turn === 'you' ? [ada, bob] : [bob, ada];
    await leave(loser);
    expect(await profile(winner)).toMatchObject({ rating: { value: 1810 }, duels: { won: 1 } });
  });
});

describe('pairing', () => {
  const ask = (player) => player.ok('POST', '/v1/games', RATED, { key: 'k' });

  it.each([
    [200, 0],
    [201, 7],
    [600, 21],
    [2_000, 56],
  ])('players %i apart, who ask every 7 s, meet after %i s', async (gap, seconds) => {
    const [ada, bob] = [await ratedPlayer(backend, 1000), await ratedPlayer(backend, 1000 + gap)];
    await ask(ada);
    let waited = 0;
    for (; (await ask(bob)).status === 'waiting'; waited += 7) {
      await ask(ada);
      backend.clock.time += 7 * SECOND;
    }
    expect(waited).toBe(seconds);
  });

  it('fits a provisional player to anyone', async () => {
    await pair(await ratedPlayer(backend, 2500), await ratedPlayer(backend, 900, 111));
  });

  it('passes over any number of waiters who are too far off', async () => {
    const waits = [];
    for (let step = 0; step < 12; step++) waits.push(await ask(await ratedPlayer(backend, 500 + 300 * step)));
    const last = await ratedPlayer(backend, 4_000);
    expect((await backend.after(2 * SECOND, () => ask(last))).id).toBe(waits.at(-1).id);
  });

  it('gives a pair three games in 24 hours, counting one in play and no abort', async () => {
    const [ada, bob] = await newcomers(backend, 2);
    await ada.act(await pair(ada, bob), 'resign');
    for (const [host, guest] of [
      [ada, bob],
      [bob, ada],
    ])
      await beat(host, guest);
    await begin(ada, bob);
    for (const ms of [1, DAY - 2]) {
      backend.clock.time += ms;
      const waits = [await ada.create(RATED), await bob.create(RATED)];
      expect(waits.map(({ status }) => status)).toEqual(['waiting', 'waiting']);
      for (const [at, player] of [ada, bob].entries()) await player.ok('DELETE', `/v1/games/${waits[at].id}`);
    }
    await backend.after(1, () => pair(ada, bob));
  });

  it('can be kept to players with an identity', async () => {
    const strict = await backend.addInstance({ accounts: { ...issuers.accounts, rated: { requireIdentity: true } } });
    const player = await strict.signUp();
    expect(outcomeOf(await player.call('POST', '/v1/games', RATED))).toBe('403 identity-required');
    await player.ok('POST', '/v1/players/me/identities', {
      provider: 'acme',
      idToken: await issuers.acme.tokenFor('ada'),
    });
    expect((await player.create(RATED)).status).toBe('waiting');
  });
});

it('an abort changes no rating or record', async () => {
  const [ada, bob] = await newcomers(backend, 2);
  await ada.act(await pair(ada, bob), 'resign');
  expect(await profile(ada)).toEqual({
    id: ada.id,
    name: 'Ada',
    data: {},
    ratings: {},
    duels: { played: 0, won: 0, lost: 0, streak: 0 },
  });
});

describe('a profile', () => {
  it('counts duels with people, and shows the best ten-shot game', async () => {
    const { first, second, game } = await startedDuel(backend);
    await first.act(game, 'shots', { row: 0, col: 0 });
    await second.act(game, 'resign');
    const solo = await first.create({ mode: 'duel', opponent: 'computer' });
    await first.act(await first.act(solo, 'fleet', { random: true }), 'start');
    await first.act(solo, 'shots', { row: 0, col: 0 });
    await first.act(solo, 'resign');
    await finish(backend, first, [1]);
    const duels = { played: 1, won: 1, lost: 0, streak: 1 };
    expect(await profile(first)).toEqual({
      id: first.id,
      name: first.name,
      data: {},
      ratings: {},
      duels,
      tenShot: { score: 10, shots: 10 },
    });
  });

  it('has a history in pages, which the export holds too and a deletion erases', async () => {
    const [ada, ...others] = await newcomers(backend, 4);
    for (const other of others) await beat(ada, other);
    const page = (query) => backend.anyone.ok('GET', `/v1/players/${ada.id}/ratings?limit=2${query}`);
    const first = await page('');
    const items = [...first.items, ...(await page(`&cursor=${first.nextCursor}`)).items];
    const { rating } = await profile(ada);
    expect(items.map((it) => it.rating)).toEqual([rating.value, rating.value - items[0].change, 1662]);
    expect(await ada.ok('GET', '/v1/players/me/export')).toMatchObject({ player: { rating }, ratings: items });

    await ada.ok('DELETE', '/v1/players/me');
    for (const path of ['', '/ratings'])
      expect(outcomeOf(await backend.anyone.call('GET', `/v1/players/${ada.id}${path}`))).toBe('404 not-found');
    expect((await backend.dump('Lists')).filter(({ list }) => list === `ratings#${ada.id}`)).toEqual([]);
  });
});

describe('the ladder', () => {
  async function champion(deviation?) {
    const [ada, bob] = [await ratedPlayer(backend, 3000, deviation), await ratedPlayer(backend, 2900)];
    await beat(ada, bob);
    onTestFinished(() => Promise.all([ada, bob].map(({ id }) => backend.admin.ban(id))));
    return { ada, bob };
  }

  it('has a player as soon as their game ends', async () => {
    const { ada, bob } = await champion();
    const entries = [
      { rank: 1, player: { id: ada.id, name: 'Ada' }, rating: 3007, games: 21 },
      { rank: 2, player: { id: bob.id, name: 'Ada' }, rating: 2893, games: 21 },
    ];
    expect((await backend.anyone.ok('GET', '/v1/ladder?limit=2')).items).toEqual(entries);
    const standing = await backend.anyone.ok('GET', `/v1/ladder/players/${bob.id}?around=1`);
    expect(standing).toMatchObject({ entry: entries[1], above: [entries[0]] });
  });

  it.each([
    ['a ban', ({ id }) => backend.admin.ban(id), ({ id }) => backend.admin.unban(id)],
    ['a suspension', ({ id }) => backend.admin.suspend(id), ({ id }) => backend.admin.unsuspend(id)],
    [
      'a suspension with an end',
      ({ id }) => backend.admin.suspend(id, { until: new Date(backend.clock.time + HOUR) }),
      () => backend.after(HOUR, backend.sweep),
    ],
  ])('leaves a player out during %s', async (_title, impose, lift) => {
    const { ada, bob } = await champion();
    await impose(ada);
    await backend.after(2 * MINUTE, backend.sweep);
    expect([await rankOf(ada), await rankOf(bob)]).toEqual([undefined, 1]);
    await lift(ada);
    expect([await rankOf(ada), await rankOf(bob)]).toEqual([1, 2]);
    await backend.expectCountsRight();
  });

  it('drops a player who turns provisional, and one who has not played for 30 days', async () => {
    const { ada, bob } = await champion(110);
    await backend.after(20 * DAY, backend.sweep);
    expect([(await profile(ada)).rating.provisional, await rankOf(bob)]).toEqual([true, 1]);
    await backend.after(10 * DAY, backend.sweep);
    expect(await backend.anyone.ok('GET', '/v1/ladder')).toEqual({ items: [], total: 0 });
  });
});
