export const SIZE = 10;

/** A square's number, `row * SIZE + col`. */
export type Square = number;

export interface Point {
  readonly row: number;
  readonly col: number;
}

export const ALL_SQUARES: readonly Square[] = Array.from({ length: SIZE * SIZE }, (_, square) => square);

const inRange = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < SIZE;

export const isOnGrid = ({ row, col }: Point): boolean => inRange(row) && inRange(col);
export const toSquare = ({ row, col }: Point): Square => row * SIZE + col;
export const toPoint = (square: Square): Point => ({ row: Math.floor(square / SIZE), col: square % SIZE });

const BITS = ALL_SQUARES.map((square) => 1n << BigInt(square));
const bit = (square: Square): bigint => BITS[square] ?? 0n;
const maskOf = (squares: readonly Square[]): bigint => squares.reduce((mask, square) => mask | bit(square), 0n);

const GRID = maskOf(ALL_SQUARES);
const LEFT_EDGE = maskOf(ALL_SQUARES.filter((square) => square % SIZE === 0));
const RIGHT_EDGE = LEFT_EDGE << BigInt(SIZE - 1);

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

  /** These squares and all that touch them, corners included. */
  withNeighbours(): SquareSet {
    const wide = this.bits | ((this.bits & ~RIGHT_EDGE) << 1n) | ((this.bits & ~LEFT_EDGE) >> 1n);
    return new SquareSet((wide | (wide << BigInt(SIZE)) | (wide >> BigInt(SIZE))) & GRID);
  }
}
