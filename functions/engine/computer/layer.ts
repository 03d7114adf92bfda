import { type Grid, STANDARD_GRID } from '../grid.ts';
import { SIZE, type Square } from '../squares.ts';
import type { Hiding } from './belief.ts';

/** A number for each square. */
export type Heat = Float64Array;

/** Where some of the unseen ships may be. */
export interface Layer {
  /** The number of them expected on each square. */
  readonly density: Heat;
  readonly peak: number;
  /** High where a square's placements would be costly to cover from any other square. */
  readonly hardToCover: Heat;
  /** High where a square is the best one, or nearly, on most of its placements. */
  readonly bestSquare: Heat;
}

function forEachPlacement(ships: readonly Hiding[], visit: (squares: readonly Square[], chance: number) => void): void {
  for (const { count, placements, chances } of ships) {
    for (let index = 0; index < placements.length; index++) visit(placements[index]!.squares, count * chances[index]!);
  }
}

/** The number of these ships expected on each square. */
export function densityOf(ships: readonly Hiding[], grid: Grid): Heat {
  const density = new Float64Array(grid.squares.length);
  forEachPlacement(ships, (squares, chance) => {
    for (const square of squares) density[square]! += chance;
  });
  return density;
}

export function layerOf(ships: readonly Hiding[], grid: Grid): Layer {
  const density = densityOf(ships, grid);
  const hardToCover = new Float64Array(density.length);
  const bestSquare = new Float64Array(density.length);
  forEachPlacement(ships, (squares, chance) => {
    let most = 0;
    let second = 0;
    for (const square of squares) {
      second = Math.max(second, Math.min(most, density[square]!));
      most = Math.max(most, density[square]!);
    }
    for (const square of squares) {
      hardToCover[square]! += chance / (density[square] === most ? second || most : most);
      bestSquare[square]! += chance / most;
    }
  });
  return { density, peak: density.reduce((peak, value) => Math.max(peak, value), 1e-9), hardToCover, bestSquare };
}

/**
 * Firing on every `period`-th diagonal is sure to find a ship of that length. `effort` is the work left on the cheapest
 * such pattern. `fit` is 0 for a square on that pattern, and lower for a square that lies only on costlier patterns.
 */
export function cheapestPattern(density: Heat, period: number): { effort: number; fit(square: Square): number } {
  const rising = (square: Square) => (Math.floor(square / SIZE) + (square % SIZE)) % period;
  const falling = (square: Square) => period + ((Math.floor(square / SIZE) + (period - 1) * (square % SIZE)) % period);
  const efforts = new Array<number>(2 * period).fill(0);
  for (const square of STANDARD_GRID.squares) {
    if (density[square] === 0) continue;
    const work = Math.sqrt(density[square]!);
    efforts[rising(square)]! += work;
    efforts[falling(square)]! += work;
  }
  const effort = Math.min(...efforts);
  const fit = (square: Square) =>
    (4 * (effort - Math.min(efforts[rising(square)]!, efforts[falling(square)]!))) / (effort + 0.1);
  return { effort, fit: (square) => Math.max(-2, fit(square)) };
}

/** The mean heat of the four squares reached by this step and its quarter turns. Off the grid counts as 0. */
export function meanAround(heat: Heat, square: Square, down: number, right: number): number {
  const { row, col } = STANDARD_GRID.toPoint(square);
  const at = (r: number, c: number) => (r >= 0 && r < SIZE && c >= 0 && c < SIZE ? heat[r * SIZE + c]! : 0);
  return (
    (at(row + down, col + right) +
      at(row - down, col - right) +
      at(row + right, col - down) +
      at(row - right, col + down)) /
    4
  );
}
