import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { adviceOn, lessonsOf, YARDSTICK } from '../../clients/web/game/lessons.ts';
import { PRESETS } from '../../functions/engine/index.ts';

const misses = (...squares) => squares.map(([row, col]) => ({ row, col, result: 'miss' }));

it("lists a player's three costliest shots by their place among that player's own", () => {
  const shots = [...misses([4, 4], [0, 0]), { row: 7, col: 7, result: 'hit' }, ...misses([0, 9], [0, 4], [6, 7])];
  const { you, opponent } = lessonsOf({
    rules: PRESETS.classic,
    shots,
    incoming: misses([4, 5], [9, 9], [5, 4], [3, 3], [6, 6]),
  });
  expect(you.costliest).toEqual([3, 4, 1]);
  expect(opponent.costliest).toEqual([1]);
  expect(adviceOn(you.shots[0])).toBe('None was clearly better.');
  expect(adviceOn(you.shots[3])).toMatch(/^(G8|H7) was better, at \d\d%\.$/);
});

it('the yardstick is the one that the docs measured', () => {
  const figures = Object.values(YARDSTICK).map((share) => `${Math.round(100 * share)}%`);
  expect(readFileSync('docs/reference/analysis.md', 'utf8').match(/^\| classic \|.*%.*/m)[0]).toContain(
    figures.join(' | '),
  );
});
