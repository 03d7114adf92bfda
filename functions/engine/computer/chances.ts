// The chance of a ship on each square, if every fleet that fits the reports is equally likely. There are too many such
// fleets to list, so this file samples them. The computer's own estimate is quicker, but it lets ships overlap, and so
// is far off late in a game.
import { claimOf, type Placement } from '../ship.ts';
import { ALL_SQUARES, SquareSet } from '../squares.ts';
import { believe } from './belief.ts';
import { type Knowledge, type Reports, study } from './knowledge.ts';
import { layerOf } from './layer.ts';
import { type Mask, maskOf, NO_SQUARES, overlap, unionOf } from './mask.ts';

const FLEETS_WANTED = 100;
const MOST_DRAWS = 2_000;
/** How much likelier a placement is drawn for each open hit that it explains. Without this, most draws would fail. */
const PULL_OF_A_HIT = 8;

/** One way to lay a ship that is still afloat. */
interface Berth {
  readonly placement: Placement;
  readonly hull: Mask;
  /** The squares on which no other ship may then lie. */
  readonly claim: Mask;
  readonly hits: number;
  /** The weight of the drawn fleets in which a ship could lie here. */
  weight: number;
}

/**
 * Where one ship could lie: `wounded` through open hits, and `unseen` on unfired squares alone. Ships of one length
 * share these.
 */
interface Berths {
  readonly wounded: readonly Berth[];
  readonly unseen: readonly Berth[];
}

/** An open hit, and each way in which a ship could lie through it. */
interface Wound {
  readonly square: Mask;
  readonly causes: readonly { ship: number; berth: Berth; pull: number }[];
}

/** The ships laid so far, each by its index in the fleet. */
type Draft = Map<number, Berth>;

function claimsOf(draft: Draft, without?: number): Mask {
  let claims = NO_SQUARES;
  for (const [ship, { claim }] of draft) if (ship !== without) claims = unionOf(claims, claim);
  return claims;
}

function withRoom(berths: readonly Berth[], claims: Mask, hits: number): Berth[] {
  const open: Berth[] = [];
  for (const berth of berths) if (berth.hits === hits && !overlap(berth.hull, claims)) open.push(berth);
  return open;
}

/** Fractions from 0 to 1, the same each time, so that a game always has the same analysis. */
function fixedFractions(): () => number {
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
function draw(draft: Draft, ships: readonly Berths[], wounds: readonly Wound[], fraction: () => number): number {
  let fleets = 1;
  for (const { square, causes } of wounds) {
    const claims = claimsOf(draft);
    if (overlap(square, claims)) continue;
    const choices = causes.filter(({ ship, berth }) => !overlap(berth.hull, claims) && !draft.has(ship));
    const total = choices.reduce((sum, { pull }) => sum + pull, 0);
    let left = fraction() * total;
    const chosen = choices.find(({ pull }) => {
      left -= pull;
      return left < 0;
    });
    if (!chosen) return 0;
    fleets *= total / chosen.pull;
    draft.set(chosen.ship, chosen.berth);
  }
  for (const [ship, { unseen }] of ships.entries()) {
    if (draft.has(ship)) continue;
    const open = withRoom(unseen, claimsOf(draft), 0);
    if (open.length === 0) return 0;
    fleets *= open.length;
    draft.set(ship, open[Math.floor(fraction() * open.length)]!);
  }
  return fleets;
}

function quickEstimate(knowledge: Knowledge): number[] {
  const { wounded, hiding } = believe(knowledge);
  const { density } = layerOf(hiding);
  return ALL_SQUARES.map((square) => wounded[square]! + (1 - wounded[square]!) * density[square]!);
}

/** Returns undefined if no sampled fleet fitted, which happens only when there are many open hits. */
function fromDraws({ afloat, openHits, touching }: Knowledge): number[] | undefined {
  const toBerth = (placement: Placement): Berth => ({
    placement,
    hull: maskOf(placement.hull),
    claim: maskOf(claimOf(placement, touching)),
    hits: placement.squares.filter((square) => openHits.includes(square)).length,
    weight: 0,
  });
  const ships = afloat.flatMap(({ count, wounded, unseen }) =>
    new Array<Berths>(count).fill({ wounded: wounded.map(toBerth), unseen: unseen.map(toBerth) }),
  );
  const causes = ships.flatMap(({ wounded }, ship) =>
    wounded.map((berth) => ({ ship, berth, pull: PULL_OF_A_HIT ** berth.hits })),
  );
  const wounds = openHits.map((hit) => ({
    square: maskOf(SquareSet.of([hit])),
    causes: causes.filter(({ berth }) => berth.placement.squares.includes(hit)),
  }));
  const fraction = fixedFractions();
  let total = 0;
  for (let draws = 0, found = 0; found < FLEETS_WANTED && draws < MOST_DRAWS; draws++) {
    const draft = new Map<number, Berth>();
    const fleets = draw(draft, ships, wounds, fraction);
    if (fleets === 0) continue;
    found++;
    total += fleets;
    // Each ship's weight is shared among all the places where it could lie, given the other ships. That makes a hundred
    // samples as accurate as thousands.
    for (const [ship, { hits }] of draft) {
      const alternatives = withRoom(ships[ship]![hits > 0 ? 'wounded' : 'unseen'], claimsOf(draft, ship), hits);
      for (const alternative of alternatives) alternative.weight += fleets / alternatives.length;
    }
  }
  if (total === 0) return undefined;

  const chances = ALL_SQUARES.map(() => 0);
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
