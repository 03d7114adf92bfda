// Squares are named as the board names them, in every message.
import type { Square } from '../sdk/index.ts';

export const rowLetter = (row: number): string => String.fromCharCode(65 + row);
export const squareName = ({ row, col }: Square): string => `${rowLetter(row)}${col + 1}`;
export const squareNames = (squares: readonly Square[]): string => squares.map(squareName).join(', ');
