import { describe, expect, it } from 'vitest';
import { HUMAN_COVERAGE } from '../../bench/computer/human-coverage.ts';
import { sink } from '../../bench/computer/simulate.ts';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { HUMAN_WEIGHTS } from '../../functions/engine/computer/human-weights.ts';
import { hideFleet, LEVELS } from '../../functions/engine/computer/index.ts';
import { weightedFleets } from '../../functions/engine/computer/weighted-fleet.ts';
import { STANDARD_GRID } from '../../functions/engine/grid.ts';
import {
  chooseShots,
  PRESETS,
  randomFleet,
  SquareSet,
  squaresOf,
  toPoint,
  toSquare,
} from '../../functions/engine/index.ts';

const { classic, seaBattle } = PRESETS;

/** Searches whole fleets for one that fits every report and covers `square`. */
function someFleetCovers({ rules, shots }, square) {
  const squaresWhere = (test) => shots.filter(test).map(toSquare);
  const misses = SquareSet.of(squaresWhere((shot) => shot.result === 'miss'));
  const hits = SquareSet.of(squaresWhere((shot) => shot.result !== 'miss'));
  const wrecks = shots.flatMap((shot) => shot.ship ?? []);
  const afloat = [...rules.fleet];
  for (const wreck of wrecks) afloat.splice(afloat.indexOf(wreck.length), 1);

  function search(lengths, taken) {
    const needed = [square, ...squaresWhere((shot) => shot.result !== 'miss')].find((other) => !taken.has(other));
    if (lengths.length === 0) return needed === undefined;
    const denied = misses.union(rules.touching ? taken : taken.withNeighbours());
    return [...new Set(needed === undefined ? [lengths[0]] : lengths)].some((length) =>
      STANDARD_GRID.placementsOf(length).some(
        ({ hull }) =>
          (needed === undefined || hull.has(needed)) &&
          !hull.intersects(denied) &&
          !hits.covers(hull) &&
          search(lengths.toSpliced(lengths.indexOf(length), 1), taken.union(hull)),
      ),
    );
  }
  return search(afloat, SquareSet.of(wrecks.flatMap(squaresOf)));
}

function coverage(draw, fleets = 40_000) {
  const random = fastRandom(11);
  const percent = new Array(100).fill(0);
  for (let count = 0; count < fleets; count++)
    for (const square of draw(random).flatMap(squaresOf)) percent[square] += 100 / fleets;
  return percent;
}

describe('the computer, over many games', () => {
  it.each([
    ['classic', classic],
    ['sea battle', seaBattle],
    ['a crowded fleet', { fleet: [5, 5, 5, 5], touching: false }],
  ])('hard fires only where a whole fleet could lie: %s', (_title, rules) => {
    for (let seed = 0; seed < 15; seed++) {
      const random = fastRandom(seed);
      sink(rules, randomFleet(rules, random), (reports) => {
        const squares = chooseShots('hard', reports, 1, random);
        expect(someFleetCovers(reports, squares[0])).toBe(true);
        return squares;
      });
    }
  });

  it('gets stronger with each level', () => {
    const [easy, medium, hard] = LEVELS.map((level) => {
      const random = fastRandom(8);
      const games = Array.from({ length: 100 }, () =>
        sink(classic, randomFleet(classic, random), (seen) => chooseShots(level, seen, 1, random)),
      );
      return games.flat().length / games.length;
    });
    expect(easy).toBeGreaterThan(90);
    expect(medium).toBeLessThan(65);
    expect(hard).toBeLessThan(Math.min(47, medium - 4));
  });

  it('hard hides no more of its fleet in the centre than elsewhere', () => {
    const percent = coverage((random) => hideFleet('hard', classic, random));
    const centre = percent.filter((_, square) =>
      Object.values(toPoint(square)).every((index) => index >= 3 && index <= 6),
    );
    expect(centre.reduce((sum, share) => sum + share) / centre.length).toBeLessThan(17);
    expect(Math.max(...percent) - Math.min(...percent)).toBeLessThan(5);
  });

  it("has weights that reproduce people's coverage of each square", () => {
    const errors = coverage(weightedFleets(classic, HUMAN_WEIGHTS)).map((share, square) =>
      Math.abs(share - HUMAN_COVERAGE[square]),
    );
    expect(Math.max(...errors)).toBeLessThan(0.8);
  });
});
