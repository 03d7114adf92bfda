// `npm run bench:analysis` shows the same on 2,000 duels of each kind.
import { expect, it } from 'vitest';
import { calibrate } from '../../bench/analysis/calibration.ts';
import { CASES } from '../../bench/analysis/cases.ts';

it.each(['classic', 'Sea Battle', 'salvo'])('the chances in %s duels are within 5 points of what happens', (name) => {
  const { chosen, everySquare, accuracies } = calibrate(CASES[name].rules, CASES[name].drawFleet, 90);
  expect(everySquare.length).toBeGreaterThan(6);
  expect(Math.max(...[...chosen, ...everySquare].map(Math.abs))).toBeLessThan(5);
  expect(accuracies).toEqual(accuracies.toSorted());
});
