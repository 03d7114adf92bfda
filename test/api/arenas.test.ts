import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../functions/platform/time.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { beatIn, beginIn, openArena, searchIn, standingsOf } from '../support/arenas.ts';
import { configWith, useBackend } from '../support/backend.ts';
import { befriend } from '../support/friends.ts';
import { pair, profileOf, ratedPlayer } from '../support/ratings.ts';

const ME = '/v1/players/me';
const ruleSets = {
  calm: { title: 'Calm', rules: { turnSeconds: 1800 } },
  post: { title: 'Post', rules: { turnSeconds: 86_400 } },
};
const backend = useBackend({ config: configWith({ ruleSets }) });
const perform = (...args) => backend.staff.perform(...args);
const open = (settings?, inMs = 0) => openArena(perform, backend.clock.time + inMs, settings);
const players = (count = 2) => times(count, () => backend.signUp());
const search = (player, arena, more?) => player.call('POST', '/v1/games', { ...searchIn(arena), ...more });
const statusOf = async ({ id }) => (await backend.anyone.ok('GET', `/v1/arenas/${id}`)).status;
const recordsIn = async (arena) =>
  (await standingsOf(backend.anyone, arena)).map(({ rank, player, points, lost }) => [rank, player.id, points, lost]);

async function finishedEvents({ id }) {
  for (let sweep = 0; sweep < 2; sweep++) await backend.after(MINUTE, backend.sweep);
  return (await backend.newEvents('arena.finished')).filter(({ arenaId }) => arenaId === id);
}

it('a local server always has an arena open, and the next', async () => {
  const { items } = await backend.anyone.ok('GET', '/v1/arenas');
  expect(items).toMatchObject(['running', 'upcoming'].map((status) => ({ name: 'Hourly arena', status, players: 0 })));
  await beatIn(items[0], ...(await players()));
  expect((await backend.anyone.ok('GET', '/v1/arenas')).items[0].players).toBe(2);
});

it('takes searches only in its time, counts games for 15 more minutes, and then announces its top', async () => {
  const arena = await open({ ruleSet: 'calm', minutes: 10 }, HOUR);
  const [ada, bob, cat, dan] = await players(4);
  expect([await statusOf(arena), outcomeOf(await search(ada, arena))]).toEqual(['upcoming', '409 arena-closed']);
  backend.clock.time += HOUR + 9 * MINUTE;
  const [inTime, late] = [await beginIn(arena, ada, bob), await beginIn(arena, cat, dan)];
  backend.clock.time += MINUTE;
  expect(outcomeOf(await search(await backend.signUp(), arena))).toBe('409 arena-closed');
  expect([await finishedEvents(arena), await statusOf(arena)]).toEqual([[], 'running']);

  await backend.after(13 * MINUTE, () => bob.act(inTime, 'resign'));
  await backend.after(1, () => dan.act(late, 'resign'));
  expect([await statusOf(arena), await recordsIn(arena)]).toEqual([
    'finished',
    [
      [1, ada.id, 1, 0],
      [2, bob.id, 0, 1],
    ],
  ]);
  expect(await finishedEvents(arena)).toMatchObject([
    { players: 2, top: [{ playerId: ada.id, points: 1 }, { playerId: bob.id }] },
  ]);
  expect((await profileOf(backend, cat)).duels.won).toBe(1);
});

it('a clock that ran out in time counts before the arena finishes, though nobody looked', async () => {
  const arena = await open({ minutes: 1 });
  await beginIn(arena, ...(await players()));
  await backend.follow();
  backend.clock.time += HOUR;
  expect(await finishedEvents(arena)).toMatchObject([{ players: 2 }]);
});

