import { type FleetRules, lengthsLeft } from '../fleet.ts';
import { type Grid, gridOf } from '../grid.ts';
import type { Placement, Ship } from '../ship.ts';
import type { Square, SquareSet } from '../squares.ts';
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

const UNFIRED = 0;
const OPEN_HIT = 1;
// More than any ship's length, so that one sum over a placement tells hits from ruled-out squares.
const RULED_OUT = 16;

export function study({ rules, shots }: Reports): Knowledge {
  const grid = gridOf(rules);
  const { squares, footprint, placementsOf, toSquare } = grid;
  const wrecks = sunkShipsIn(shots);
  const states = new Uint8Array(squares.length);
  for (const shot of shots) states[toSquare(shot)] = shot.result === 'miss' ? RULED_OUT : OPEN_HIT;
  const unfired = squares.filter((square) => states[square] === UNFIRED);
  const cleared = rules.touching ? footprint(...wrecks) : footprint(...wrecks).withNeighbours(grid.size);
  for (const square of squares) if (cleared.has(square)) states[square] = RULED_OUT;
  const openHits = squares.filter((square) => states[square] === OPEN_HIT);

  const touchesAnother = ({ hull, halo }: Placement) => openHits.some((hit) => halo.has(hit) && !hull.has(hit));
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
    return { length, count: lengths.filter((other) => other === length).length, wounded, unseen };
  });
  return { grid, touching: rules.touching, unfired, openHits, wrecks, afloat };
}

/** The first open hit that the ships laid so far do not explain. */
export const unexplainedHit = ({ openHits }: Knowledge, hulls: SquareSet): Square | undefined =>
  openHits.find((hit) => !hulls.has(hit));
