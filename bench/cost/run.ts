// The AWS bill of main beside an earlier release's, from requests, capacity units, bytes and durations measured locally.
// `--smoke` plays only enough to show that the benchmark works.
import { parseArgs } from 'node:util';
import { hardware, progress } from '../support/report.ts';
import { spawnDatabase } from '../support/scratch.ts';
import { idleMonth, perMillion } from './bills.ts';
import { typicalDuels } from './duel-scripts.ts';
import { measure } from './measure.ts';
import { PRICES } from './prices.ts';
import { loadRelease, MAIN, type Product } from './products.ts';
import { type Rig, startRig } from './rig.ts';
import { printBills, printDuelCounts } from './tables.ts';
import { duels, duelsAmongFour, tenShotGames, type Workload } from './workloads.ts';

const { smoke } = parseArgs({ options: { smoke: { type: 'boolean' } } }).values;

progress('Preparing');
const release = await loadRelease();
const scripts = typicalDuels(smoke ? 2 : 10);
const database = await spawnDatabase();
const rigs: Rig[] = [];
async function rigFor(product: Product): Promise<Rig> {
  const rig = await startRig(product, database.url);
  rigs.push(rig);
  return rig;
}
const [ours, theirs] = [await rigFor(MAIN), await rigFor(release)];
const onBoth = (workload: Workload) => measure([ours, theirs].map((rig) => ({ rig, workload })));

const ofTenShots = await onBoth(tenShotGames(smoke ? 2 : 120));
const ofDuels = await onBoth(duels(scripts));
const ofRating = await measure([
  { rig: await rigFor({ ...MAIN, name: 'unrated' }), workload: duelsAmongFour(scripts) },
  { rig: await rigFor({ ...MAIN, name: 'rated' }), workload: duelsAmongFour(scripts, true) },
]);
const idle = await idleMonth(ours);

for (const measurements of [ofTenShots, ofDuels]) {
  const bills = measurements.map((each) => [each.rig.product.name, perMillion(each)] as const);
  printBills(`a million ${measurements[0]!.workload.name}`, bills);
}
printDuelCounts(ofDuels);
printBills(
  'a million duels among four',
  ofRating.map((each) => [each.workload.name, perMillion(each)]),
);
printBills('an idle month', [[MAIN.name, idle]]);
const skipped = (1e6 * ofDuels[0]!.traffic.skipped) / scripts.length;
console.log(
  `\nSkip-Socket saves $${(skipped * PRICES['WebSocket messages']).toFixed(2)} of messages on main's duels.\n${hardware()}`,
);

for (const rig of rigs) await rig.close();
await database.stop();
