// Speed and memory, each beside its comparison. Name parts to run only those.
import { hardware, printTable } from '../support/report.ts';
import { spawnDatabase } from '../support/scratch.ts';
import { CAPACITY_HEADING, measureCapacity } from './capacity.ts';
import { compareDuelShots } from './duel.ts';
import { type Figure, HEADING, toRow } from './figure.ts';
import { compareWithFloor } from './floor.ts';
import { compareTableSizes } from './growth.ts';
import { compareOwnStores, compareWithPeer } from './peer.ts';
import { comparePushWithShot } from './push.ts';

const PARTS: Record<string, (dynamodbUrl: string) => Promise<Figure[]>> = {
  floor: compareWithFloor,
  duel: compareDuelShots,
  growth: compareTableSizes,
  push: comparePushWithShot,
  peer: compareWithPeer,
  files: compareOwnStores,
};

const named = process.argv.slice(2);
setTimeout(() => {
  throw new Error('The benchmark did not finish in 30 minutes.');
}, 30 * 60_000).unref();

const database = await spawnDatabase();
const figures: Figure[] = [];
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  figures.push(...(await part(database.url)));
}
printTable(HEADING, figures.map(toRow));
printTable(CAPACITY_HEADING, await measureCapacity(database.url));
console.log(`\n${hardware()}`);
await database.stop();
