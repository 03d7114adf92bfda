import { type Random, shuffled } from '../random.ts';
import type { Square } from '../squares.ts';
import { type Belief, shipsToSeek } from './belief.ts';
import type { Knowledge } from './knowledge.ts';
import { densityOf } from './layer.ts';

/**
 * Squares with at least this share of the best chance count as tied, and are tried in random order. The opening has a
 * wide choice, which varies the later shots too.
 */
const TIED = { opening: 0.75, later: 0.99 };

/** Every unfired square, likeliest first. A square is likely when many of the possible placements cover it. */
export function rankByCounting(knowledge: Knowledge, belief: Belief, isOpening: boolean, random: Random): Square[] {
  const density = densityOf(shipsToSeek(belief), knowledge.grid);
  const chances = belief.wounded.map((wounded, square) => wounded + (1 - wounded) * Math.min(1, density[square]!));
  const likeliest = [...knowledge.unfired].sort((a, b) => chances[b]! - chances[a]!);
  const least = chances[likeliest[0]!]! * (isOpening ? TIED.opening : TIED.later);
  const tied = likeliest.filter((square) => chances[square]! >= least);
  return [...shuffled(tied, random), ...likeliest.slice(tied.length)];
}
