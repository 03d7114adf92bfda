// How many shots each shooter needs to sink a classic fleet. Training uses another random generator, so it has not seen
// these games.
import type { Reports } from '../../functions/engine/computer/knowledge.ts';
import { chooseShots, PRESETS, type Random } from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';
import { printTable, progress } from '../support/report.ts';
import { margin, mean, median, quantile } from '../support/stats.ts';
import { countPlacements } from './counting.ts';
import { FLEETS } from './fleets.ts';
import { sink } from './simulate.ts';

const FIRST_SEED = 2_000_000;

const SHOOTERS: Record<string, (reports: Reports, random: Random) => number[]> = {
  easy: (reports, random) => chooseShots('easy', reports, 1, random),
  medium: (reports, random) => chooseShots('medium', reports, 1, random),
  counting: (reports, random) => [countPlacements(reports, random)],
  hard: (reports, random) => chooseShots('hard', reports, 1, random),
};

interface Options {
  readonly games: number;
  readonly fleets?: string[] | undefined;
  readonly shooters?: string[] | undefined;
}

export function printClassicStrength(options: Options): void {
  if (options.shooters?.some((name) => !Object.hasOwn(SHOOTERS, name)))
    throw new Error(`--shooters must be one of ${Object.keys(SHOOTERS).join(', ')}.`);

  const rows: unknown[][] = [];
  for (const kind of options.fleets ?? Object.keys(FLEETS)) {
    const draw = FLEETS[kind];
    if (!draw) throw new Error(`--fleets must be one of ${Object.keys(FLEETS).join(', ')}.`);
    const isMain = kind === 'uniform' || kind === 'human-like';
    const games = Math.ceil(options.games / (isMain ? 1 : 10));
    for (const [name, shoot] of Object.entries(SHOOTERS).slice(isMain ? 0 : 2)) {
      if (options.shooters && !options.shooters.includes(name)) continue;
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
}
