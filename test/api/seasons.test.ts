// Seasons, and the ratings of each rule set.
import { describe, expect, it, onTestFinished } from 'vitest';
import { passThrough, tableOf } from '../../bench/support/proxy.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { configWith, startBackend } from '../support/backend.ts';
import { refusal } from '../support/faults.ts';
import { beat, begin, giveRating, profileOf, RATED, ratedPlayer } from '../support/ratings.ts';
import { atRevision } from '../support/revision.ts';

const JULY = Date.parse('2026-07-01T00:00Z');

async function start(seasons = { minGames: 1 }) {
  const backend = await startBackend({ proxied: true, config: configWith({ seasons }) });
  onTestFinished(backend.close);
  const [ada, bob] = await times(2, () => ratedPlayer(backend, 1800));
  const get = (path) => backend.anyone.ok('GET', `/v1/${path}`);
  const ladder = async (season) =>
    (await get(`ladder?season=${season}`)).items.map(({ player, rating, games }) => [player.id, rating, games]);
  return { backend, ada, bob, get, ladder };
}

it('each rated set has its own rating, history and ladder, and one record', async () => {
  const { backend, ada, bob, get } = await start();
  const [quickAda, quickBob] = [ada, bob].map(({ token }) => atRevision(backend).as(token));
  await beat(ada, bob);
  const { rating } = await profileOf(backend, ada);
  await beat(quickBob, quickAda, { ...RATED, ruleSet: 'quick' });
  expect(await profileOf(backend, ada)).toMatchObject({
    rating,
    ratings: { classic: rating, quick: { value: 1338, games: 1 } },
    duels: { won: 1, lost: 1 },
  });
  const histories = await Promise.all(['', '?ruleSet=quick'].map((query) => get(`players/${ada.id}/ratings${query}`)));
  expect(histories.map(({ items }) => items.map(({ won }) => won))).toEqual([[true], [false]]);
  expect([(await get('ladder')).total, (await get('ladder?ruleSet=quick')).total]).toEqual([2, 0]);
  expect((await backend.anyone.call('GET', '/v1/ladder?ruleSet=grand')).body.detail).toContain('classic, quick');
});

describe("a season's ladder", () => {
  it('starts empty, keeps the past, and takes a game that straddles the boundary', async () => {
    const { backend, ada, bob, get, ladder } = await start();
    const { ratingChange } = await beat(ada, bob);
    const june = [
      [ada.id, 1800 + ratingChange.opponent, 1],
      [bob.id, 1800 + ratingChange.you, 1],
    ];
    backend.clock.time = JULY - SECOND;
    const straddling = await begin(ada, bob);
    backend.clock.time = JULY;
    expect(await ladder('current')).toEqual([]);
    await ada.act(straddling, 'resign');
    expect(await ladder('2026-06')).toEqual(june);
    expect((await ladder('2026-07')).map(([, , games]) => games)).toEqual([1, 1]);
    expect((await get('seasons')).items).toEqual([
      { id: '2026-07', startsAt: '2026-07-01T00:00:00.000Z', endsAt: '2026-08-01T00:00:00.000Z' },
      expect.objectContaining({ id: '2026-06' }),
    ]);
    await backend.after(400 * DAY, backend.sweep);
    expect([await ladder('2026-06'), (await get('ladder')).total]).toEqual([june, 0]);
  });

  it('needs minGames, and a rating that is not provisional', async () => {
    const { backend, ada, bob, ladder } = await start({ minGames: 2 });
    const newcomer = await ratedPlayer(backend, 1800, 300);
    await beat(ada, bob);
    expect(await ladder('current')).toEqual([]);
    await beat(ada, newcomer);
    await beat(newcomer, ada);
    expect((await ladder('current')).map(([id]) => id)).toEqual([ada.id]);
  });

  it('changes in the past only by moderation: a ban or a suspension until it ends, and a deletion for good', async () => {
    const { backend, ada, bob, ladder } = await start();
    await beat(ada, bob);
    await backend.after(40 * DAY, backend.sweep);
    const june = await ladder('2026-06');
    await backend.admin.banFromLeaderboards({ id: ada.id });
    await backend.admin.suspendPlayer({ id: bob.id, until: new Date(backend.clock.time + DAY).toISOString() });
    expect(await ladder('2026-06')).toEqual([]);
    await backend.admin.liftLeaderboardBan({ id: ada.id });
    await backend.after(DAY + MINUTE, backend.sweep);
    expect(await ladder('2026-06')).toEqual(june);
    await bob.ok('DELETE', '/v1/players/me');
    expect(await ladder('2026-06')).toEqual(june.filter(([id]) => id === ada.id));
    await backend.expectCountsRight();
  });

  it("loses a voided game's points, in its own season and in later ones", async () => {
    const { backend, ada, bob, ladder } = await start();
    backend.clock.time = JULY - DAY;
    const voided = await beat(ada, bob);
    const june = await beat(ada, bob);
    const july = await backend.after(2 * DAY, () => beat(ada, bob));
    await backend.staff.perform('voidGame', { id: voided.id });
    const [second, third] = [june, july].map(({ ratingChange }) => ratingChange.opponent);
    expect([(await ladder('2026-06'))[0], (await ladder('2026-07'))[0]]).toEqual([
      [ada.id, 1800 + second, 1],
      [ada.id, 1800 + second + third, 1],
    ]);
  });

  it('has no place for a rating that only voided games have settled', async () => {
    const { backend, bob, ladder } = await start();
    const cheat = await giveRating(backend, await backend.signUp(), 1800, 60, 5);
    const [fed] = [await beat(cheat, bob), await beat(cheat, bob)];
    const isListed = async () => (await ladder('current')).some(([id]) => id === cheat.id);
    expect(await isListed()).toBe(true);
    await backend.staff.perform('voidGame', { id: fed.id });
    expect(await isListed()).toBe(false);
    await beat(cheat, bob);
    expect(await isListed()).toBe(false);
  });
});

