// The chance of a ship on each square, if every fleet that fits the reports is equally likely. There are too many such
// fleets to list, so this file samples them. The computer's own estimate is quicker, but it lets ships overlap, and so
// is far off late in a game.
import { type Placement, squaresBlockedBy } from '../ship.ts';
import { SquareSet } from '../squares.ts';
import { believe } from './belief.ts';
import { type Knowledge, type Reports, study } from './knowledge.ts';
import { layerOf } from './layer.ts';
import { type Mask, maskOf, NO_SQUARES, overlap, unionOf } from './mask.ts';

const FLEETS_WANTED = 100;
const MOST_DRAWS = 2_000;
/** How much likelier a placement is drawn for each open hit that it explains. Without this, most draws would fail. */
const BIAS_PER_HIT = 8;

/** One way to lay a ship that is still afloat. */
interface Candidate {
  readonly placement: Placement;
  readonly hull: Mask;
  /** The squares on which no other ship may then lie. */
  readonly blocked: Mask;
  readonly hits: number;
  /** The weight of the drawn fleets in which a ship could lie here. */
  weight: number;
}

/**
 * Where one ship could lie: `wounded` through open hits, and `unseen` on unfired squares alone. Ships of one length
 * share these.
 */
interface Candidates {
  readonly wounded: readonly Candidate[];
  readonly unseen: readonly Candidate[];
}

/** An open hit, and each way in which a ship could lie through it. */
interface OpenHit {
  readonly square: Mask;
  readonly explanations: readonly { ship: number; candidate: Candidate; bias: number }[];
}

/** The ships laid so far, each by its index in the fleet. */
type PartialFleet = Map<number, Candidate>;

function allBlockedBy(partial: PartialFleet, without?: number): Mask {
  let taken = NO_SQUARES;
  for (const [ship, { blocked }] of partial) if (ship !== without) taken = unionOf(taken, blocked);
  return taken;
}

function thoseThatFit(candidates: readonly Candidate[], taken: Mask, hits: number): Candidate[] {
  const open: Candidate[] = [];
  for (const candidate of candidates)
    if (candidate.hits === hits && !overlap(candidate.hull, taken)) open.push(candidate);
  return open;
}

/** Fractions from 0 to 1, the same each time, so that a game always has the same analysis. */
function seededFractions(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * Lays ships over the open hits, and then lays the other ships. Returns the sample's weight, which is the number of
 * fleets that it stands for, or 0 if a ship did not fit.
 */
function draw(
  partial: PartialFleet,
  ships: readonly Candidates[],
  hitsToExplain: readonly OpenHit[],
  fraction: () => number,
): number {
  let fleets = 1;
  for (const { square, explanations } of hitsToExplain) {
    const taken = allBlockedBy(partial);
    if (overlap(square, taken)) continue;
    const choices = explanations.filter(({ ship, candidate }) => !overlap(candidate.hull, taken) && !partial.has(ship));
    const total = choices.reduce((sum, { bias }) => sum + bias, 0);
    let left = fraction() * total;
    const chosen = choices.find(({ bias }) => {
      left -= bias;
      return left < 0;
    });
    if (!chosen) return 0;
    fleets *= total / chosen.bias;
    partial.set(chosen.ship, chosen.candidate);
  }
  for (const [ship, { unseen }] of ships.entries()) {
    if (partial.has(ship)) continue;
    const open = thoseThatFit(unseen, allBlockedBy(partial), 0);
    if (open.length === 0) return 0;
    fleets *= open.length;
    partial.set(ship, open[Math.floor(fraction() * open.length)]!);
  }
  return fleets;
}

function quickEstimate(knowledge: Knowledge): number[] {
  const { wounded, hiding } = believe(knowledge);
  const { density } = layerOf(hiding, knowledge.grid);
  return knowledge.grid.squares.map((square) => wounded[square]! + (1 - wounded[square]!) * density[square]!);
}

/** Returns undefined if no sampled fleet fitted, which happens only when there are many open hits. */
function fromDraws({ grid, afloat, openHits, touching }: Knowledge): number[] | undefined {
  const toCandidate = (placement: Placement): Candidate => ({
    placement,
    hull: maskOf(placement.hull),
    blocked: maskOf(squaresBlockedBy(placement, touching)),
    hits: placement.squares.filter((square) => openHits.includes(square)).length,
    weight: 0,
  });
  const ships = afloat.flatMap(({ count, wounded, unseen }) =>
    new Array<Candidates>(count).fill({ wounded: wounded.map(toCandidate), unseen: unseen.map(toCandidate) }),
  );
  const explanations = ships.flatMap(({ wounded }, ship) =>
    wounded.map((candidate) => ({ ship, candidate, bias: BIAS_PER_HIT ** candidate.hits })),
  );
  const hitsToExplain = openHits.map((hit) => ({
    square: maskOf(SquareSet.of([hit])),
    explanations: explanations.filter(({ candidate }) => candidate.placement.squares.includes(hit)),
  }));
  const fraction = seededFractions();
  let total = 0;
  for (let draws = 0, found = 0; found < FLEETS_WANTED && draws < MOST_DRAWS; draws++) {
    const partial = new Map<number, Candidate>();
    const fleets = draw(partial, ships, hitsToExplain, fraction);
    if (fleets === 0) continue;
    found++;
    total += fleets;
    // Each ship's weight is shared among all the places where it could lie, given the other ships. That makes a hundred
    // samples as accurate as thousands.
    for (const [ship, { hits }] of partial) {
      const alternatives = thoseThatFit(
        ships[ship]![hits > 0 ? 'wounded' : 'unseen'],
        allBlockedBy(partial, ship),
        hits,
      );
      for (const alternative of alternatives) alternative.weight += fleets / alternatives.length;
    }
  }
  if (total === 0) return undefined;

  const chances = grid.squares.map(() => 0);
  for (const { placement, weight } of [...new Set(ships)].flatMap(({ wounded, unseen }) => [...wounded, ...unseen]))
    for (const square of placement.squares) chances[square]! += weight / total;
  return chances;
}

/** For each square, the chance that a shot there would hit. It is 0 where one has been fired. */
export function chancesOfHit(reports: Reports): number[] {
  const knowledge = study(reports);
  const chances = fromDraws(knowledge) ?? quickEstimate(knowledge);
  for (const hit of knowledge.openHits) chances[hit] = 0;
  return chances.map((chance) => Math.min(1, chance));
}
