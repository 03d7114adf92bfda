// The chance of a ship on each square, if every fleet that fits the reports is equally likely. There are too many such
// fleets to list, so this file samples them. The computer's own estimate is quicker, but it lets ships overlap, and so
// is far off late in a game.
import type { Placement } from '../ship.ts';
import type { Square } from '../squares.ts';
import { believe } from './belief.ts';
import { type Knowledge, type Reports, type ShipsAfloat, study } from './knowledge.ts';
import { densityOf } from './layer.ts';
import { PlacementTally } from './placement-tally.ts';
import { type Span, spanOf, TakenSquares } from './taken-squares.ts';

const FLEETS_WANTED = 100;
const MOST_DRAWS = 2_000;
/** How much likelier a placement is drawn for each open hit that it explains. Without this, most draws would fail. */
const BIAS_PER_HIT = 8;

/**
 * Where one ship could lie. The index is the number of open hits that a tally's placements cover. Ships of one length
 * share their tallies.
 */
type Tallies = readonly PlacementTally[];

/** A ship, by its index among those afloat, and where it lies. */
interface LaidShip {
  readonly ship: number;
  readonly placement: Placement;
  /** How many open hits it covers. */
  readonly hits: number;
}

/** An open hit, and each way in which a ship could lie through it. */
interface OpenHit {
  readonly square: Square;
  readonly explanations: readonly (LaidShip & { span: Span; bias: number })[];
}

interface Sample {
  readonly fleet: readonly LaidShip[];
  /** The number of fleets that this one stands for. */
  readonly weight: number;
}

/** Fractions from 0 to 1, the same each time, so that a game always has the same analysis. */
function seededFractions(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Lays ships over the open hits, and then lays the other ships. Returns undefined if a ship did not fit. */
function draw(
  ships: readonly Tallies[],
  hitsToExplain: readonly OpenHit[],
  taken: TakenSquares,
  fraction: () => number,
): Sample | undefined {
  const fleet: LaidShip[] = [];
  const isLaid = ships.map(() => false);
  let weight = 1;
  taken.clear();
  function lay(ship: number, placement: Placement, hits: number): void {
    fleet.push({ ship, placement, hits });
    isLaid[ship] = true;
    taken.add(placement);
  }

  for (const { square, explanations } of hitsToExplain) {
    if (taken.has(square)) continue;
    const choices = explanations.filter(({ ship, span }) => !isLaid[ship] && taken.hasRoomFor(span));
    const total = choices.reduce((sum, { bias }) => sum + bias, 0);
    let left = fraction() * total;
    const chosen = choices.find(({ bias }) => {
      left -= bias;
      return left < 0;
    });
    if (!chosen) return undefined;
    weight *= total / chosen.bias;
    lay(chosen.ship, chosen.placement, chosen.hits);
  }
  for (let ship = 0; ship < ships.length; ship++) {
    if (isLaid[ship]) continue;
    const picked = ships[ship]![0]!.pick(taken, fraction);
    if (!picked) return undefined;
    weight *= picked.choices;
    lay(ship, picked.placement, 0);
  }
  return { fleet, weight };
}

/**
 * Shares each ship's weight among all the places where it could lie, given the other ships. That makes a hundred samples
 * as accurate as thousands.
 */
function tally({ fleet, weight }: Sample, ships: readonly Tallies[], taken: TakenSquares): void {
  for (const { ship, hits } of fleet) {
    taken.clear();
    for (const other of fleet) if (other.ship !== ship) taken.add(other.placement);
    ships[ship]![hits]!.share(weight, taken);
  }
}

function quickEstimate(knowledge: Knowledge): number[] {
  const { wounded, hiding } = believe(knowledge);
  const density = densityOf(hiding, knowledge.grid);
  return knowledge.grid.squares.map((square) => wounded[square]! + (1 - wounded[square]!) * density[square]!);
}

/** Returns undefined if no sampled fleet fitted, which happens only when there are many open hits. */
function fromDraws({ grid, afloat, openHits, touching }: Knowledge, seed: number): number[] | undefined {
  const isHit = grid.squares.map((square) => openHits.includes(square));
  const hitsOn = ({ squares }: Placement) => squares.reduce((hits, square) => hits + Number(isHit[square]), 0);
  function talliesOf({ length, wounded, unseen }: ShipsAfloat): Tallies {
    const byHits = Array.from({ length }, (_, hits) => (hits === 0 ? [...unseen] : []));
    for (const placement of wounded) byHits[hitsOn(placement)]!.push(placement);
    return byHits.map((placements) => new PlacementTally(placements, grid.size));
  }

  const ships = afloat.flatMap((twins) => new Array<Tallies>(twins.count).fill(talliesOf(twins)));
  const woundedAt = afloat.flatMap((twins) => Array.from({ length: twins.count }, () => twins.woundedAt));
  const hitsToExplain = openHits.map((square) => ({
    square,
    explanations: woundedAt.flatMap((byHit, ship) =>
      byHit.get(square)!.map((placement) => {
        const hits = hitsOn(placement);
        return { ship, placement, hits, span: spanOf(placement, grid.size), bias: BIAS_PER_HIT ** hits };
      }),
    ),
  }));

  const fraction = seededFractions(seed);
  const taken = new TakenSquares(grid.size, touching);
  let total = 0;
  for (let draws = 0, found = 0; found < FLEETS_WANTED && draws < MOST_DRAWS; draws++) {
    const sample = draw(ships, hitsToExplain, taken, fraction);
    if (!sample) continue;
    found++;
    total += sample.weight;
    tally(sample, ships, taken);
  }
  if (total === 0) return undefined;

  const weights = new Float64Array(grid.squares.length);
  for (const each of new Set(ships.flat())) each.addTo(weights);
  return grid.squares.map((square) => weights[square]! / total);
}

/** For each square, the chance that a shot there would hit. It is 0 where one has been fired. Each `seed` gives another sample. */
export function chancesOfHit(reports: Reports, seed = 1): number[] {
  const knowledge = study(reports);
  const chances = fromDraws(knowledge, seed) ?? quickEstimate(knowledge);
  for (const hit of knowledge.openHits) chances[hit] = 0;
  return chances.map((chance) => Math.min(1, chance));
}
