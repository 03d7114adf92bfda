import { expect, it, onTestFinished } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { postScores } from '../../functions/boards/posting.ts';
import { pick } from '../../functions/engine/random.ts';
import { times } from '../support/api.ts';
import { startBackend } from '../support/backend.ts';

// Sunday 27 December 2026 ends ISO week 52. Week 53 runs from the 28th to 3 January.
const MOMENTS = [
  ['2026-12-27T23:59:59.999Z', 52],
  ['2026-12-28T00:00:00.000Z', 53],
  ['2026-12-31T23:59:59.999Z', 53],
  ['2027-01-01T00:00:00.000Z', 53],
  ['2027-01-03T23:59:59.999Z', 53],
  ['2027-01-04T00:00:00.000Z', 1],
];
const RESULTS = [
  [0, 10],
  [8, 10],
  [8, 10],
  [8, 10],
  [28, 10],
  [30, 10],
  [30, 5],
];

const BOARDS = [
  ['period=all', () => true],
  ...MOMENTS.map(([time]) => [
    `period=day&date=${time.slice(0, 10)}`,
    (game) => game.achievedAt.startsWith(time.slice(0, 10)),
  ]),
  ...[
    ['2026-12-21', 52],
    ['2027-01-02', 53],
    ['2027-01-04', 1],
  ].map(([date, week]) => [`period=week&date=${date}`, (game) => game.week === week]),
];

const compareText = (a, b) => Number(a > b) - Number(a < b);

/** Sorts everything, keeps each player's best, and counts who is ahead. */
function oracle(games) {
  const byResult = (a, b) => b.score - a.score || a.shots - b.shots;
  const sorted = games.toSorted(
    (a, b) => byResult(a, b) || compareText(a.achievedAt, b.achievedAt) || compareText(a.player.id, b.player.id),
  );
  const best = sorted.filter((game) => game === sorted.find(({ player }) => player === game.player));
  return best.map(({ player: { id, name }, score, shots, achievedAt }) => ({
    rank: 1 + best.filter((other) => byResult(other, { score, shots }) < 0).length,
    player: { id, name },
    score,
    shots,
    achievedAt,
  }));
}

it.each([1, 2])('every page, rank and neighbour list agrees with a full sort (seed %i)', async (seed) => {
  const random = fastRandom(seed);
  const backend = await startBackend();
  onTestFinished(backend.close);
  // After every game's end, so that each score is posted late, and in any order.
  backend.clock.time = Date.parse('2027-01-05T00:00:00Z');
  const players = await times(30, (index) => backend.signUp(`Player ${index}`));
  const games = [];

  for (let event = 0; event < 150; event++) {
    const player = pick(players, random);
    const roll = random(100);
    if (roll < 3 && !player.deleted) {
      await player.ok('DELETE', '/v1/players/me');
      player.deleted = true;
    } else if (roll < 12 && !player.deleted) {
      player.name = (await player.ok('PATCH', '/v1/players/me', { name: `Renamed ${event}` })).name;
    } else {
      const [[score, shots], [achievedAt, week]] = [pick(RESULTS, random), pick(MOMENTS, random)];
      games.push({ player, score, shots, achievedAt, week });
      await backend.inContext((context) =>
        postScores(context, TEN_SHOT, [{ playerId: player.id, score, shots, achievedAt: Date.parse(achievedAt) }]),
      );
    }
  }

  const read = (target) => backend.anyone.call('GET', `/v1/leaderboards/ten-shot${target}`);
  async function expectPages(query, expected) {
    const limit = 1 + random(9);
    const items = [];
    for (let cursor = ''; cursor !== undefined; ) {
      const { body } = await read(`?${query}&limit=${limit}${cursor}`);
      expect(body.total).toBe(expected.length);
      items.push(...body.items);
      cursor = body.nextCursor && `&cursor=${body.nextCursor}`;
    }
    expect(items).toEqual(expected);
  }

  for (const [query, isOnBoard] of BOARDS) {
    const counted = games.filter((game) => isOnBoard(game) && !game.player.deleted);
    const expected = oracle(counted);
    await expectPages(query, expected);
    const friends = players.filter(() => random(2));
    await expectPages(
      `${query}&players=${friends.map(({ id }) => id)}`,
      oracle(counted.filter(({ player }) => friends.includes(player))),
    );

    for (const { id } of players) {
      const around = random(5);
      const at = expected.findIndex(({ player }) => player.id === id);
      const { status, body } = await read(`/players/${id}?${query}&around=${around}`);
      const [above, below] = [expected.slice(Math.max(0, at - around), at), expected.slice(at + 1, at + 1 + around)];
      expect(status === 404 ? undefined : body).toEqual(
        at < 0 ? undefined : { entry: expected[at], total: expected.length, above, below },
      );
    }
  }
  await backend.expectCountsRight();
});
