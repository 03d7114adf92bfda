import { expect, it } from 'vitest';
import { withAimMoved, withSalvoTap } from '../../clients/web/game/aiming.ts';
import { squareNames } from '../../clients/words/squares.ts';
import { gridOf } from '../../functions/engine/index.ts';

const squares = (names) =>
  (names.match(/\w+/g) ?? []).map((name) => ({ row: name.charCodeAt(0) - 65, col: Number(name.slice(1)) - 1 }));

it.each([
  ['K11', 'right', '', 'K12'],
  ['K11', 'up', 'J11, I11', 'H11'],
  ['A2, A3', 'left', '', 'A2, A1'],
  ['L12', 'down', '', 'L12'],
  ['A11', 'right', 'A12', 'A11'],
])('at 12 by 12, the aims %s moved %s past the shots "%s" are %s', (aims, direction, shots, moved) => {
  expect(squareNames(withAimMoved(squares(aims), direction, squares(shots), gridOf({ size: 12 })))).toBe(moved);
});

it.each([
  [10, 'A1', 'B2', 'A1, B2'],
  [10, 'A1, B2', 'C3', 'A1, B2'],
  [11, 'A1, B2', 'C3', 'A1, C3'],
  [11, 'A1, B2', 'A1', 'B2'],
])('in a salvo of two at size %i, the aims %s and a tap on %s give %s', (size, aims, tap, after) => {
  expect(squareNames(withSalvoTap(squares(aims), squares(tap)[0], 2, gridOf({ size })))).toBe(after);
});
