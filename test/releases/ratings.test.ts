import { describe, expect, it } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { stacked } from '../support/play.ts';
import { RATED } from '../support/ratings.ts';
import { fillRatings, LONG_WAIT, RATING_KINDS } from './fill-ratings.ts';
import { MOMENTS, useFilledFolder } from './filled-folder.ts';
import { releasesSince } from './releases.ts';
import { adminOf, NOW } from './servers.ts';

describe.each(releasesSince('9ad3ce3'))('the ratings and searches that release %s stored', (release) => {
  const folder = useFilledFolder(release, {
    fill: fillRatings,
    kinds: RATING_KINDS,
    flags: () => ['--no-rate-limits'],
  });

  async function compareRatings({ compare, comparePages }, players) {
    for (const { id } of players) {
      await compare(undefined, 'GET', `/v1/players/${id}`);
      await comparePages(undefined, `/v1/players/${id}/ratings?`);
      await compare(undefined, 'GET', `/v1/ladder/players/${id}?around=2`);
    }
    return comparePages(undefined, '/v1/ladder?');
  }

  it('include every kind of item, and both results that are owed', () => {
    expect(folder.missingKinds).toEqual([]);
    expect(folder.stored.gamesCounted).toEqual({ owedWinner: 0, owedLoser: 0, countedWinner: 1, uncountedLoser: 0 });
  });

  it.each(MOMENTS)('give on main the answers that the release gives, %s', async (_title, time) => {
    const both = await folder.openBoth(time);
    const players = Object.values(folder.stored.players);
    // Reading a player's games ends those that are overdue, so both servers have counted them before ratings are compared.
    for (const { token } of players) await both.comparePages(token, '/v1/games?');
    await Promise.all(both.servers.map(({ untilNothingIsOwed }) => untilNothingIsOwed()));
    for (const { token } of players) await both.compare(token, 'GET', '/v1/inbox');
    await compareRatings(both, players);
    if (time === NOW) await both.compare(folder.stored.players.waiter.token, ...folder.stored.search);
    expect(both.count()).toBeGreaterThan(50);
  });

  it('are the ratings, histories and ladder of classic, and of no other set', async () => {
    const reader = (await folder.open('.')).as();
    const { id } = folder.stored.players.veteran;
    const { rating, ratings } = await reader.ok('GET', `/v1/players/${id}`);
    expect([rating.games > 0, ratings]).toEqual([true, { classic: rating }]);
    for (const path of ['/v1/ladder', `/v1/players/${id}/ratings`]) {
      const [plain, classic, quick] = await Promise.all(
        ['', '?ruleSet=classic', '?ruleSet=quick'].map(async (query) => (await reader.ok('GET', path + query)).items),
      );
      expect([plain.length > 0, classic, quick]).toEqual([true, plain, []]);
    }
  });

  it('count a result that was owed once for each player, at the change that the game showed', async () => {
    const server = await folder.open('.');
    const { players, games } = folder.stored;
    for (const [name, game, rating] of [
      ['owedWinner', games.owed, 1662],
      ['owedLoser', games.owed, 1338],
      ['countedWinner', games.halfCounted, 1662],
      ['uncountedLoser', games.halfCounted, 1338],
    ]) {
      const profile = `/v1/players/${players[name].id}`;
      expect(await server.as().ok('GET', profile), name).toMatchObject({
        rating: { value: rating, games: 1 },
        duels: { played: 1 },
      });
      expect((await server.as().ok('GET', `${profile}/ratings`)).items).toMatchObject([
        { gameId: game.id, rating, change: (await server[name].get(game)).ratingChange.you },
      ]);
    }
  });

  it('rate a duel that was in play as the release would, and move the ladder', async () => {
    const both = await folder.openBoth();
    const { players, games } = folder.stored;
    const before = await both.compare(undefined, 'GET', '/v1/ladder');
    const ended = await both.compare(players.playing.token, 'POST', `/v1/games/${games.playing.id}/resign`);
    await Promise.all(both.servers.map(({ untilNothingIsOwed }) => untilNothingIsOwed()));
    const [leader] = await compareRatings(both, [players.veteran, players.playing]);
    expect(ended.ratingChange.you).toBeLessThan(0);
    expect(leader.rating).toBeGreaterThan(before.items[0].rating);
    expect(adminOf('.', both.servers[1].data)('check').filter(({ state }) => state !== 'right')).toEqual([]);
  });

  it('let a duel that was being placed be played, and rated', async () => {
    const { placing, placingToo } = await folder.open('.');
    const { placing: game } = folder.stored.games;
    for (const player of [placing, placingToo])
      await player.act(await player.act(game, 'fleet', { ships: stacked() }), 'start');
    await (game.first === 'you' ? placing : placingToo).act(game, 'shots', { row: 9, col: 9 });
    expect((await placing.act(game, 'resign')).ratingChange.you).toBe(-162);
  });

  it('give a waiting player their search back, and pair them with the next who asks', async () => {
    const { waiter, patient, signUp } = await folder.open('.');
    const { waiting, longWait } = folder.stored.games;
    for (const [player, request, { id }] of [
      [waiter, RATED, waiting],
      [patient, LONG_WAIT, longWait],
    ]) {
      expect(await player.create(request)).toMatchObject({ id, status: 'waiting' });
      expect(await (await signUp('New')).create(request)).toMatchObject({ id, status: 'placing' });
    }
  });

  it('pair a long wait a day later, when its player has not asked again', async () => {
    const { signUp } = await folder.open('.', NOW + DAY);
    const { id } = folder.stored.games.longWait;
    expect(await (await signUp('New')).create(LONG_WAIT)).toMatchObject({ id, status: 'placing' });
  });

  it('keep a wait for aborting, and keep apart two players who have met three times', async () => {
    const { quitter, waiter, rival, nemesis } = await folder.open('.');
    expect(outcomeOf(await quitter.call('POST', '/v1/games', RATED))).toBe('429 rate-limited');
    await waiter.ok('DELETE', `/v1/games/${folder.stored.games.waiting.id}`);
    expect([(await rival.create(RATED)).status, (await nemesis.create(RATED)).status]).toEqual(['waiting', 'waiting']);
  });
});