it('equal points share a rank, an abort gives none, and a rank has neighbours and friends', async () => {
  const arena = await open();
  const [ada, bob, cat, dan] = await players(4);
  await beatIn(arena, ada, bob);
  await backend.after(1, () => beatIn(arena, cat, bob));
  await dan.act(await pair(dan, ada, searchIn(arena)), 'resign');
  expect(await recordsIn(arena)).toEqual([
    [1, ada.id, 1, 0],
    [1, cat.id, 1, 0],
    [3, bob.id, 0, 2],
  ]);
  expect(await bob.ok('GET', `/v1/arenas/${arena.id}/standings/players/${bob.id}?around=1`)).toMatchObject({
    entry: { rank: 3 },
    above: [{ player: { id: cat.id } }],
    total: 3,
  });
  await befriend(bob, cat);
  expect((await bob.ok('GET', `/v1/arenas/${arena.id}/standings?friends=true`)).items.map(({ rank }) => rank)).toEqual([
    1, 2,
  ]);
  expect((await bob.ok('GET', `${ME}/export`)).placings).toEqual([{ board: `arena/${arena.id}`, won: 0, lost: 2 }]);
});

describe('pairing', () => {
  it('keeps an arena apart from other searches, and from other arenas', async () => {
    const wishes = [searchIn(await open()), searchIn(await open()), { mode: 'duel', opponent: 'anyone' }];
    for (const wish of wishes) expect((await (await backend.signUp()).create(wish)).status).toBe('waiting');
  });

  it('gives a player one game, however many searches they send at once', async () => {
    const [arena, other] = [await open(), await open()];
    const [greedy, ...rest] = await players(5);
    await Promise.all([times(4, () => search(greedy, arena)), ...rest.map((player) => search(player, arena))]);
    const games = (await greedy.ok('GET', '/v1/games')).items.filter(({ status }) => status !== 'finished');
    expect(games).toMatchObject([{ arenaId: arena.id }]);
    expect((await search(greedy, arena)).body.id).toBe(games[0].id);
    expect(outcomeOf(await search(greedy, other))).toBe('409 limit-reached');
  });

  it('keeps apart two players who have met three times, and two with a block', async () => {
    const arena = await open();
    const [ada, bob, cat] = await players(3);
    for (let games = 0; games < 3; games++) await beatIn(arena, ada, bob);
    for (const { id } of [ada, bob]) await cat.ok('PUT', `${ME}/blocks/${id}`);
    for (const player of [ada, bob, cat]) expect((await player.create(searchIn(arena))).status).toBe('waiting');
  });

  it('counts aborted games among the three, so that a staller cannot keep a rival out of the arena', async () => {
    const [arena, [ada, bob]] = [await open(), await players()];
    for (const leaver of [ada, bob, ada]) await leaver.act(await pair(ada, bob, searchIn(arena)), 'resign');
    expect([(await search(ada, arena)).body.status, (await search(bob, arena)).body.status]).toEqual([
      'waiting',
      'waiting',
    ]);
  });

  it('makes a player wait who keeps leaving before the first shot', async () => {
    const [arena, quitter] = [await open(), await backend.signUp()];
    const outcomes = [];
    for (const other of await players(6)) {
      const answer = await search(quitter, arena);
      outcomes.push(outcomeOf(answer));
      if (answer.status === 201) await quitter.act(await other.create(searchIn(arena)), 'resign');
    }
    expect(tally(outcomes)['429 rate-limited']).toBeGreaterThan(0);
  });

  it('in a rated arena ignores the gap in rating, and changes ratings', async () => {
    const [strong, weak] = [await ratedPlayer(backend, 2400), await ratedPlayer(backend, 1000)];
    const game = await beatIn(await open({ rated: true, minGames: 20 }), weak, strong);
    expect(game.ratingChange.you).toBeLessThan(0);
  });

  it.each([
    [{ minGames: 1 }, {}, 'minGames is 1'],
    [{}, { rated: true }, 'not rated'],
    [{}, { ruleSet: 'salvo' }, "this arena's, which is classic"],
    [{}, { rules: { salvo: true } }, 'rules'],
    [{}, { opponent: 'computer' }, 'arenaId'],
    [{}, { arenaId: 'f'.repeat(24) }, 'No arena has this id'],
  ])('in an arena with %j, a search with %j is refused', async (settings, more, reason) => {
    expect((await search(await backend.signUp(), await open(settings), more)).body.detail).toContain(reason);
  });

  it('with rated.requireIdentity admits no guest, even to an arena that is not rated', async () => {
    const identityProviders = { acme: { issuer: 'https://issuer.example', audiences: ['app'] } };
    const strict = await backend.addInstance({
      config: configWith({ identityProviders, rated: { requireIdentity: true } }),
    });
    expect((await search(await strict.signUp(), await open())).status).toBe(403);
  });
});

