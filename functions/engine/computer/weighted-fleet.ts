import { drawFleet, type FleetRules } from '../fleet.ts';
import { STANDARD_GRID } from '../grid.ts';
import { pick, type Random, randomFraction } from '../random.ts';
import type { Placement, Ship } from '../ship.ts';

export const weightOf = ({ squares }: Pick<Placement, 'squares'>, squareWeights: readonly number[]): number =>
  squares.reduce((product, square) => product * (squareWeights[square] ?? 0), 1);

/** Draws fleets on the standard grid, with a chance proportional to the product of their squares' weights. */
export function weightedFleets(rules: FleetRules, squareWeights: readonly number[]): (random: Random) => Ship[] {
  const { placementsOf } = STANDARD_GRID;
  const weigh = (placement: Placement) => weightOf(placement, squareWeights);
  const heaviest = new Map(rules.fleet.map((length) => [length, Math.max(...placementsOf(length).map(weigh))]));
  return (random) =>
    drawFleet(rules, (length) => {
      for (;;) {
        const placement = pick(placementsOf(length), random);
        if (randomFraction(random) * (heaviest.get(length) ?? 0) < weigh(placement)) return placement;
      }
    });
}
