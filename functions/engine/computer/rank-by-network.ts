import { type Random, randomFraction } from '../random.ts';
import type { Square } from '../squares.ts';
import type { Belief } from './belief.ts';
import { FEATURE_NAMES, type Features } from './feature-names.ts';
import { survey } from './features.ts';
import { JUDGEMENT_WEIGHTS } from './judgement-weights.ts';
import type { Knowledge } from './knowledge.ts';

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
export function rankByNetwork(knowledge: Knowledge, belief: Belief, isOpening: boolean, random: Random): Square[] {
  const noise = () => randomFraction(random) * (isOpening ? OPENING_NOISE : 0.01);
  const { chanceAt, describe } = survey(knowledge, belief);
  const likeliest = knowledge.unfired
    .map((square) => ({ square, chance: chanceAt(square) }))
    .sort((a, b) => b.chance - a.chance);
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
