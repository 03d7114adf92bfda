import { type FleetRules, lengthsLeft } from '../fleet.ts';
import { type Grid, gridOf } from '../grid.ts';
import type { Placement, Ship } from '../ship.ts';
import { type Square, SquareSet } from '../squares.ts';
import { type Shot, sunkShipsIn } from '../waters.ts';

/** What a person in the computer's seat would have been told. */
export interface Reports {
  readonly rules: FleetRules;
  readonly shots: readonly Shot<Ship>[];
}

/** The ships of one length that are still afloat, and where one of them could lie. */
export interface ShipsAfloat {
  readonly length: number;
  readonly count: number;
  /** Placements through at least one open hit. */
  readonly wounded: readonly Placement[];
  /** The `wounded` placements through each open hit. */
  readonly woundedAt: ReadonlyMap<Square, readonly Placement[]>;
  /** Placements on unfired squares alone. */
  readonly unseen: readonly Placement[];
}

export interface Knowledge {
  readonly grid: Grid;
  readonly touching: boolean;
  readonly unfired: readonly Square[];
  /** Hits on ships that have not sunk. */
  readonly openHits: readonly Square[];
  readonly wrecks: readonly Ship[];
  readonly afloat: readonly ShipsAfloat[];
}

const OPEN_HIT = 1;
// More than any ship's length, so that one sum over a placement tells hits from ruled-out squares.
const RULED_OUT = 16;

function groupByHit(wounded: readonly Placement[], openHits: readonly Square[]): Map<Square, Placement[]> {
  const groups = new Map(openHits.map((hit): [Square, Placement[]] => [hit, []]));
  for (const placement of wounded) for (const square of placement.squares) groups.get(square)?.push(placement);
  return groups;
}

export function unfiredSquares({ rules, shots }: Reports): Square[] {
  const { squares, toSquare } = gridOf(rules);
  const isFired = new Uint8Array(squares.length);
  for (const shot of shots) isFired[toSquare(shot)] = 1;
  return squares.filter((square) => !isFired[square]);
}

export function study({ rules, shots }: Reports): Knowledge {
  const grid = gridOf(rules);
  const { squares, footprint, placementsOf, toSquare } = grid;
  const wrecks = sunkShipsIn(shots);
  const states = new Uint8Array(squares.length);
  for (const shot of shots) states[toSquare(shot)] = shot.result === 'miss' ? RULED_OUT : OPEN_HIT;
  const cleared = rules.touching ? footprint(...wrecks) : footprint(...wrecks).withNeighbours(grid.size);
  for (const square of squares) if (cleared.has(square)) states[square] = RULED_OUT;
  const openHits = squares.filter((square) => states[square] === OPEN_HIT);

  const allOpenHits = SquareSet.of(openHits);
  const touchesAnother = ({ hull, halo }: Placement) =>
    halo.intersects(allOpenHits) && openHits.some((hit) => halo.has(hit) && !hull.has(hit));
  const lengths = lengthsLeft(rules.fleet, wrecks);
  const afloat = [...new Set(lengths)].map((length) => {
    const wounded: Placement[] = [];
    const unseen: Placement[] = [];
    for (const placement of placementsOf(length)) {
      let hits = 0;
      for (const square of placement.squares) hits += states[square]!;
      // A ship hit on every square would have been reported sunk.
      if (hits >= length || (!rules.touching && touchesAnother(placement))) continue;
      (hits > 0 ? wounded : unseen).push(placement);
    }
    const count = lengths.filter((other) => other === length).length;
    return { length, count, wounded, woundedAt: groupByHit(wounded, openHits), unseen };
  });
  return { grid, touching: rules.touching, unfired: unfiredSquares({ rules, shots }), openHits, wrecks, afloat };
}

/** What would be known if shots at `misses` missed, and no ship afloat had been hit yet. */
export function imagineMisses(knowledge: Knowledge, misses: readonly Square[]): Knowledge {
  const isMiss = knowledge.grid.squares.map((square) => misses.includes(square));
  return {
    ...knowledge,
    unfired: knowledge.unfired.filter((square) => !isMiss[square]),
    openHits: [],
    afloat: knowledge.afloat.map((ships) => ({
      ...ships,
      wounded: [],
      woundedAt: new Map(),
      unseen: ships.unseen.filter(({ squares }) => !squares.some((square) => isMiss[square])),
    })),
  };
}

/** The hits that a ship laid here leaves unexplained. */
export const hitsOutside = (hits: readonly Square[], { squares }: Placement): Square[] =>
  hits.filter((hit) => !squares.includes(hit));
