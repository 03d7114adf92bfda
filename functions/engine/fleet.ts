import { gridOf, STANDARD_GRID } from './grid.ts';
import { pick, type Random, type Sha256 } from './random.ts';
import { Refusal } from './refusal.ts';
import { type Placement, type Ship, squaresBlockedBy, toShip } from './ship.ts';
import { SquareSet } from './squares.ts';

export interface FleetRules {
  /** The number of rows, and of columns. Default: 10. */
  readonly size?: number;
  /** Ship lengths. */
  readonly fleet: readonly number[];
  readonly touching: boolean;
}

export function withShip(
  ships: readonly Ship[],
  ship: Ship,
  touching = true,
  grid = STANDARD_GRID,
): readonly Ship[] | Refusal {
  const subject = `The ship of length ${ship.length} at row ${ship.row}, col ${ship.col}`;
  if (!Number.isInteger(ship.length) || ship.length < 1) {
    return new Refusal('wrong-length', `A ship's length must be at least 1, not ${ship.length}.`);
  }
  if (!grid.fits(ship)) return new Refusal('off-board', `${subject} leaves the grid.`);
  const hull = grid.footprint(ship);
  const taken = grid.footprint(...ships);
  if (hull.intersects(taken)) return new Refusal('overlap', `${subject} overlaps another.`);
  if (!touching && hull.withNeighbours(grid.size).intersects(taken))
    return new Refusal('touching', `${subject} touches another.`);
  return [...ships, toShip(ship)];
}

/** The lengths in `fleet` that `ships` do not account for. */
export function lengthsLeft(fleet: readonly number[], ships: readonly { length: number }[]): number[] {
  const left = [...fleet];
  for (const { length } of ships) {
    if (left.includes(length)) left.splice(left.indexOf(length), 1);
  }
  return left;
}

/** Lays out some or all of the rules' ships, in any order. */
export function arrange(ships: readonly Ship[], rules: FleetRules): readonly Ship[] | Refusal {
  let placed: readonly Ship[] = [];
  for (const ship of ships) {
    if (!lengthsLeft(rules.fleet, placed).includes(ship.length)) {
      const fleet = rules.fleet.join(', ');
      return new Refusal('wrong-length', `The fleet (${fleet}) has no ship of length ${ship.length} left to place.`);
    }
    const next = withShip(placed, ship, rules.touching, gridOf(rules));
    if (next instanceof Refusal) return next;
    placed = next;
  }
  return placed;
}

export function arrangeWhole(ships: readonly Ship[], rules: FleetRules): readonly Ship[] | Refusal {
  const placed = arrange(ships, rules);
  if (placed instanceof Refusal || placed.length === rules.fleet.length) return placed;
  const missing = lengthsLeft(rules.fleet, placed).join(', ');
  return new Refusal('fleet-incomplete', `The fleet still needs ships of length ${missing}.`);
}

/** Draws every ship again after any clash: retrying only the last one would favour some fleets. */
export function drawFleet(rules: FleetRules, drawPlacement: (length: number) => Placement): Ship[] {
  for (;;) {
    const ships: Ship[] = [];
    let taken = SquareSet.empty;
    for (const length of rules.fleet) {
      const placement = drawPlacement(length);
      if (placement.hull.intersects(taken)) break;
      ships.push(placement.ship);
      taken = taken.union(squaresBlockedBy(placement, rules.touching));
    }
    if (ships.length === rules.fleet.length) return ships;
  }
}

/** Every legal fleet is equally likely. */
export function randomFleet(rules: FleetRules, random: Random): Ship[] {
  const { placementsOf } = gridOf(rules);
  return drawFleet(rules, (length) => pick(placementsOf(length), random));
}

export function commitmentOf(ships: readonly Ship[], salt: string, sha256: Sha256): string {
  const listed = ships.map(({ row, col, length, horizontal }) => `${row},${col},${length},${horizontal ? 'h' : 'v'}`);
  return sha256(`${salt}:${listed.join(';')}`);
}
