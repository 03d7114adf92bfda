// How well the analysis's chances match what happens, whether its accuracy tells the levels apart, and how long it takes.
import { parseArgs } from 'node:util';
import { LEVELS } from '../../functions/engine/computer/index.ts';
import { hardware, printTable, progress } from '../support/report.ts';
import { median, quantile } from '../support/stats.ts';
import { calibrate } from './calibration.ts';
import { CASES, SIZE_CASES } from './cases.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '2000' }, duels: { type: 'string', multiple: true } },
});
if (positionals.some((name) => name !== 'sizes')) throw new Error('The only argument is "sizes".');
const cases = Object.entries(positionals.length > 0 ? SIZE_CASES : CASES);
const names = cases.map(([name]) => name);
if (values.duels?.some((name) => !names.includes(name)))
  throw new Error(`--duels must be one of: ${names.join('; ')}.`);
const chosen = cases.filter(([name]) => values.duels?.includes(name) ?? true);
const games = Number(values.games);
const worst = (gaps: number[]) => `${Math.max(...gaps.map(Math.abs)).toFixed(1)} (${gaps.length} tenths)`;

const rows = chosen.map(([name, { rules, drawFleet }]) => {
  let done = 0;
  const result = calibrate(rules, drawFleet, games, () => progress(name, ++done, games));
  const accuracies = result.accuracies.map((accuracy) => `${(100 * accuracy).toFixed(0)}%`);
  const times = `${median(result.times).toFixed(0)} (${quantile(result.times, 0.99).toFixed(0)})`;
  return [name, worst(result.chosen), worst(result.everySquare), ...accuracies, times];
});
printTable(['duels', 'worst gap: shots', 'worst gap: all squares', ...LEVELS, 'median ms (p99)'], rows);
console.log(`\n${games} duels a row. ${hardware()}`);
