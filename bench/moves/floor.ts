import { ensureTables } from '../../local/tables.ts';
import { bundleFunction } from '../../scripts/lambda-bundle.ts';
import { progress } from '../support/report.ts';
import { scratchFolder } from '../support/scratch.ts';
import { interleave, quantile } from '../support/stats.ts';
import { API_BUNDLE } from './api-bundle.ts';
import type { Figure } from './figure.ts';
import { type FunctionHost, hostFunction, shotEvent } from './function-host.ts';

const PREFIX = 'floor';
const COLD_STARTS = 101;
const beside = 'the bare handler';

/** Nine shots at each game: none of them ends it. */
export const nineShots = (token: string, games: readonly string[]) =>
  games.flatMap((id) => Array.from({ length: 9 }, (_, col) => shotEvent(token, id, col)));

/** The bundled API function beside a bare handler, on the same tables. */
export async function compareWithFloor(dynamodbUrl: string): Promise<Figure[]> {
  await ensureTables(dynamodbUrl, PREFIX);
  const bareBundle = scratchFolder();
  await bundleFunction('bench/moves/bare-handler.ts', bareBundle);
  const host = (folder: string) => hostFunction(folder, dynamodbUrl, PREFIX);
  const [setUp, ours, bare] = [host(API_BUNDLE), host(API_BUNDLE), host(bareBundle)];
  const token = await setUp.signUp();

  // The bare handler rewrites these as they are: five shots in, the size of the average game that ours rewrites.
  const halfPlayed = await setUp.createGames(token, 5);
  await setUp.latencies(halfPlayed.flatMap((id) => [0, 1, 2, 3, 4].map((col) => shotEvent(token, id, col))));

  async function warmRound(): Promise<number[][]> {
    const fresh = await setUp.createGames(token, 100);
    const block = (contender: FunctionHost, games: () => string[]) => () =>
      contender.latencies(nineShots(token, games()));
    const blocks = await interleave(20, [block(ours, () => fresh.splice(0, 5)), block(bare, () => halfPlayed)]);
    return blocks.map((latencies) => latencies.flat());
  }
  const rounds: number[][][] = [];
  for (let round = 0; round < 11; round++) {
    progress('Warm shots', round, 11);
    rounds.push(await warmRound());
  }
  // The first two rounds warm up the compiler.
  const warm = (contender: number, fraction: number) =>
    rounds.slice(2).map((round) => quantile(round[contender]!, fraction));
  const peaks = { ours: [ours.peakMb()], theirs: [bare.peakMb()] };

  progress('Cold starts');
  const unplayed = await setUp.createGames(token, 2 * COLD_STARTS);
  const coldStart = (folder: string) => async () => {
    const event = shotEvent(token, unplayed.pop()!, 0);
    const start = performance.now();
    const fresh = host(folder);
    await fresh.latencies([event]);
    const sample = { ms: performance.now() - start, mb: fresh.peakMb() };
    await fresh.stop();
    return sample;
  };
  const [coldOurs = [], coldBare = []] = await interleave(COLD_STARTS, [coldStart(API_BUNDLE), coldStart(bareBundle)]);
  const cold = (field: 'ms' | 'mb') => ({
    ours: coldOurs.map((sample) => sample[field]),
    theirs: coldBare.map((sample) => sample[field]),
  });
  await Promise.all([setUp, ours, bare].map(({ stop }) => stop()));

  return [
    { name: 'warm shot, p50', beside, unit: 'ms', ours: warm(0, 0.5), theirs: warm(1, 0.5), target: 1.15 },
    { name: 'warm shot, p99', beside, unit: 'ms', ours: warm(0, 0.99), theirs: warm(1, 0.99), target: 1.3 },
    { name: 'cold start to first shot', beside, unit: 'ms', ...cold('ms'), target: 1.15 },
    { name: 'peak memory, first shot', beside, unit: 'MB', ...cold('mb'), target: 1.1 },
    { name: 'peak memory, 9,900 shots', beside, unit: 'MB', ...peaks, target: 1.1 },
  ];
}
