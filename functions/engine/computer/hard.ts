import { gridOf, STANDARD_GRID } from '../grid.ts';
import { type Random, randomFraction } from '../random.ts';
import type { Square } from '../squares.ts';
import { type Belief, believe } from './belief.ts';
import { FEATURE_NAMES, type Features } from './feature-names.ts';
import { survey } from './features.ts';
import { couldHoldShip } from './fleet-search.ts';
import { JUDGEMENT_WEIGHTS } from './judgement-weights.ts';
import { type Knowledge, type Reports, study } from './knowledge.ts';

// These three values must match those that bench/computer/train.cpp trains with.
export const CANDIDATES = 20;
export const LEAST_RELATIVE_CHANCE = 0.4;
export const SHARPNESS = 6;

/**
 * Large enough to outweigh the network's score, so that the first shot is a random candidate. That varies the later
 * shots too.
 */
const OPENING_NOISE = 1e6;

/**
 * Scores a square with the trained network, which has one hidden layer of rectified linear units. The likeliest square
 * is not always the best, because a miss is worth more where it also narrows the search for other ships.
 */
function scoreSquare(named: Features): number {
  const features = FEATURE_NAMES.map((name) => named[name]);
  const units = JUDGEMENT_WEIGHTS.length / (features.length + 1);
  let worth = 0;
  for (let unit = 0; unit < units; unit++) {
    let sum = 0;
    for (let index = 0; index < features.length; index++)
      sum += features[index]! * JUDGEMENT_WEIGHTS[index * units + unit]!;
    if (sum > 0) worth += sum * JUDGEMENT_WEIGHTS[features.length * units + unit]!;
  }
  return worth;
}

/** Every unfired square, best first. */
function rank(knowledge: Knowledge, belief: Belief, noise: () => number): Square[] {
  const { chanceAt, describe } = survey(knowledge, belief);
  const likeliest = knowledge.unfired
    .map((square) => ({ square, chance: chanceAt(square) }))
    .sort((a, b) => b.chance - a.chance);
  // The network was trained on the standard grid alone.
  if (knowledge.grid !== STANDARD_GRID) return likeliest.map(({ square }) => square);
  const best = likeliest[0]?.chance ?? 0;
  const judged = likeliest
    .slice(0, CANDIDATES)
    .filter(({ chance }) => chance > LEAST_RELATIVE_CHANCE * best)
    .map(({ square, chance }) => ({
      square,
      worth: SHARPNESS * Math.log(chance / best) + scoreSquare(describe(square, chance / best)) + noise(),
    }))
    .sort((a, b) => b.worth - a.worth);
  return [...judged, ...likeliest.slice(judged.length)].map(({ square }) => square);
}

/** The squares that are likely to be part of a ship already hit, likeliest first. */
function promising({ unfired }: Knowledge, { wounded }: Belief): Square[] {
  return unfired.filter((square) => wounded[square]! > 0.2).sort((a, b) => wounded[b]! - wounded[a]!);
}

/** Later reports of a square override earlier ones. */
function withMisses({ rules, shots }: Reports, squares: readonly Square[]): Reports {
  return {
    rules,
    shots: [...shots, ...squares.map((square) => ({ ...gridOf(rules).toPoint(square), result: 'miss' as const }))],
  };
}

/**
 * A salvo first follows up earlier hits. Each remaining shot is chosen as if the shots before it had missed, which
 * spreads them out.
 */
export function chooseByProbability(reports: Reports, count: number, random: Random): Square[] {
  const known = study(reports);
  const belief = believe(known);
  const noise = () => randomFraction(random) * (reports.shots.length === 0 ? OPENING_NOISE : 0.01);
  const ranked = rank(known, belief, noise);
  const verdicts = new Map<Square, boolean>();
  const isPossible = (square: Square) =>
    verdicts.get(square) ?? verdicts.set(square, couldHoldShip(known, square)).get(square);
  const chosen = count > 1 ? promising(known, belief).filter(isPossible).slice(0, count) : [];

  function bestAfterMisses(): Square[] {
    const imagined = study(withMisses(reports, [...known.openHits, ...chosen]));
    return rank(imagined, believe(imagined), noise).slice(0, 1);
  }

  while (chosen.length < count) {
    const preferred = chosen.length > 0 ? bestAfterMisses() : [];
    const open = [...preferred, ...ranked].filter((square) => !chosen.includes(square));
    // A salvo can be larger than the number of squares that could still hold a ship.
    chosen.push(open.find(isPossible) ?? open[0]!);
  }
  return chosen;
}