describe('staff', () => {
  it('change the standings by a ban, a suspension, a voiding and a deletion', async () => {
    const arena = await open();
    const [ada, bob] = await players();
    const voided = await beatIn(arena, ada, bob);
    await beatIn(arena, ada, bob);
    await backend.after(2 * HOUR, backend.sweep);
    for (const [impose, lift] of [
      ['banFromLeaderboards', 'liftLeaderboardBan'],
      ['suspendPlayer', 'liftSuspension'],
    ]) {
      await perform(impose, { id: ada.id });
      expect(await recordsIn(arena)).toEqual([[1, bob.id, 0, 2]]);
      await perform(lift, { id: ada.id });
    }
    await perform('voidGame', { id: voided.id });
    await perform('deletePlayer', { id: bob.id });
    expect(await recordsIn(arena)).toEqual([[1, ada.id, 1, 0]]);
    await backend.expectCountsRight();
  });

  it('cancel an arena, which then takes no search and has no event, but not one that has finished', async () => {
    const [arena, other] = [await open({ minutes: 1 }), await open({ minutes: 1 })];
    await perform('cancelArena', { id: arena.id });
    expect((await search(await backend.signUp(), arena)).body.detail).toContain('cancelled');
    expect((await backend.anyone.ok('GET', '/v1/arenas')).items.map(({ id }) => id)).not.toContain(arena.id);
    expect(await backend.after(HOUR, () => finishedEvents(arena))).toEqual([]);
    expect(outcomeOf(await backend.staff.attempt('cancelArena', { id: other.id }))).toBe('409 arena-closed');
  });

  it('cancel one date of a repeating arena, whose next is then listed, and whose waiting player is told', async () => {
    const hourly = async () =>
      (await perform('listArenas')).items.filter(
        ({ name, endsAt }) => name === 'Hourly arena' && Date.parse(endsAt) > backend.clock.time,
      );
    const [[present, next], ada] = [await hourly(), await backend.signUp()];
    const ask = () => ada.call('POST', '/v1/games', searchIn(present), { key: 'waiting' });
    expect((await ask()).body.status).toBe('waiting');
    for (const { id } of [present, next]) await perform('cancelArena', { id });
    expect(outcomeOf(await ask())).toBe('409 arena-closed');
    expect(await hourly()).toMatchObject([{ startsAt: next.endsAt }]);
  });

  it('make one arena with one key', async () => {
    const make = () => openArena((id, input) => perform(id, input, { idempotencyKey: 'once' }), backend.clock.time);
    expect((await make()).id).toBe((await make()).id);
  });

  it.each([
    [{ ruleSet: 'post' }, 0, 'turns under an hour'],
    [{ ruleSet: 'salvo', rated: true }, 0, 'Those are: classic, quick'],
    [{ minutes: 1441 }, 0, '1440'],
    [{ name: ' ' }, 0, 'name'],
    [{}, -HOUR, 'over already'],
    [{}, 400 * DAY, 'within a year'],
  ])('are refused an arena with %j that starts in %i ms', (settings, inMs, reason) =>
    expect(open(settings, inMs)).rejects.toThrow(reason),
  );

  it('stop searches by maintenance, and the arena is announced only afterwards', async () => {
    const arena = await open({ minutes: 1 });
    const player = await backend.signUp();
    await perform('putService', { maintenance: { message: 'Soon' } });
    expect(outcomeOf(await backend.after(MINUTE / 2, () => search(player, arena)))).toBe('503 maintenance');
    expect(await backend.after(HOUR, () => finishedEvents(arena))).toEqual([]);
    await perform('putService', {});
    expect(await finishedEvents(arena)).toHaveLength(1);
  });
});
