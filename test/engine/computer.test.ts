import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sink } from '../../bench/computer/simulate.ts';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { LEVELS } from '../../functions/engine/computer/index.ts';
import { chooseShots, PRESETS, randomFleet, toPoint, toSquare } from '../../functions/engine/index.ts';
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

describe('the computer', () => {
  it.each(LEVELS)('%s sinks any fleet under any rules, and never repeats a square', (level) => {
    const property = fc.property(anyRules, anySeed, (rules, seed) => {
      const random = fastRandom(seed);
      const shots = sink(rules, randomFleet(rules, random), (reports) => {
        const size = Math.min(rules.salvo ? rules.fleet.length : 1, 100 - reports.shots.length);
        const squares = chooseShots(level, reports, size, random);
        expect(squares).toHaveLength(size);
        return squares;
      });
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

  it('hard varies its opening', () => {
    const openings = Array.from(
      { length: 100 },
      (_, seed) => chooseShots('hard', { rules: classic, shots: [] }, 1, fastRandom(seed))[0],
    );
    expect(new Set(openings).size).toBeGreaterThanOrEqual(8);
  });
});
