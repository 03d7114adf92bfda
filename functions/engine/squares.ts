/** The side of the standard grid. */
export const SIZE = 10;
/** The side of the largest grid. A square's number then still fits the one byte in which it is stored. */
export const MAX_SIZE = 15;

/** A square's number on its grid, `row * size + col`. */
export type Square = number;

export interface Point {
  readonly row: number;
  readonly col: number;
}

const BITS = Array.from({ length: MAX_SIZE * MAX_SIZE }, (_, square) => 1n << BigInt(square));
const bit = (square: Square): bigint => BITS[square] ?? 0n;
const maskOf = (squares: readonly Square[]): bigint => squares.reduce((mask, square) => mask | bit(square), 0n);

/** An immutable set of squares, one bit each. */
export class SquareSet {
  static readonly empty = new SquareSet(0n);

  private constructor(private readonly bits: bigint) {}

  static of(squares: readonly Square[]): SquareSet {
    return new SquareSet(maskOf(squares));
  }

  has(square: Square): boolean {
    return (this.bits & bit(square)) !== 0n;
  }

  with(square: Square): SquareSet {
    return new SquareSet(this.bits | bit(square));
  }

  union(other: SquareSet): SquareSet {
    return new SquareSet(this.bits | other.bits);
  }

  intersects(other: SquareSet): boolean {
    return (this.bits & other.bits) !== 0n;
  }

  covers(other: SquareSet): boolean {
    return (this.bits & other.bits) === other.bits;
  }

  /** These squares and all that touch them, corners included, on a grid of this size. */
  withNeighbours(size = SIZE): SquareSet {
    const oneRow = BigInt(size);
    const everySquare = (1n << (oneRow * oneRow)) - 1n;
    // The whole grid is the first row times the left edge, since each bit of the edge shifts that row to one row of the grid.
    const leftEdge = everySquare / ((1n << oneRow) - 1n);
    const rightEdge = leftEdge << (oneRow - 1n);
    const wide = this.bits | ((this.bits & ~rightEdge) << 1n) | ((this.bits & ~leftEdge) >> 1n);
    return new SquareSet((wide | (wide << oneRow) | (wide >> oneRow)) & everySquare);
  }
}
