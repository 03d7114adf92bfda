import { expect, it, onTestFinished } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { pick, shuffled } from '../../functions/engine/random.ts';
import { DAY, HOUR } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { startBackend } from '../support/backend.ts';
import { beat, profileOf, ratedPlayer } from '../support/ratings.ts';

/** Sorts everyone who belongs there, and counts who is ahead. */
function oracle(players, now) {
  const listed = players.filter(
    (it) => !it.isBanned && !it.isDeleted && !it.isProvisional && now < it.playedAt + 30 * DAY,
  );
  return listed
    .toSorted((a, b) => b.rating - a.rating || a.playedAt - b.playedAt || (a.id < b.id ? -1 : 1))
    .map(({ id, name, rating, games }) => ({
      rank: 1 + listed.filter((other) => other.rating > rating).length,
      player: { id, name },
      rating,
      games,
    }));
}

it.each([1])(
  'the ladder agrees with a full sort while players rise, fall, join, lapse and are banned (seed %i)',
  async (seed) => {
    const random = fastRandom(seed);
    const backend = await startBackend();
    onTestFinished(backend.close);
    // Near each other, so that any two are paired at once and some tie. A third are just provisional.
    const players = await times(24, async () => {
      const [rating, deviation] = [1500 + 10 * random(2), pick([50, 50, 114], random)];
      return { ...(await ratedPlayer(backend, rating, deviation)), rating, games: 20 };
    });
    const seen = { joins: 0, lapses: 0, ties: 0 };
    let before = [];

    async function expectLadder() {
      for (const player of players.filter(({ isDeleted }) => !isDeleted))
        player.isProvisional = (await profileOf(backend, player)).rating.provisional;
      const expected = oracle(players, backend.clock.time);
      const items = [];
      for (let cursor = ''; cursor !== undefined; ) {
        const page = await backend.anyone.ok('GET', `/v1/ladder?limit=${3 + random(9)}${cursor}`);
        expect(page.total).toBe(expected.length);
        items.push(...page.items);
        cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
      }
      expect(items).toEqual(expected);

      const friends = players.filter(() => random(2));
      const among = await backend.anyone.ok('GET', `/v1/ladder?players=${friends.map(({ id }) => id)}`);
      expect(among.items).toEqual(oracle(friends, backend.clock.time));
      for (const { id } of friends.slice(0, 4)) {
        const at = expected.findIndex(({ player }) => player.id === id);
        const { status, body } = await backend.anyone.call('GET', `/v1/ladder/players/${id}?around=2`);
        const [above, below] = [expected.slice(Math.max(0, at - 2), at), expected.slice(at + 1, at + 3)];
        expect(status === 404 ? undefined : body).toEqual(
          at < 0 ? undefined : { entry: expected[at], total: expected.length, above, below },
        );
      }
      const ids = expected.map(({ player }) => player.id);
      seen.joins += ids.filter((id) => !before.includes(id)).length;
      seen.lapses += players.filter(
        (it) => before.includes(it.id) && !ids.includes(it.id) && !it.isBanned && !it.isDeleted,
      ).length;
      seen.ties += expected.length - new Set(expected.map(({ rank }) => rank)).size;
      before = ids;
    }

    for (let event = 1; event <= 100; event++) {
      const [one, other] = shuffled(
        players.filter(({ isDeleted }) => !isDeleted),
        random,
      );
      const roll = random(100);
      if (roll < 2) {
        await one.ok('DELETE', '/v1/players/me');
        one.isDeleted = true;
      } else if (roll < 10) {
        one.isBanned = !one.isBanned;
        await backend.admin[one.isBanned ? 'ban' : 'unban'](one.id);
      } else if (roll < 18) {
        await backend.after(9 * DAY, backend.sweep);
      } else if (Math.abs(one.rating - other.rating) <= 200) {
        await backend.after(HOUR, backend.sweep);
        const { ratingChange } = await beat(one, other);
        for (const [player, change] of [
          [one, ratingChange.opponent],
          [other, ratingChange.you],
        ])
          Object.assign(player, {
            rating: player.rating + change,
            games: player.games + 1,
            playedAt: backend.clock.time,
          });
      }
      if (event % 5 === 0) await expectLadder();
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
    await backend.expectCountsRight();
  },
);