it('season.ended comes once, and only after a result that was held up has counted', async () => {
  const { backend, ada, bob, ladder } = await start();
  await backend.sweep();
  backend.clock.time = JULY - SECOND;
  const game = await begin(ada, bob);
  backend.proxy.intercept = async (call, forward) => (tableOf(call).endsWith('Scores') ? refusal() : forward());
  await bob.act(game, 'resign');
  for (let minute = 0; minute < 3; minute++) await backend.after(MINUTE, backend.sweep);
  expect(await backend.newEvents('season.ended')).toEqual([]);
  backend.proxy.intercept = passThrough;
  for (let minute = 0; minute < 3; minute++) await backend.after(MINUTE, backend.sweep);
  expect(await backend.newEvents('season.ended')).toMatchObject([
    { seasonId: '2026-06', ruleSets: ['classic', 'quick'] },
  ]);
  expect(await ladder('2026-06')).toHaveLength(2);
});

it('a clock that ran out before midnight counts in that season, and holds its event back until it has', async () => {
  const { backend, ada, bob, ladder } = await start();
  await backend.sweep();
  backend.clock.time = JULY - 70 * SECOND;
  await begin(ada, bob);
  backend.proxy.intercept = async (call, forward) => (tableOf(call).endsWith('Scores') ? refusal() : forward());
  await backend.after(90 * SECOND, backend.sweep);
  backend.proxy.intercept = passThrough;
  expect(await backend.newEvents('season.ended')).toEqual([]);
  for (let minute = 0; minute < 2; minute++) await backend.after(MINUTE, backend.sweep);
  expect(await backend.newEvents('season.ended')).toHaveLength(1);
  expect([(await ladder('2026-06')).length, await ladder('2026-07')]).toEqual([2, []]);
});

it.each([
  [{ every: 'quarter' }, ['2026-Q2'], { current: 200, '2026-q2': 200, '2026-06': 404, '2026-Q3': 404 }],
  [{}, ['2026-06'], { '2026-05': 404, '2026-13': 400, june: 400 }],
  [false, [], { current: 404 }],
])('with seasons %j the list is %j, and other seasons are refused', async (seasons, ids, statuses) => {
  const { backend, get } = await start(seasons);
  expect((await get('seasons')).items.map(({ id }) => id)).toEqual(ids);
  for (const [season, status] of Object.entries(statuses))
    expect((await backend.anyone.call('GET', `/v1/ladder?season=${season}`)).status, season).toBe(status);
});
