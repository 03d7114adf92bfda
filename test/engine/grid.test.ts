import { expect, it } from 'vitest';
import { flawIn, gridOf, toSquare, withDefaults } from '../../functions/engine/index.ts';

it.each([0, 16, 8.5, 1e9])('there is no grid of size %d', (size) => {
  expect(() => gridOf({ size })).toThrow("A grid's size is a whole number from 1 to 15");
});

it('judging rules builds no grid, since their size may not have been checked yet', () => {
  expect(flawIn(withDefaults({ size: 1e9 }, 'friend'))).toBeUndefined();
});

it('the released toSquare is for 10 by 10, even when map passes it an index', () => {
  const point = { row: 2, col: 3 };
  expect([[point, point].map(toSquare), gridOf({ size: 15 }).toSquare(point)]).toEqual([[23, 23], 33]);
});
