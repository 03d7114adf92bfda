import { withShip } from './fleet.ts';
import { STANDARD_GRID as grid } from './grid.ts';
import { Refusal } from './refusal.ts';
import { SquareSet } from './squares.ts';
import { allSunk, formatGrid, hasRun, type Mark, openGrid, type Waters, withShots } from './waters.ts';

/** A mutable, always-visible board, for teaching and for offline play. */
export class Board {
  #waters: Waters = { ships: [], shots: [] };

  /** A copy of the marks, by row and then column. */
  get squares(): Mark[][] {
    return openGrid(this.#waters).map((row) => [...row] as Mark[]);
  }

  toString(): string {
    return formatGrid(openGrid(this.#waters));
  }

  /** Returns false, and changes nothing, unless every square of the ship is on the grid and empty. */
  addShip(row: number, col: number, len: number, horizontal: boolean): boolean {
    const ship = { row, col, length: len, horizontal };
    const ships = withShip(this.#waters.ships, ship);
    if (ships instanceof Refusal || grid.footprint(ship).intersects(SquareSet.of(this.#waters.shots))) return false;
    this.#waters = { ...this.#waters, ships };
    return true;
  }

  /** Returns -1 off the grid, 0 for a miss, 1 for a hit, and 2 for a square that was fired at before. */
  shoot(row: number, col: number): -1 | 0 | 1 | 2 {
    const waters = withShots(this.#waters, [{ row, col }], grid);
    if (waters instanceof Refusal) return waters.code === 'off-board' ? -1 : 2;
    this.#waters = waters;
    return grid.footprint(...waters.ships).has(grid.toSquare({ row, col })) ? 1 : 0;
  }

  gameOver(): boolean {
    return allSunk(this.#waters, grid);
  }

  /** Looks at the marks and not at the ships, so two ships of length 2 that lie end to end count as one of length 4. */
  foundShip(len: number): boolean {
    return hasRun(openGrid(this.#waters), len);
  }
}
