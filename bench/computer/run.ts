// How many shots each shooter needs to sink a classic fleet. Training uses another random generator, so it has not seen
// these games.
import { parseArgs } from 'node:util';
import type { Reports } from '../../functions/engine/computer/knowledge.ts';
import { chooseShots, PRESETS, type Random } from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';
import { hardware, printTable, progress } from '../support/report.ts';
import { margin, mean, median, quantile } from '../support/stats.ts';
import { countPlacements } from './counting.ts';
import { FLEETS } from './fleets.ts';
import { sink } from './simulate.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '20000' },
    fleets: { type: 'string', multiple: true },
    shooters: { type: 'string', multiple: true },
  },
});
const FIRST_SEED = 2_000_000;

const SHOOTERS: Record<string, (reports: Reports, random: Random) => number[]> = {
  easy: (reports, random) => chooseShots('easy', reports, 1, random),
  medium: (reports, random) => chooseShots('medium', reports, 1, random),
  counting: (reports, random) => [countPlacements(reports, random)],
  hard: (reports, random) => chooseShots('hard', reports, 1, random),
};

if (values.shooters?.some((name) => !Object.hasOwn(SHOOTERS, name)))
  throw new Error(`--shooters must be one of ${Object.keys(SHOOTERS).join(', ')}.`);

const rows: unknown[][] = [];
for (const kind of values.fleets ?? Object.keys(FLEETS)) {
  const draw = FLEETS[kind];
  if (!draw) throw new Error(`--fleets must be one of ${Object.keys(FLEETS).join(', ')}.`);
  const isMain = kind === 'uniform' || kind === 'human-like';
  const games = Math.ceil(Number(values.games) / (isMain ? 1 : 10));
  for (const [name, shoot] of Object.entries(SHOOTERS).slice(isMain ? 0 : 2)) {
    if (values.shooters && !values.shooters.includes(name)) continue;
    const moveMs: number[] = [];
    const shots = Array.from({ length: games }, (_, game) => {
      progress(`${name} against ${kind}`, game, games);
      // The fleet is drawn first, so every shooter meets the same ones.
      const random = fastRandom(FIRST_SEED + game);
      return sink(PRESETS.classic, draw(random), (reports) => {
        const start = performance.now();
        const squares = shoot(reports, random);
        moveMs.push(performance.now() - start);
        return squares;
      }).length;
    });
    rows.push([
      kind,
      name,
      games,
      `${mean(shots).toFixed(2)} ± ${margin(shots).toFixed(2)}`,
      median(shots),
      quantile(moveMs, 0.99).toFixed(2),
    ]);
  }
}
printTable(['fleets', 'shooter', 'games', 'mean shots (95% interval)', 'median', 'p99 ms a move'], rows);
console.log(`\n${hardware()}`);
