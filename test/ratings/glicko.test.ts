import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packRated, unpackRated } from '../../functions/games/rated-codec.ts';
import { DAY } from '../../functions/platform/time.ts';
import { isProvisional } from '../../functions/players/rating.ts';
import { rate } from '../../functions/ratings/glicko.ts';
import { estimateAt, lapseOf, rateGame } from '../../functions/ratings/rating.ts';

const settled = { value: 1700, deviation: 60, volatility: 0.06, games: 50, playedAt: 0 };

it("Glickman's worked example comes out", () => {
  const { value, deviation, volatility } = rate({ value: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { value: 1400, deviation: 30 }, won: true },
    { opponent: { value: 1550, deviation: 100 }, won: false },
    { opponent: { value: 1700, deviation: 300 }, won: false },
  ]);
  expect(Math.abs(value - 1464.05)).toBeLessThan(0.02);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(Math.floor(volatility * 1e5)).toBe(5_999);
});

it('deviation grows with idle days, up to that of a newcomer', () => {
  const after = (days) => Math.round(estimateAt(settled, days * DAY).deviation);
  expect([0, 30, 79, 10_000].map(after)).toEqual([60, 83, 110, 350]);
});

it('a rating lapses after 30 days, or sooner if it turns provisional', () => {
  expect(lapseOf(settled)).toBe(30 * DAY);
  const shaky = { ...settled, deviation: 105 };
  expect([-1, 1].map((ms) => isProvisional(estimateAt(shaky, lapseOf(shaky) + ms)))).toEqual([false, true]);
});

it('any run of results keeps a rating whole and within its bounds, and no win lowers it', () => {
  const anyGame = fc.record({ value: fc.nat(9_999), deviation: fc.integer({ min: 45, max: 350 }), won: fc.boolean() });
  const anyStart = fc.constantFrom(undefined, { ...settled, deviation: 45, volatility: 0.1 });
  const property = fc.property(anyStart, fc.array(anyGame, { maxLength: 300, size: 'max' }), (start, games) => {
    let rating = start;
    for (const { won, ...opponent } of games) {
      const rated = rateGame(rating, { opponent, won }, 0);
      rating = rated.rating;
      const { value, deviation } = rating;
      expect(Number.isInteger(value) && value >= 0 && value <= 9_999 && deviation >= 45 && deviation <= 350).toBe(true);
      expect(won ? rated.change : -rated.change).toBeGreaterThanOrEqual(-0);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('a result that an earlier release stored is rated against the skill at the pairing', () => {
  const stored = Buffer.from(Int16Array.of(1700, 80, -12, 2_000, -3).buffer).swap16();
  const skill = { value: 1700, deviation: 80 };
  expect(unpackRated(stored)).toEqual({ skill, ratingChange: -12, skillAtEnd: skill });
  const seat = { skill, ratingChange: 0, skillAtEnd: { value: 1712, deviation: 78 } };
  expect(unpackRated(packRated(seat))).toEqual(seat);
});
