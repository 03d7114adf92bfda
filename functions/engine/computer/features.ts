import type { Square } from '../squares.ts';
import type { Belief } from './belief.ts';
import type { Knowledge } from './knowledge.ts';
import { cheapestPattern, type Layer, layerOf, meanAround } from './layer.ts';

export interface Survey {
  /** The chance that a shot here hits. */
  chanceAt(square: Square): number;
  /** What the trained judgement is told about a square. bench/computer/train.cpp must give the same numbers. */
  describe(square: Square, relativeChance: number): number[];
}

function describeLayer({ density, peak, uniqueness, dominance }: Layer, square: Square): number[] {
  const contrast = (down: number, right: number) =>
    (2 * (density[square]! - meanAround(density, square, down, right))) / peak;
  return [
    (2 * density[square]!) / peak - 1,
    2 * Math.log(0.2 + uniqueness[square]!),
    2 * dominance[square]! - 1,
    contrast(0, 1),
    contrast(1, 1),
    contrast(0, 2),
  ];
}

export function survey({ openHits }: Knowledge, { wounded, hiding }: Belief): Survey {
  // One-square ships are left until last: no pattern finds them, and the search for the others may.
  const hasLonger = hiding.some(({ length }) => length > 1);
  const unseen = hiding.filter(({ count, length }) => count > 0 && (length > 1 || !hasLonger));
  // The shortest ship is the slowest to find, so it gets a layer of its own.
  const shortest = Math.min(
    5,
    ...unseen.filter(({ count, length }) => count > 0.3 && length > 1).map(({ length }) => length),
  );
  const short = layerOf(unseen.filter(({ length }) => length === shortest));
  const others = layerOf(unseen.filter(({ length }) => length !== shortest));
  const patterns = [
    cheapestPattern(short.density, shortest),
    cheapestPattern(others.density, 3),
    cheapestPattern(others.density, 2),
  ];
  const ships = Math.min(
    5,
    unseen.reduce((sum, { count }) => sum + count, 0),
  );
  const situation = [
    openHits.length > 0,
    shortest === 2,
    shortest === 3,
    ships / 2 - 1,
    patterns[0]!.effort / 2 - 1,
    1,
  ].map(Number);

  return {
    chanceAt: (square) =>
      wounded[square]! + (1 - wounded[square]!) * Math.min(1, short.density[square]! + others.density[square]!),
    describe: (square, relativeChance) =>
      [3 * Math.log(relativeChance), wounded[square]!].concat(
        patterns.map(({ fit }) => fit(square)),
        describeLayer(short, square),
        describeLayer(others, square),
        4 * meanAround(wounded, square, 0, 1),
        situation,
      ),
  };
}
