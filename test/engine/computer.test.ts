import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COSTLY_RULES } from '../../bench/computer/costly-rules.ts';
import { clusteredFleet } from '../../bench/computer/fleets.ts';
import { sink } from '../../bench/computer/simulate.ts';
import { SIZES, shotsNeeded } from '../../bench/computer/sizes.ts';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { mean } from '../../bench/support/stats.ts';
import { LEVELS } from '../../functions/engine/computer/index.ts';
import { chooseShots, gridOf, PRESETS, randomFleet, SquareSet, toPoint } from '../../functions/engine/index.ts';
import { anyRules, anySeed } from '../support/arbitraries.ts';

const { classic } = PRESETS;

/** Where hard fires while every shot misses. */
function search(length, seed) {
  const random = fastRandom(seed);
  const shots = [];
  while (shots.length < length) {
    const [square] = chooseShots('hard', { rules: classic, shots }, 1, random);
    shots.push({ ...toPoint(square), result: 'miss' });
  }
  return shots;
}

const largestSalvo = ({ rules, shots }) =>
  Math.min(rules.salvo ? rules.fleet.length : 1, gridOf(rules).squares.length - shots.length);

/** Hard's searches test for overlap at every step, so this counts their steps without a timer. */
function overlapTestsIn(work) {
  const { intersects } = SquareSet.prototype;
  let tests = 0;
  SquareSet.prototype.intersects = function (other) {
    tests++;
    return intersects.call(this, other);
  };
  try {
    work();
  } finally {
    SquareSet.prototype.intersects = intersects;
  }
  return tests;
}

describe('the computer', () => {
  it.each(LEVELS)('%s sinks any fleet under any rules, and never repeats a square', (level) => {
    const property = fc.property(anyRules, anySeed, (rules, seed) => {
      const random = fastRandom(seed);
      const shots = sink(rules, randomFleet(rules, random), (reports) => {
        const size = largestSalvo(reports);
        const squares = chooseShots(level, reports, size, random);
        expect(squares).toHaveLength(size);
        return squares;
      });
      const { isOnGrid, toSquare } = gridOf(rules);
      expect(shots.every(isOnGrid)).toBe(true);
      expect(new Set(shots.map(toSquare)).size).toBe(shots.length);
    });
    fc.assert(property, { seed: 6, numRuns: 40 });
  });

  it('medium follows up a hit, along the line once there is one', () => {
    const hit = (row, col) => ({ row, col, result: 'hit' });
    const choices = (shots) =>
      new Set(
        Array.from(
          { length: 60 },
          (_, seed) => chooseShots('medium', { rules: classic, shots }, 1, fastRandom(seed))[0],
        ),
      );
    expect(choices([hit(4, 4)])).toEqual(new Set([34, 43, 45, 54]));
    expect(choices([hit(4, 4), hit(4, 5)])).toEqual(new Set([43, 46]));
  });

  // Every ship covers both colours, so one is enough. Without its trained weights, hard wastes shots on both.
  it.each([0, 1, 2, 3, 4])('hard searches on one colour of a chessboard: seed %i', (seed) => {
    const colours = search(25, seed).map(({ row, col }) => (row + col) % 2);
    expect(new Set(colours).size).toBe(1);
  });

  // Ships placed at random are seldom there, so this comes from the weights for people's habits.
  it.each([0, 1, 2, 3, 4])('hard spends a quarter of its early search on the rim: seed %i', (seed) => {
    const onRim = search(20, seed).filter(({ row, col }) => [row, col].some((index) => index === 0 || index === 9));
    expect(onRim.length).toBeGreaterThanOrEqual(5);
  });

  it.each([6, 8, 10, 15])('hard varies its opening at size %i', (size) => {
    const rules = { size, fleet: [4, 3, 2], touching: true };
    const openings = Array.from(
      { length: 100 },
      (_, seed) => chooseShots('hard', { rules, shots: [] }, 1, fastRandom(seed))[0],
    );
    expect(new Set(openings).size).toBeGreaterThanOrEqual(8);
  });

  it('hard breaks ties at random on a grid that it was not trained on', () => {
    const reports = { rules: { size: 9, fleet: [3], touching: true }, shots: [{ row: 4, col: 4, result: 'hit' }] };
    const choices = Array.from({ length: 40 }, (_, seed) => chooseShots('hard', reports, 1, fastRandom(seed))[0]);
    expect(new Set(choices)).toEqual(new Set([31, 39, 41, 49]));
  });

  // `npm run bench:computer -- sizes` shows the same on 2,000 games.
  it.each([
    ['8×8', 80],
    ['15×15', 12],
  ])('needs fewer shots with each level at %s, over %i games', (name, games) => {
    const [easy, medium, hard] = LEVELS.map((level) =>
      mean(Array.from({ length: games }, (_, game) => shotsNeeded(level, SIZES[name], game))),
    );
    expect(medium).toBeLessThan(0.8 * easy);
    expect(hard).toBeLessThan(0.95 * medium);
  });

  // Random shots at a clustered fleet leave more open hits than hard's own shots would.
  it.each(Object.keys(COSTLY_RULES))('hard does bounded work in a move: %s', (name) => {
    const rules = COSTLY_RULES[name];
    const random = fastRandom(1);
    const game = sink(rules, clusteredFleet(rules, random), (seen) => chooseShots('easy', seen, 1, random));
    for (let fired = 0; fired < game.length; fired += 10) {
      const reports = { rules, shots: game.slice(0, fired) };
      const tests = overlapTestsIn(() => chooseShots('hard', reports, largestSalvo(reports), random));
      expect(tests).toBeGreaterThan(0);
      expect(tests).toBeLessThan(40_000);
    }
  });
});
