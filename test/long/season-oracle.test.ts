import { expect, it, onTestFinished } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { passThrough, tableOf } from '../../bench/support/proxy.ts';
import { shuffled } from '../../functions/engine/random.ts';
import { HOUR, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { configWith, startBackend } from '../support/backend.ts';
import { refusal } from '../support/faults.ts';
import { beat, begin, ratedPlayer } from '../support/ratings.ts';

const JULY = Date.parse('2026-07-01T00:00Z');
const MIN_GAMES = 3;

async function start(minGames) {
  const backend = await startBackend({ proxied: true, config: configWith({ seasons: { minGames } }) });
  onTestFinished(backend.close);
  backend.clock.time = JULY - 6 * HOUR;
  await backend.sweep();
  return backend;
}

/** Sorts everyone by the rating after their last game of the season. `endedAt` has the test's own record of each game's end. */
async function oracle(backend, players, endedAt, isInSeason) {
  const listed = [];
  for (const { id } of players) {
    const { items } = await backend.anyone.ok('GET', `/v1/players/${id}/ratings?limit=100`);
    const games = items.filter(({ gameId }) => isInSeason(endedAt.get(gameId)));
    if (games.length >= MIN_GAMES)
      listed.push({ id, rating: games[0].rating, games: games.length, at: endedAt.get(games[0].gameId) });
  }
  return listed
    .sort((a, b) => b.rating - a.rating || a.at - b.at || (a.id < b.id ? -1 : 1))
    .map(({ id, rating, games }) => ({
      rank: 1 + listed.filter((other) => other.rating > rating).length,
      player: { id, name: 'Ada' },
      rating,
      games,
    }));
}

it.each([1, 2])(
  'both ladders agree with a full sort, with games that straddle the boundary or count late (seed %i)',
  async (seed) => {
    const random = fastRandom(seed);
    const backend = await start(MIN_GAMES);
    const players = await times(12, () => ratedPlayer(backend, 1500 + 10 * random(2), 50));
    const [endedAt, meetings] = [new Map(), new Map()];

    /** Pairs off some of the players. Two players may meet only three times a day. */
    async function beginRound() {
      const games = [];
      for (const waiting = shuffled(players, random).slice(2); waiting.length > 0; ) {
        const pair = waiting.splice(0, 2);
        const key = pair
          .map(({ id }) => id)
          .sort()
          .join();
        meetings.set(key, (meetings.get(key) ?? 0) + 1);
        if (meetings.get(key) <= 3) games.push({ game: await begin(...pair), loser: pair[random(2)] });
      }
      return games;
    }
    /** A result that is held up stays owed, having counted in the players' ratings or not at all. */
    async function end({ game, loser }, isHeldUp = random(3) === 0) {
      const table = ['Scores', 'Lists'][random(2)];
      // The request itself needs the service's status, which is in Lists too.
      const isRefused = (call) => tableOf(call).endsWith(table) && call.input.Key?.list?.S !== 'service';
      if (isHeldUp) backend.proxy.intercept = async (call, forward) => (isRefused(call) ? refusal() : forward());
      endedAt.set(game.id, ++backend.clock.time);
      await loser.act(game, 'resign');
      backend.proxy.intercept = passThrough;
    }
    async function playRounds(count) {
      for (let round = 0; round < count; round++) for (const game of await beginRound()) await end(game);
    }

    await playRounds(4);
    backend.clock.time = JULY - 10 * SECOND;
    const [late, alsoLate, ...straddling] = await beginRound();
    for (const game of [late, alsoLate]) await end(game, true);
    backend.clock.time = JULY + SECOND;
    for (const game of straddling) await end(game);
    await playRounds(3);
    expect((await backend.peek(late.game)).owedSince).toBeLessThan(JULY);
    await backend.after(2 * MINUTE, backend.sweep);

    for (const [season, isInSeason] of [
      ['2026-06', (time) => time < JULY],
      ['2026-07', (time) => time >= JULY],
    ]) {
      const expected = await oracle(backend, players, endedAt, isInSeason);
      expect(expected.length).toBeGreaterThan(3);
      expect((await backend.anyone.ok('GET', `/v1/ladder?season=${season}`)).items).toEqual(expected);
      for (const entry of expected)
        expect(
          (await backend.anyone.ok('GET', `/v1/ladder/players/${entry.player.id}?season=${season}`)).entry,
        ).toEqual(entry);
    }
    await backend.expectCountsRight();
  },
);

it('the boundary takes the same calls with 2 players on the ladder and with 40', async () => {
  async function callsWith(count) {
    const backend = await start(1);
    for (let pair = 0; pair < count / 2; pair++) await beat(...(await times(2, () => ratedPlayer(backend, 1500))));
    backend.clock.time = JULY - MINUTE;
    await backend.newEvents();
    await backend.sweep();
    let calls = 0;
    backend.proxy.intercept = (_call, forward) => ++calls && forward();
    for (let minute = 0; minute < 3; minute++) await backend.after(MINUTE, backend.sweep);
    expect(await backend.newEvents('season.ended')).toHaveLength(1);
    return calls;
  }
  expect(await callsWith(40)).toBe(await callsWith(2));
});
