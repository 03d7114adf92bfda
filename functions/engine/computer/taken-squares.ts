// The analysis tests millions of placements for overlap, and each test of a `SquareSet` would allocate a BigInt. A ship
// lies along one row or one column. So with a bit mask for each of those lines, a test is one AND on a grid of any size.
import type { Placement } from '../ship.ts';
import { MAX_SIZE, type Square } from '../squares.ts';

/** A placement as one number. The low `MAX_SIZE` bits are its squares along its line, and the rest say which line. */
export type Span = number;

/** The rows are lines 0 and up, and the columns follow. */
const FIRST_COLUMN = MAX_SIZE;

/** The bits from `first` to `last`, both included. */
const bitsBetween = (first: number, last: number): number => (2 << last) - (1 << first);

function boundsOf({ squares }: Placement, size: number) {
  const [bow, stern] = [squares[0]!, squares[squares.length - 1]!];
  return { top: Math.floor(bow / size), left: bow % size, bottom: Math.floor(stern / size), right: stern % size };
}

export function spanOf(placement: Placement, size: number): Span {
  const { top, left, bottom, right } = boundsOf(placement, size);
  return top === bottom
    ? (top << MAX_SIZE) | bitsBetween(left, right)
    : ((FIRST_COLUMN + left) << MAX_SIZE) | bitsBetween(top, bottom);
}

/** The squares on which no further ship may lie. */
export class TakenSquares {
  private readonly lines = new Int32Array(2 * MAX_SIZE);

  constructor(
    private readonly size: number,
    private readonly touching: boolean,
  ) {}

  clear(): void {
    this.lines.fill(0);
  }

  /** Takes the ship's squares, and the squares around them if ships may not touch. */
  add(placement: Placement): void {
    const hull = boundsOf(placement, this.size);
    const margin = this.touching ? 0 : 1;
    const top = Math.max(0, hull.top - margin);
    const left = Math.max(0, hull.left - margin);
    const bottom = Math.min(this.size - 1, hull.bottom + margin);
    const right = Math.min(this.size - 1, hull.right + margin);
    for (let row = top; row <= bottom; row++) this.lines[row]! |= bitsBetween(left, right);
    for (let col = left; col <= right; col++) this.lines[FIRST_COLUMN + col]! |= bitsBetween(top, bottom);
  }

  has(square: Square): boolean {
    return (this.lines[Math.floor(square / this.size)]! & (1 << (square % this.size))) !== 0;
  }

  hasRoomFor(span: Span): boolean {
    return (this.lines[span >> MAX_SIZE]! & span) === 0;
  }
}
