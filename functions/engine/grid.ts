import type { Placement, Ship } from './ship.ts';
import { MAX_SIZE, type Point, SIZE, type Square, SquareSet } from './squares.ts';

/** The geometry of a square board of one size. Its functions need no `this`, so they can be passed to `map`. */
export interface Grid {
  readonly size: number;
  /** Every square, row by row. */
  readonly squares: readonly Square[];
  readonly isOnGrid: (point: Point) => boolean;
  readonly toSquare: (point: Point) => Square;
  readonly toPoint: (square: Square) => Point;
  /** Whether the whole ship lies on the grid. */
  readonly fits: (ship: Ship) => boolean;
  readonly squaresOf: (ship: Ship) => Square[];
  readonly footprint: (...ships: readonly Ship[]) => SquareSet;
  /** Every way to lay a ship of this length. Seeded fleets depend on the order, so it must never change. */
  readonly placementsOf: (length: number) => readonly Placement[];
}

function makeGrid(size: number): Grid {
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE)
    throw new RangeError(`A grid's size is a whole number from 1 to ${MAX_SIZE}, not ${size}.`);
  const squares = Array.from({ length: size * size }, (_, square) => square);
  const inRange = (index: number) => Number.isInteger(index) && index >= 0 && index < size;
  const isOnGrid = ({ row, col }: Point) => inRange(row) && inRange(col);
  const toSquare = ({ row, col }: Point) => row * size + col;
  const toPoint = (square: Square) => ({ row: Math.floor(square / size), col: square % size });

  function fits({ row, col, length, horizontal }: Ship): boolean {
    const stern = horizontal ? { row, col: col + length - 1 } : { row: row + length - 1, col };
    return isOnGrid({ row, col }) && isOnGrid(stern);
  }

  function squaresOf(ship: Ship): Square[] {
    const covered: Square[] = [];
    for (let index = 0; index < ship.length; index++)
      covered.push(toSquare(ship) + index * (ship.horizontal ? 1 : size));
    return covered;
  }

  const footprint = (...ships: readonly Ship[]) =>
    ships.reduce((all, ship) => all.union(SquareSet.of(squaresOf(ship))), SquareSet.empty);

  function listPlacements(length: number): Placement[] {
    // A one-square ship is the same either way round.
    const directions = length === 1 ? [true] : [true, false];
    return directions
      .flatMap((horizontal) => squares.map((square) => ({ ...toPoint(square), length, horizontal })))
      .filter(fits)
      .map((ship) => {
        const hull = footprint(ship);
        return { ship, squares: squaresOf(ship), hull, halo: hull.withNeighbours(size) };
      });
  }

  const placements: Placement[][] = [];
  const placementsOf = (length: number) => (placements[length] ??= listPlacements(length));
  return { size, squares, isOnGrid, toSquare, toPoint, fits, squaresOf, footprint, placementsOf };
}

const grids: Grid[] = [];

/** The grid that these rules are played on. A solo game has no rules, and is played on 10 by 10. */
export function gridOf(rules?: { readonly size?: number | undefined }): Grid {
  const size = rules?.size ?? SIZE;
  grids[size] ??= makeGrid(size);
  return grids[size];
}

export const STANDARD_GRID = gridOf();
