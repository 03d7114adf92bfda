// What selfish players get from the default limits. Name cases to run only those.
import { printTable, progress } from '../support/report.ts';
import { feeding } from './arenas.ts';
import { farmingAtOnce, pyramid, ring } from './farming.ts';
import { FLOODS } from './floods.ts';
import { FRIEND_SPAM } from './friend-requests.ts';
import { dodging, SEAT_TAKING } from './no-shows.ts';
import { OFFER_SPAM } from './offers.ts';
import type { Strategy } from './strategy.ts';
import { openWorld } from './world.ts';

const CASES: Record<string, readonly Strategy[]> = {
  farming: [farmingAtOnce, pyramid, ring],
  dodging: [dodging],
  seats: SEAT_TAKING,
  offers: OFFER_SPAM,
  friends: FRIEND_SPAM,
  arenas: [feeding],
  floods: FLOODS,
};

const names = process.argv.slice(2);
if (!names.every((name) => Object.hasOwn(CASES, name)))
  throw new Error(`The cases are ${Object.keys(CASES).join(', ')}.`);
const strategies = (names.length > 0 ? names : Object.keys(CASES)).flatMap((name) => CASES[name]!);

const rows: string[][] = [];
for (const { title, play } of strategies) {
  progress('strategies', rows.length, strategies.length);
  const world = await openWorld();
  const { result, isContained = true } = await play(world).finally(world.close);
  rows.push([title, isContained ? result : `**Not contained:** ${result}`]);
  if (!isContained) process.exitCode = 1;
}
printTable(['strategy', 'result'], rows);
