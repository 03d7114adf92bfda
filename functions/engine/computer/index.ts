import { type FleetRules, randomFleet } from '../fleet.ts';
import { gridOf, STANDARD_GRID } from '../grid.ts';
import { type Random, shuffled } from '../random.ts';
import type { Ship } from '../ship.ts';
import type { Square } from '../squares.ts';
import { chooseByProbability } from './hard.ts';
import { HUMAN_WEIGHTS } from './human-weights.ts';
import { type Reports, study, unfiredSquares } from './knowledge.ts';
import { rankByFollowingUp } from './medium.ts';
import { weightedFleets } from './weighted-fleet.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The computer's next `count` shots, all different and all unfired. */
export function chooseShots(level: Level, reports: Reports, count: number, random: Random): Square[] {
  if (level === 'hard') return chooseByProbability(reports, count, random);
  const ranked =
    level === 'medium' ? rankByFollowingUp(study(reports), random) : shuffled(unfiredSquares(reports), random);
  return ranked.slice(0, count);
}

// With people's preferences weakened by this exponent, every square is about equally likely to hold a ship.
const EVEN_WEIGHTS = HUMAN_WEIGHTS.map((weight) => weight ** 0.8);

export function hideFleet(level: Level, rules: FleetRules, random: Random): Ship[] {
  if (level !== 'hard' || gridOf(rules) !== STANDARD_GRID) return randomFleet(rules, random);
  return weightedFleets(rules, EVEN_WEIGHTS)(random);
}
