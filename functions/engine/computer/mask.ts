// A `SquareSet` as eight small numbers. The loop in chances.ts tests millions of overlaps, and each test of a BigInt
// would allocate memory.
import { MAX_SIZE, type SquareSet } from '../squares.ts';

export type Mask = readonly [number, number, number, number, number, number, number, number];

const BITS_A_PART = 29;
export const NO_SQUARES: Mask = [0, 0, 0, 0, 0, 0, 0, 0];

const masks = new WeakMap<SquareSet, Mask>();

export function maskOf(set: SquareSet): Mask {
  const known = masks.get(set);
  if (known) return known;
  const mask: [...Mask] = [...NO_SQUARES];
  for (let square = 0; square < MAX_SIZE * MAX_SIZE; square++)
    if (set.has(square)) mask[Math.floor(square / BITS_A_PART)]! |= 1 << (square % BITS_A_PART);
  masks.set(set, mask);
  return mask;
}

export const unionOf = (a: Mask, b: Mask): Mask => [
  a[0] | b[0],
  a[1] | b[1],
  a[2] | b[2],
  a[3] | b[3],
  a[4] | b[4],
  a[5] | b[5],
  a[6] | b[6],
  a[7] | b[7],
];

export const overlap = (a: Mask, b: Mask): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0 ||
  ((a[4] & b[4]) | (a[5] & b[5]) | (a[6] & b[6]) | (a[7] & b[7])) !== 0;
