import { STANDARD_GRID } from '../grid.ts';
import { type Placement, squaresBlockedBy } from '../ship.ts';
import { type Square, SquareSet } from '../squares.ts';
import { HUMAN_WEIGHTS } from './human-weights.ts';
import { hitsOutside, type Knowledge } from './knowledge.ts';
import { weightOf } from './weighted-fleet.ts';

// This value was chosen so that the computer does equally well against random fleets and human-like ones.
export const HUMAN_PRIOR = 0.63;

// Salvos, or ships that touch, can leave so many open hits that their explanations cannot all be listed.
export const MAX_EXPLANATIONS = 4_000;

/** The sum of the different lengths in the classic fleet. */
const CLASSIC_LENGTHS = 5 + 4 + 3 + 2;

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

/**
 * Each explanation tries every placement through a hit, and more or longer lengths have more of those. Such fleets get
 * fewer explanations, so that they take no more work than the classic fleet.
 */
const explanationsAllowed = ({ afloat }: Knowledge): number =>
  MAX_EXPLANATIONS * Math.min(1, CLASSIC_LENGTHS / sum(afloat.map(({ length }) => length)));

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
  const allowed = explanationsAllowed(knowledge);
  let explanations = 0;

  /** Returns the weight of all fleets that contain the ships laid so far. */
  function explain(unexplained: readonly Square[], taken: SquareSet, random: number, human: number): number {
    const hit = unexplained[0];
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
      for (const placement of ships.woundedAt.get(hit)!) {
        if (placement.hull.intersects(taken)) continue;
        if (++explanations > allowed) break;
        const share = explain(
          hitsOutside(unexplained, placement),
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
  const weight = explain(knowledge.openHits, SquareSet.empty, 1 - HUMAN_PRIOR, HUMAN_PRIOR * wreckOdds);
  const complete = explanations <= allowed && weight > 0;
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

/**
 * The unseen ships that are worth searching for. One-square ships are left until last: no pattern of shots helps to find
 * them, and the search for the other ships may hit them anyway.
 */
export function shipsToSeek({ hiding }: Belief): Hiding[] {
  const hasLonger = hiding.some(({ length }) => length > 1);
  return hiding.filter(({ count, length }) => count > 0 && (length > 1 || !hasLonger));
}

/** Looks at each open hit alone, and favours placements that explain more hits. */
function estimateWounded({ grid, afloat, openHits }: Knowledge): Float64Array {
  const chances = new Float64Array(grid.squares.length);
  const isHit = grid.squares.map((square) => openHits.includes(square));
  for (const hit of openHits) {
    const through = afloat.flatMap(({ woundedAt }) => woundedAt.get(hit)!);
    const weights = through.map(({ squares }) => 8 ** squares.filter((square) => isHit[square]).length);
    const total = sum(weights);
    const shares = new Float64Array(grid.squares.length);
    for (const [index, { squares }] of through.entries()) {
      for (const square of squares) shares[square]! += weights[index]! / total;
    }
    for (const square of grid.squares) chances[square] = Math.max(chances[square]!, shares[square]!);
  }
  return chances;
}
