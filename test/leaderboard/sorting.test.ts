import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { pack, unpack } from '../../functions/boards/packed-counts.ts';
import { fromPosition, toPosition } from '../../functions/boards/position.ts';
import { postScores } from '../../functions/boards/posting.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend();

const TWO_KEYS = {
  name: 'two-keys',
  periods: ['all'],
  order: [
    { field: 'rating', digits: 4, best: 'highest' },
    { field: 'losses', digits: 1, best: 'lowest' },
  ],
};

const post = (leaderboard, score) => backend.inContext((context) => postScores(context, leaderboard, [score]));

it.each([{ score: 2000 }, { score: 100 }, { score: -1 }, { score: 1.5 }, { shots: Number.NaN }, { shots: undefined }])(
  'a board refuses %j, which it cannot sort, and stores nothing',
  async (flaw) => {
    const score = { playerId: (await backend.signUp()).id, achievedAt: backend.clock.time, score: 30, shots: 5 };
    await expect(post(TEN_SHOT, { ...score, ...flaw })).rejects.toThrow(/ten-shot board sorts \w+ from 0 to 99/);
    expect(await backend.dump('Scores')).toEqual([]);
  },
);

it('any two results that a board takes sort in its order, and read back as they were', () => {
  const anyScore = fc.record({
    rating: fc.nat(9_999),
    losses: fc.nat(9),
    achievedAt: fc.nat(2 ** 31),
    playerId: fc.constant('player'),
  });
  const property = fc.property(anyScore, anyScore, (a, b) => {
    const isAhead = (b.rating - a.rating || a.losses - b.losses || a.achievedAt - b.achievedAt) < 0;
    expect(toPosition(TWO_KEYS, a) < toPosition(TWO_KEYS, b)).toBe(isAhead);
    expect(fromPosition(TWO_KEYS, toPosition(TWO_KEYS, a))).toEqual({ ...a });
  });
  fc.assert(property, { seed: 1 });
});

it('counts are the same after packing, however many results they have', () => {
  const anyCounts = fc.dictionary(
    fc.nat(9_999).map((result) => String(result).padStart(4, '0')),
    fc.integer({ min: 1, max: 1e6 }),
    { maxKeys: 200, size: 'max' },
  );
  fc.assert(
    fc.property(anyCounts, (counts) => void expect(unpack(pack(counts))).toEqual({ ...counts })),
    { seed: 2 },
  );
});

it("a ladder's tally for a million players, spread over 4,000 points, leaves room for a note in one read unit", () => {
  const random = fastRandom(1);
  const counts = {};
  for (let player = 0; player < 1e6 / 8; player++) {
    const result = 6_000 + random(2_001) + random(2_001);
    counts[result] = (counts[result] ?? 0) + 1;
  }
  expect(pack(counts).length).toBeLessThan(3_800);
});
