import { HUMAN_WEIGHTS } from '../../functions/engine/computer/human-weights.ts';
import { hideFleet } from '../../functions/engine/computer/index.ts';
import { weightedFleets } from '../../functions/engine/computer/weighted-fleet.ts';
import { drawFleet, type FleetRules } from '../../functions/engine/fleet.ts';
import { gridOf, STANDARD_GRID } from '../../functions/engine/grid.ts';
import { footprint, PRESETS, type Random, randomFleet, type Ship, toPoint } from '../../functions/engine/index.ts';
import { pick } from '../../functions/engine/random.ts';
import type { Placement } from '../../functions/engine/ship.ts';

const rules = PRESETS.classic;

const isOnRim = (square: number): boolean => Object.values(toPoint(square)).some((index) => index === 0 || index === 9);

function onRim(random: Random): Ship[] {
  return drawFleet(rules, (length) =>
    pick(
      STANDARD_GRID.placementsOf(length).filter(({ squares }) => squares.every(isOnRim)),
      random,
    ),
  );
}

/** Every ship within one 5 by 5 block, which may be anywhere. */
function packed(random: Random): Ship[] {
  const [top, left] = [random(6), random(6)];
  const block = footprint(
    ...[0, 1, 2, 3, 4].map((row) => ({ row: top + row, col: left, length: 5, horizontal: true })),
  );
  const inside = new Map(
    rules.fleet.map((length) => [length, STANDARD_GRID.placementsOf(length).filter(({ hull }) => block.covers(hull))]),
  );
  return drawFleet(rules, (length) => pick(inside.get(length)!, random));
}

/** A fleet for any rules that crowds round one square, so that a shooter has many open hits at once. */
export function clusteredFleet(anyRules: FleetRules, random: Random): Ship[] {
  const grid = gridOf(anyRules);
  const centre = grid.toPoint(pick(grid.squares, random));
  function distance({ squares }: Placement): number {
    const { row, col } = grid.toPoint(squares[squares.length >> 1]!);
    return Math.hypot(row - centre.row, col - centre.col);
  }
  // Each ship takes the nearest of several placements. A fleet that clashes is drawn again, so the choice narrows as
  // time goes on, until even a dense fleet fits.
  let ships = 0;
  return drawFleet(anyRules, (length) => {
    const choices = Math.max(1, 12 - Math.floor(ships++ / 300));
    return Array.from({ length: choices }, () => pick(grid.placementsOf(length), random)).reduce((nearest, other) =>
      distance(other) < distance(nearest) ? other : nearest,
    );
  });
}

export const FLEETS: Record<string, (random: Random) => Ship[]> = {
  uniform: (random) => randomFleet(rules, random),
  'human-like': weightedFleets(rules, HUMAN_WEIGHTS),
  'on the rim': onRim,
  packed,
  "hard's own": (random) => hideFleet('hard', rules, random),
};
