import { expect, it } from 'vitest';
import { knownEmpty } from '../../clients/web/game/aiming.ts';
import { isStrayTap } from '../../clients/web/guards.ts';

const control = (more?) => ({ isConnected: true, textContent: 'Block', closest: () => null, ...more });
const [same, other] = [control(), control()];
const tap = (on, x = 0, time = 0) => ({ time, x, y: 0, control: on, text: 'Block' });

it.each([
  ['on what has replaced the first control', control({ isConnected: false }), tap(other, 20, 300), true],
  ['on a control that now says something else', control({ textContent: 'Unblock' }), tap(other, 0, 300), true],
  ['just across a grid line', same, tap(other, 5, 300), true],
  ['on the middle of the next square', same, tap(other, 21, 300), false],
  ['on the same control, such as an arrow', same, tap(same, 0, 100), false],
  ['half a second later', control({ isConnected: false }), tap(other, 0, 500), false],
])('a second tap %s', (_where, first, second, isStray) => {
  expect(isStrayTap(tap(first), second)).toBe(isStray);
});

it('a square beside a wreck is known to be empty only if ships may not touch', () => {
  const shots = [{ row: 0, col: 1, result: 'sunk', ship: { row: 0, col: 0, length: 2, horizontal: true } }];
  const known = (touching, col) => knownEmpty({ touching }, shots).has(10 + col);
  expect([known(false, 2), known(false, 3), known(true, 2)]).toEqual([true, false, false]);
});
