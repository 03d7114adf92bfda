// How taps and arrows choose squares. A large board's squares are narrower than a fingertip, so there a tap only aims.
import {
  type Grid,
  gridOf,
  type Played,
  type Shot,
  type SquareSet,
  type SunkShip,
} from '../../../functions/engine/index.ts';
import type { Ship, Square } from '../../sdk/index.ts';

const LARGEST_SIZE_FOR_ONE_TAP = 10;

export const isLarge = ({ size }: Grid): boolean => size > LARGEST_SIZE_FOR_ONE_TAP;

export const isAt = (square: Square) => (other: Square) => other.row === square.row && other.col === square.col;

/** A ten-shot wreck comes without its position. */
export const isPlaced = (ship?: SunkShip): ship is Ship => ship?.row !== undefined;

/** The squares on and around the wrecks, in a duel where ships may not touch. No other ship can be there. */
export function knownEmpty(rules: Played['rules'], shots: readonly Shot[]): SquareSet {
  const { size, footprint } = gridOf(rules);
  const wrecks = rules?.touching === false ? shots.map(({ ship }) => ship).filter(isPlaced) : [];
  return footprint(...wrecks).withNeighbours(size);
}

export const STEPS = {
  left: { row: 0, col: -1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  right: { row: 0, col: 1 },
};
export type Direction = keyof typeof STEPS;

export const neighbourOf = ({ row, col }: Square, direction: Direction): Square => ({
  row: row + STEPS[direction].row,
  col: col + STEPS[direction].col,
});

/** Moves the latest aim to the next square in that direction that is neither fired at nor aimed at, if there is one. */
export function withAimMoved(
  aims: readonly Square[],
  direction: Direction,
  shots: readonly Square[],
  grid: Grid,
): readonly Square[] {
  const taken = [...shots, ...aims];
  let square = aims.at(-1);
  while (square && taken.some(isAt(square))) square = neighbourOf(square, direction);
  return square && grid.isOnGrid(square) ? [...aims.slice(0, -1), square] : aims;
}

/** A tap in a salvo adds an aim or takes one back. Once all are aimed, a tap on a large board corrects the latest. */
export function withSalvoTap(
  aims: readonly Square[],
  square: Square,
  salvoSize: number,
  grid: Grid,
): readonly Square[] {
  if (aims.some(isAt(square))) return aims.filter((aim) => !isAt(square)(aim));
  if (aims.length < salvoSize) return [...aims, square];
  return isLarge(grid) ? [...aims.slice(0, -1), square] : aims;
}
