import { rowLetter } from '../words/squares.ts';

/** A grid with 1-based numbers along both edges, as lines of equal width. */
export function labelledGrid(grid: readonly string[]): string[] {
  const cells = (values: readonly unknown[]) => values.map((value) => String(value).padStart(3)).join('');
  const label = (index: number) => `${rowLetter(index)} ${String(index + 1).padStart(2)}`;
  return [`    ${cells(grid.map((_, col) => col + 1))}`, ...grid.map((row, index) => label(index) + cells([...row]))];
}

/** Puts two boards side by side if they fit in `width`. Otherwise the main one goes below the other, next to the prompt. */
export function layOutBoards(main: readonly string[], other: readonly string[], width: number): string[] {
  const indent = Math.max(...main.map((line) => line.length)) + 4;
  const sideBySide = main.map((line, index) => line.padEnd(indent) + other[index]);
  return sideBySide.every((line) => line.length <= width) ? sideBySide : [...other, ...main];
}
