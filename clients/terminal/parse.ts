import type { Square } from '../sdk/index.ts';

// Any number this large is off the grid, and a larger one might not be a safe integer.
const FAR = 1_000_000;

const DIGIT = /\p{Nd}/u;

/** Every script's digits lie in runs of ten from zero, so a digit's value is its place in the run. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** In lower case, with full-width forms and any script's digits in ASCII. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, digitValue)
    .trim()
    .toLowerCase();

export function parseNumber(text: string): number | undefined {
  const typed = plain(text);
  return /^[+-]?\d+$/.test(typed) ? Math.max(-FAR, Math.min(FAR, Number(typed))) : undefined;
}

const SQUARE = /[([]?\s*(?:([a-z])[\s,;]*|(-?\d+)[\s,;،、]+)(-?\d+)\s*[)\]]?[\s,;]*/gy;

/** Reads 1-based squares such as `3 5`, `3,5`, `(3, 5)` and `C5`. Undefined unless the whole text is squares. */
export function parseSquares(text: string): Square[] | undefined {
  const typed = plain(text);
  const found = [...typed.matchAll(SQUARE)];
  if (typed === '' || found.map(([whole]) => whole).join('') !== typed) return undefined;
  return found.map(([, letter, row = '', col = '']) => ({
    row: letter ? letter.charCodeAt(0) - 'a'.charCodeAt(0) : parseNumber(row)! - 1,
    col: parseNumber(col)! - 1,
  }));
}

export const formatSquare = ({ row, col }: Square): string => `(${row + 1}, ${col + 1})`;
