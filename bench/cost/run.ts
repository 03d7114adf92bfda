// The AWS bill of main beside an earlier release's, from requests, capacity units, bytes and durations measured locally.
// README.md in this folder gives the method.
import { program } from 'commander';
import { hardware, progress } from '../support/report.ts';
import { spawnDatabase } from '../support/scratch.ts';
import { idleMonth, perMillion } from './bills.ts';
import { largestDuel, typicalDuels } from './duel-scripts.ts';
import { type Measurement, measure } from './measure.ts';
import { PRICES } from './prices.ts';
import { loadRelease, MAIN, type Product, WITHOUT_SEASONS } from './products.ts';
import { type Rig, startRig } from './rig.ts';
import { printBills, printDuelCounts } from './tables.ts';
import { duels, duelsAmongFour, tenShotGames, type Workload } from './workloads.ts';

const options = program
  .name('npm run bench:cost --')
  .option('--release <commit>', 'the release to run beside this checkout', '9ad3ce3')
  .option('--duels-only', 'leave out ten-shot games, rated duels, the largest duel and the idle month')
  .option('--smoke', 'play only enough to check that the benchmark works')
  .parse()
  .opts<{ release: string; duelsOnly?: true; smoke?: true }>();

progress('Preparing');
const release = await loadRelease(options.release);
const scripts = typicalDuels(options.smoke ? 1 : 10);
const database = await spawnDatabase();
const rigs: Rig[] = [];
async function rigFor(product: Product): Promise<Rig> {
  const rig = await startRig(product, database.url);
  rigs.push(rig);
  return rig;
}
const [ours, theirs] = [await rigFor(MAIN), await rigFor(release)];
const onBoth = (workload: Workload) => measure([ours, theirs].map((rig) => ({ rig, workload })));

function printBoth(measurements: readonly Measurement[]): void {
  const bills = measurements.map((each) => [each.rig.product.name, perMillion(each)] as const);
  printBills(`a million ${measurements[0]!.workload.name}`, bills);
}

const ofDuels = await onBoth(duels(scripts));
printBoth(ofDuels);
printDuelCounts(ofDuels);
const skipped = (1e6 * ofDuels[0]!.traffic.skipped) / scripts.length;
console.log(`\nSkip-Socket saves $${(skipped * PRICES['WebSocket messages']).toFixed(2)} of messages on main's duels.`);

if (!options.duelsOnly) {
  printBoth(await onBoth(tenShotGames(options.smoke ? 2 : 120)));
  const ofRating = await measure([
    { rig: await rigFor({ ...MAIN, name: 'unrated' }), workload: duelsAmongFour(scripts) },
    { rig: await rigFor(WITHOUT_SEASONS), workload: duelsAmongFour(scripts, true) },
    { rig: await rigFor({ ...MAIN, name: 'rated' }), workload: duelsAmongFour(scripts, true) },
  ]);
  printBills(
    'a million duels among four',
    ofRating.map((each) => [each.rig.product.name, perMillion(each)]),
  );
  const [largest] = await measure([{ rig: await rigFor(MAIN), workload: duels([largestDuel()]) }]);
  printBills('a million of the largest duels', [[MAIN.name, perMillion(largest!)]]);
  printBills('an idle month', [
    [MAIN.name, await idleMonth(ours)],
    ['with staff', await idleMonth(ours, { staff: 'cognito' })],
  ]);
}
console.log(`\n${hardware()}`);

for (const rig of rigs) await rig.close();
await database.stop();
