import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { STANDARD_GRID } from '../../functions/engine/grid.ts';
import {
  arrange,
  commitmentOf,
  flawIn,
  footprint,
  randomFleet,
  randomFromSeed,
  withShip,
} from '../../functions/engine/index.ts';
import { pick } from '../../functions/engine/random.ts';
import { TEN_SHOT_RULES } from '../../functions/engine/ten-shot.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { anyRules, anySeed } from '../support/arbitraries.ts';
import { across, down } from '../support/play.ts';
import { areTouching, NaiveBoard } from './naive.ts';

function shipByShip({ fleet }, random) {
  const ships = [];
  while (ships.length < fleet.length) {
    const { ship, hull } = pick(STANDARD_GRID.placementsOf(fleet[ships.length]), random);
    if (!hull.intersects(footprint(...ships))) ships.push(ship);
  }
  return ships;
}

/** The exact number of ten-shot fleets for each place of the carrier. */
function fleetsByCarrier() {
  const [fives, fours, threes, twos] = [5, 4, 3, 2].map((length) =>
    STANDARD_GRID.placementsOf(length).map(({ hull }) => hull),
  );
  const clear = (hulls, taken) => hulls.filter((hull) => !hull.intersects(taken));
  const clashes = new Map(
    threes.map((three) => [three, twos.flatMap((two, index) => (two.intersects(three) ? index : []))]),
  );
  // The patrol boat always has 86 squares left, so it drops out of the proportions.
  return fives.map((five) => {
    let fleets = 0;
    for (const four of clear(fours, five)) {
      const taken = five.union(four);
      const isFree = twos.map((two) => !two.intersects(taken));
      const free = isFree.filter(Boolean).length;
      for (const three of clear(threes, taken))
        fleets += free - clashes.get(three).filter((index) => isFree[index]).length;
    }
    return fleets;
  });
}

describe('random fleets', () => {
  const exact = fleetsByCarrier();
  const carriers = STANDARD_GRID.placementsOf(5).map(({ ship }) => ship);

  function chiSquare(generate) {
    const DRAWS = 60_000;
    const random = fastRandom(7);
    const seen = exact.map(() => 0);
    for (let draw = 0; draw < DRAWS; draw++) seen[carriers.indexOf(generate(TEN_SHOT_RULES, random)[0])]++;
    const all = exact.reduce((sum, count) => sum + count);
    return exact.reduce(
      (sum, count, index) => sum + (seen[index] - (DRAWS * count) / all) ** 2 / ((DRAWS * count) / all),
      0,
    );
  }

  // Exceeded once in 1,000 by chance, with 119 degrees of freedom.
  const CRITICAL = 172.4;

  it('are uniform', () => expect(chiSquare(randomFleet)).toBeLessThan(CRITICAL));
  it('would not be, if placed ship by ship', () => expect(chiSquare(shipByShip)).toBeGreaterThan(CRITICAL));

  it('are legal under any rules', () => {
    const property = fc.property(anyRules, anySeed, (rules, seed) => {
      const ships = randomFleet(rules, fastRandom(seed));
      expect(ships.map((ship) => ship.length)).toEqual(rules.fleet);
      expect(() => NaiveBoard.with(ships, rules.size)).not.toThrow();
      if (!rules.touching) expect(ships.some((a) => ships.some((b) => a !== b && areTouching(a, b)))).toBe(false);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  it('come out the same from a seed in every release', () => {
    expect(randomFleet(TEN_SHOT_RULES, randomFromSeed('puzzle of the day', sha256))).toMatchInlineSnapshot(`
      [
        {
          "col": 4,
          "horizontal": true,
          "length": 5,
          "row": 9,
        },
        {
          "col": 0,
          "horizontal": false,
          "length": 4,
          "row": 2,
        },
        {
          "col": 2,
          "horizontal": true,
          "length": 3,
          "row": 0,
        },
        {
          "col": 1,
          "horizontal": true,
          "length": 2,
          "row": 5,
        },
        {
          "col": 8,
          "horizontal": true,
          "length": 1,
          "row": 5,
        },
      ]
    `);
  });
});

it.each([
  [6, 6, undefined],
  [6, 7, 'fleet has a ship of length 7, which is longer than size 6'],
  [7, 8, 'fleet has a ship of length 8, which is longer than size 7'],
  [8, 8, undefined],
])('at size %i, a ship of length %i has the flaw: %s', (size, length, flaw) => {
  expect(flawIn({ size, fleet: [length], touching: true })).toBe(flaw);
});

describe('placing', () => {
  it.each([
    ['side by side', across(1, 8, 2), 'touching'],
    ['at a corner', down(1, 6, 2), 'touching'],
    ['across the edge of the grid', across(1, 0, 2), undefined],
    ['on top', down(0, 8, 2), 'overlap'],
    ['past the edge', across(5, 9, 2), 'off-board'],
    ['a billion long', across(5, 5, 1e9), 'off-board'],
    ['of no length', across(5, 5, 0), 'wrong-length'],
  ])('a ship %s', (_title, ship, code) => {
    expect(withShip([across(0, 7, 3)], ship, false).code).toBe(code);
  });

  it('refuses a length that the fleet has used up', () => {
    expect(arrange([across(0, 0, 2), across(2, 0, 2)], { fleet: [3, 2], touching: true }).code).toBe('wrong-length');
  });

  it('commits to the salt and the ships in order', () => {
    const expected = createHash('sha256').update('ab:1,2,3,h;4,5,2,v').digest('hex');
    expect(commitmentOf([across(1, 2, 3), down(4, 5, 2)], 'ab', sha256)).toBe(expected);
  });
});
