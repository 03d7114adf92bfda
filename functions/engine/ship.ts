import { ALL_SQUARES, isOnGrid, type Point, SIZE, type Square, SquareSet, toPoint, toSquare } from './squares.ts';

/** Starts at (row, col) and runs right when `horizontal`, otherwise down. */
export interface Ship extends Point {
  readonly length: number;
  readonly horizontal: boolean;
}

/** Copies only a ship's own fields, so that no extra field reaches the stored state or a view. */
export const toShip = ({ row, col, length, horizontal }: Ship): Ship => ({ row, col, length, horizontal });

export function fitsGrid({ row, col, length, horizontal }: Ship): boolean {
  const stern = horizontal ? { row, col: col + length - 1 } : { row: row + length - 1, col };
  return isOnGrid({ row, col }) && isOnGrid(stern);
}

export function squaresOf(ship: Ship): Square[] {
  const squares: Square[] = [];
  for (let index = 0; index < ship.length; index++) squares.push(toSquare(ship) + index * (ship.horizontal ? 1 : SIZE));
  return squares;
}

export const footprint = (...ships: readonly Ship[]): SquareSet =>
  ships.reduce((all, ship) => all.union(SquareSet.of(squaresOf(ship))), SquareSet.empty);

/** One way to lay a ship on an empty grid, with its geometry worked out. */
export interface Placement {
  readonly ship: Ship;
  readonly squares: readonly Square[];
  readonly hull: SquareSet;
  /** The hull and the water that touches it. */
  readonly halo: SquareSet;
}

const placementsByLength = new Map<number, readonly Placement[]>();

export function placementsOf(length: number): readonly Placement[] {
  let placements = placementsByLength.get(length);
  if (!placements) {
    // A one-square ship is the same either way round.
    const directions = length === 1 ? [true] : [true, false];
    placements = directions
      .flatMap((horizontal) => ALL_SQUARES.map((square) => ({ ...toPoint(square), length, horizontal })))
      .filter(fitsGrid)
      .map((ship) => {
        const squares = squaresOf(ship);
        const hull = SquareSet.of(squares);
        return { ship, squares, hull, halo: hull.withNeighbours() };
      });
    placementsByLength.set(length, placements);
  }
  return placements;
}

/** The squares on which no other ship may lie once this one is placed. */
export const squaresBlockedBy = (placement: Placement, touching: boolean): SquareSet =>
  touching ? placement.hull : placement.halo;
