import { HUMAN_WEIGHTS } from '../../functions/engine/computer/human-weights.ts';
import { hideFleet } from '../../functions/engine/computer/index.ts';
import { weightedFleets } from '../../functions/engine/computer/weighted-fleet.ts';
import { drawFleet } from '../../functions/engine/fleet.ts';
import { STANDARD_GRID } from '../../functions/engine/grid.ts';
import { footprint, PRESETS, type Random, randomFleet, type Ship, toPoint } from '../../functions/engine/index.ts';
import { pick } from '../../functions/engine/random.ts';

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

export const FLEETS: Record<string, (random: Random) => Ship[]> = {
  uniform: (random) => randomFleet(rules, random),
  'human-like': weightedFleets(rules, HUMAN_WEIGHTS),
  'on the rim': onRim,
  packed,
  "hard's own": (random) => hideFleet('hard', rules, random),
};
