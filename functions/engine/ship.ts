import type { Point, Square, SquareSet } from './squares.ts';

/** Starts at (row, col) and runs right when `horizontal`, otherwise down. */
export interface Ship extends Point {
  readonly length: number;
  readonly horizontal: boolean;
}

/** Copies only a ship's own fields, so that no extra field reaches the stored state or a view. */
export const toShip = ({ row, col, length, horizontal }: Ship): Ship => ({ row, col, length, horizontal });

/** One way to lay a ship on an empty grid, with its geometry worked out. */
export interface Placement {
  readonly ship: Ship;
  readonly squares: readonly Square[];
  readonly hull: SquareSet;
  /** The hull and the water that touches it. */
  readonly halo: SquareSet;
}

/** The squares on which no other ship may lie once this one is placed. */
export const squaresBlockedBy = (placement: Placement, touching: boolean): SquareSet =>
  touching ? placement.hull : placement.halo;
