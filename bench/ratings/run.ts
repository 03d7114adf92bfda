// Whether ratings find the strong players, and what one can gain by cheating. Name cases to run only those.
import { parseArgs } from 'node:util';
import { LEVELS } from '../../functions/engine/computer/index.ts';
import { printTable, progress } from '../support/report.ts';
import { median, quantile, rankCorrelation } from '../support/stats.ts';
import { openArena } from './arena.ts';
import { farm, playSeason } from './season.ts';

const LEAST_CORRELATION = 0.95;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { players: { type: 'string', default: '300' }, games: { type: 'string', default: '50' } },
});
const [players, games] = [Number(values.players), Number(values.games)];
const arena = await openArena();
const spread = (all: number[]) =>
  `${median(all).toFixed(0)}, ${quantile(all, 0.95).toFixed(0)}, ${Math.max(...all).toFixed(0)}`;

async function season(name: string, levels: typeof LEVELS | readonly ['medium', 'hard']): Promise<number> {
  const onGame = (done: number) => progress(name, done, players * games);
  const { ratings, waits, gaps } = await playSeason(arena, { levels, players, games, onGame });
  const correlation = rankCorrelation(ratings, [...ratings.keys()]);
  printTable(
    ['strengths', 'rank correlation', 'ratings', 'wait in s: median, p95, most', 'gap: median, p95, most'],
    [[name, correlation.toFixed(3), `${Math.min(...ratings)} to ${Math.max(...ratings)}`, spread(waits), spread(gaps)]],
  );
  return correlation;
}

const CASES: Record<string, () => Promise<unknown>> = {
  // This figure leads, because a wider spread of simulated players raises the correlation by itself.
  'medium-to-hard': () => season('strong players: medium to hard', ['medium', 'hard']),
  async 'easy-to-hard'() {
    if ((await season('easy to hard', LEVELS)) < LEAST_CORRELATION) process.exitCode = 1;
    console.log(
      'This correlation depends on how widely the simulated players are spread. Quote the one among strong players.',
    );
  },
  async farming() {
    const ratings = await farm(arena, 500);
    const rows = [1, 10, 50, 100, 500].map((wins) => [wins, ratings[wins - 1]!.value, ratings[wins - 1]!.deviation]);
    printTable(['new accounts beaten', 'rating', 'deviation'], rows);
    console.log(`On the ladder after ${ratings.filter(({ rank }) => rank).length} of the 500 wins.`);
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  if (!Object.hasOwn(CASES, name)) throw new Error(`The cases are ${Object.keys(CASES).join(', ')}.`);
  await CASES[name]!();
}
process.exit();
