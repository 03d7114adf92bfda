import type { Square } from '../squares.ts';
import { type Belief, shipsToSeek } from './belief.ts';
import type { Features } from './feature-names.ts';
import type { Knowledge } from './knowledge.ts';
import { cheapestPattern, type Layer, layerOf, meanAround } from './layer.ts';

export interface Survey {
  /** The chance that a shot here hits. */
  chanceAt(square: Square): number;
  /** The trained network's input for a square. bench/computer/train.cpp must compute the same numbers. */
  describe(square: Square, relativeChance: number): Features;
}

// The factors and offsets in this file keep each feature within a few units of 0, where training works best.
function describeLayer({ density, peak, hardToCover, bestSquare }: Layer, square: Square) {
  const over = (down: number, right: number) =>
    (2 * (density[square]! - meanAround(density, square, down, right))) / peak;
  return {
    chance: (2 * density[square]!) / peak - 1,
    hardToCover: 2 * Math.log(0.2 + hardToCover[square]!),
    bestSquare: 2 * bestSquare[square]! - 1,
    overSides: over(0, 1),
    overCorners: over(1, 1),
    overTwoAway: over(0, 2),
  };
}

/** Only for the standard grid, on which the network was trained. */
export function survey({ grid, openHits }: Knowledge, belief: Belief): Survey {
  const { wounded } = belief;
  const unseen = shipsToSeek(belief);
  // The shortest ship is the slowest to find, so it gets a layer of its own.
  const shortest = Math.min(
    5,
    ...unseen.filter(({ count, length }) => count > 0.3 && length > 1).map(({ length }) => length),
  );
  const short = layerOf(
    unseen.filter(({ length }) => length === shortest),
    grid,
  );
  const others = layerOf(
    unseen.filter(({ length }) => length !== shortest),
    grid,
  );
  const shortestPattern = cheapestPattern(short.density, shortest);
  const othersPattern3 = cheapestPattern(others.density, 3);
  const othersPattern2 = cheapestPattern(others.density, 2);
  const ships = Math.min(
    5,
    unseen.reduce((sum, { count }) => sum + count, 0),
  );

  function describe(square: Square, relativeChance: number): Features {
    const ofShortest = describeLayer(short, square);
    const ofOthers = describeLayer(others, square);
    return {
      relativeChance: 3 * Math.log(relativeChance),
      woundedChance: wounded[square]!,
      shortestPatternFit: shortestPattern.fit(square),
      othersPatternFit3: othersPattern3.fit(square),
      othersPatternFit2: othersPattern2.fit(square),
      shortestChance: ofShortest.chance,
      shortestHardToCover: ofShortest.hardToCover,
      shortestBestSquare: ofShortest.bestSquare,
      shortestOverSides: ofShortest.overSides,
      shortestOverCorners: ofShortest.overCorners,
      shortestOverTwoAway: ofShortest.overTwoAway,
      othersChance: ofOthers.chance,
      othersHardToCover: ofOthers.hardToCover,
      othersBestSquare: ofOthers.bestSquare,
      othersOverSides: ofOthers.overSides,
      othersOverCorners: ofOthers.overCorners,
      othersOverTwoAway: ofOthers.overTwoAway,
      woundedBeside: 4 * meanAround(wounded, square, 0, 1),
      hasOpenHit: Number(openHits.length > 0),
      shortestIs2: Number(shortest === 2),
      shortestIs3: Number(shortest === 3),
      unseenShips: ships / 2 - 1,
      shortestPatternEffort: shortestPattern.effort / 2 - 1,
      alwaysOne: 1,
    };
  }

  return {
    chanceAt: (square) =>
      wounded[square]! + (1 - wounded[square]!) * Math.min(1, short.density[square]! + others.density[square]!),
    describe,
  };
}
