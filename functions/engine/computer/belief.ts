import { STANDARD_GRID } from '../grid.ts';
import { type Placement, squaresBlockedBy } from '../ship.ts';
import { SquareSet } from '../squares.ts';
import { HUMAN_WEIGHTS } from './human-weights.ts';
import { type Knowledge, unexplainedHit } from './knowledge.ts';
import { weightOf } from './weighted-fleet.ts';

// This value was chosen so that the computer does equally well against random fleets and human-like ones.
export const HUMAN_PRIOR = 0.63;

// Salvos, or ships that touch, can leave so many open hits that their explanations cannot all be listed.
export const MAX_EXPLANATIONS = 4_000;

/** The chance of each placement that no shot has touched, for one ship of a length. */
export interface Hiding {
  readonly length: number;
  /** How many such ships are expected to be wholly unseen. */
  readonly count: number;
  readonly placements: readonly Placement[];
  readonly chances: readonly number[];
}

export interface Belief {
  /** For each unfired square, the chance that a ship already hit covers it. */
  readonly wounded: Float64Array;
  readonly hiding: readonly Hiding[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const meanWeights = new Map<number, number>();

/** How much likelier a person is to put a ship on these squares than a random placement is. */
function humanOdds(placement: Pick<Placement, 'squares'>): number {
  const { length } = placement.squares;
  if (!meanWeights.has(length)) {
    const all = STANDARD_GRID.placementsOf(length);
    meanWeights.set(length, sum(all.map((other) => weightOf(other, HUMAN_WEIGHTS))) / all.length);
  }
  return weightOf(placement, HUMAN_WEIGHTS) / meanWeights.get(length)!;
}

/**
 * Weighs every way in which the ships afloat could explain the open hits. It does so under two theories: that the
 * opponent places ships at random, and that they place ships as people tend to. Sunk ships and misses shift the balance
 * between the theories. Ships that no shot has touched are treated as independent of each other.
 */
export function believe(knowledge: Knowledge): Belief {
  const { grid, afloat, touching, wrecks } = knowledge;
  // People's habits are known for the standard grid alone.
  const oddsOf = grid === STANDARD_GRID ? humanOdds : () => 1;
  const odds = afloat.map(({ unseen }) => unseen.map(oddsOf));
  const humanRoom = odds.map(sum);
  const left = afloat.map((ships) => ships.count);
  const wounded = new Float64Array(grid.squares.length);
  const unseenShips = afloat.map(() => 0);
  const total = { random: 0, human: 0 };
  let explanations = 0;

  /** Returns the weight of all fleets that contain the ships laid so far. */
  function explain(hulls: SquareSet, taken: SquareSet, random: number, human: number): number {
    const hit = unexplainedHit(knowledge, hulls);
    if (hit === undefined) {
      const asRandom = left.reduce((weight, count, index) => weight * afloat[index]!.unseen.length ** count, random);
      const asHuman = left.reduce((weight, count, index) => weight * humanRoom[index]! ** count, human);
      total.random += asRandom;
      total.human += asHuman;
      for (const [index, count] of left.entries()) unseenShips[index]! += count * (asRandom + asHuman);
      return asRandom + asHuman;
    }
    let weight = 0;
    for (const [index, ships] of afloat.entries()) {
      const twins = left[index]!;
      if (twins === 0) continue;
      left[index]!--;
      for (const placement of ships.wounded) {
        if (!placement.squares.includes(hit) || placement.hull.intersects(taken)) continue;
        if (++explanations > MAX_EXPLANATIONS) break;
        const share = explain(
          hulls.union(placement.hull),
          taken.union(squaresBlockedBy(placement, touching)),
          random * twins,
          human * twins * oddsOf(placement),
        );
        for (const square of placement.squares) wounded[square]! += share;
        weight += share;
      }
      left[index]!++;
    }
    return weight;
  }

  const wreckOdds = wrecks.reduce((product, ship) => product * oddsOf({ squares: grid.squaresOf(ship) }), 1);
  const weight = explain(SquareSet.empty, SquareSet.empty, 1 - HUMAN_PRIOR, HUMAN_PRIOR * wreckOdds);
  const complete = explanations <= MAX_EXPLANATIONS && weight > 0;
  const human = complete ? total.human / weight : HUMAN_PRIOR;
  const chances = complete ? wounded.map((share) => share / weight) : estimateWounded(knowledge);
  for (const hit of knowledge.openHits) chances[hit] = 0;
  return {
    wounded: chances,
    hiding: afloat.map(({ length, count, unseen }, index) => ({
      length,
      count: complete ? unseenShips[index]! / weight : count,
      placements: unseen,
      chances: odds[index]!.map((odd) => (1 - human) / unseen.length + (human * odd) / humanRoom[index]!),
    })),
  };
}

/** Looks at each open hit alone, and favours placements that explain more hits. */
function estimateWounded({ grid, afloat, openHits }: Knowledge): Float64Array {
  const chances = new Float64Array(grid.squares.length);
  for (const hit of openHits) {
    const through = afloat.flatMap(({ wounded }) => wounded.filter(({ squares }) => squares.includes(hit)));
    const weights = through.map(({ squares }) => 8 ** squares.filter((square) => openHits.includes(square)).length);
    const total = sum(weights);
    const shares = new Float64Array(grid.squares.length);
    for (const [index, { squares }] of through.entries()) {
      for (const square of squares) shares[square]! += weights[index]! / total;
    }
    for (const square of grid.squares) chances[square] = Math.max(chances[square]!, shares[square]!);
  }
  return chances;
}
