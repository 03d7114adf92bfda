import { rowLetter } from '../words/squares.ts';

/** A grid with 1-based numbers along both edges, as lines of equal width. */
export function labelledGrid(grid: readonly string[]): string[] {
  const cells = (values: readonly unknown[]) => values.map((value) => String(value).padStart(3)).join('');
  const label = (index: number) => `${rowLetter(index)} ${String(index + 1).padStart(2)}`;
  return [`    ${cells(grid.map((_, col) => col + 1))}`, ...grid.map((row, index) => label(index) + cells([...row]))];
}

export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const width = Math.max(...left.map((line) => line.length)) + 4;
  return left.map((line, index) => line.padEnd(width) + right[index]);
}
