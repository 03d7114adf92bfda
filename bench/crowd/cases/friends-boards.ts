import { PRICES } from '../../cost/prices.ts';
import { mean } from '../../support/stats.ts';
import { type Case, figure } from '../case.ts';
import type { Backend } from '../rig/backend.ts';
import { prepare } from '../rig/players.ts';
import { NO_LIMITS, type Rig } from '../rig/rig.ts';
import { fireLastShot, playToLastShot } from '../rig/ten-shot.ts';
import { metered, type Units } from '../rig/units.ts';

const REQUESTS_A_SECOND = 500;
const REQUESTS_AN_HOUR = REQUESTS_A_SECOND * 3600;
/**
 * Each new function instance may need a call of its own to learn that the budget is spent. This many are assumed to
 * start in each hour.
 */
const INSTANCES = 100;
/** How many refusals are metered, and how many calls the next hour must accept. */
const SAMPLE = 20;
const MOST_DOLLARS = 1;

interface Input {
  readonly friends: number;
  /** A side that accepts this many is taken to have no limit. */
  readonly mostCalls: number;
  /** Replaces the default budget, which a quick run would not reach. */
  readonly readUnits?: number;
}

interface Call extends Units {
  readonly isAccepted: boolean;
}

interface Result {
  readonly accepted: readonly Units[];
  readonly limit?: {
    /** The first refusal by an instance that has accepted calls, and by a new one. */
    readonly firstRefusals: readonly Units[];
    readonly laterRefusals: readonly Units[];
    readonly startsAfresh: boolean;
  };
}

async function measure(rig: Rig, { friends, mostCalls, readUnits }: Input): Promise<Result> {
  const players = await prepare(rig, friends, playToLastShot);
  for (const player of players) await fireLastShot(rig.setUp, player);
  await rig.setUp.server.follow?.();
  const path = `/v1/leaderboards/ten-shot?limit=${friends}&players=${players.map(({ id }) => id).join(',')}`;
  const start = () => rig.start(readUnits ? { rateLimits: { ...NO_LIMITS, readUnits } } : {});

  async function read(backend: Backend): Promise<Call> {
    const [response, units] = await metered(backend, () => backend.get(path));
    if (response.status === 429) return { ...units, isAccepted: false };
    const { items } = await response.json();
    if (items?.length !== friends) throw new Error(`The board answered ${response.status}, without all the friends.`);
    return { ...units, isAccepted: true };
  }
  async function sample(backend: Backend): Promise<Call[]> {
    const calls: Call[] = [];
    while (calls.length < SAMPLE) calls.push(await read(backend));
    return calls;
  }

  const backend = await start();
  const accepted: Units[] = [];
  let call = await read(backend);
  for (; call.isAccepted; call = await read(backend)) {
    if (accepted.push(call) === mostCalls) return { accepted };
    rig.progress('reading boards', accepted.length, mostCalls);
  }
  const firstRefusals = [call, await read(await start())];
  const laterRefusals = await sample(backend);
  if ([...firstRefusals, ...laterRefusals].some(({ isAccepted }) => isAccepted)) {
    throw new Error('A call was accepted after a refusal in the same hour.');
  }
  rig.skip(3_600_000);
  const startsAfresh = (await sample(backend)).every(({ isAccepted }) => isAccepted);
  return { accepted, limit: { firstRefusals, laterRefusals, startsAfresh } };
}

const dollars = ({ read, write }: Units): number =>
  read * PRICES['DynamoDB read units'] + write * PRICES['DynamoDB write units'];

function dollarsADay({ accepted, limit }: Result): number {
  const each = mean(accepted.map(dollars));
  if (!limit) return 24 * REQUESTS_AN_HOUR * each;
  const learning = INSTANCES * Math.max(...limit.firstRefusals.map(dollars));
  const refusing = (REQUESTS_AN_HOUR - accepted.length) * mean(limit.laterRefusals.map(dollars));
  return 24 * (accepted.length * each + learning + refusing);
}

const refusedWrites = ({ firstRefusals, laterRefusals }: NonNullable<Result['limit']>): number =>
  [...firstRefusals, ...laterRefusals].reduce((sum, { write }) => sum + write, 0);

function describe(result: Result): string {
  const { accepted, limit } = result;
  const average = (calls: readonly Units[], field: keyof Units) => figure(mean(calls.map((call) => call[field])), 1);
  const day = `$${dollarsADay(result).toFixed(2)} a day`;
  const each = `${average(accepted, 'read')} read and ${average(accepted, 'write')} write units a call`;
  if (!limit) return `${day}: ${each}, and no refusal in ${figure(accepted.length)} calls`;
  return [
    `${day}: ${each}, for ${figure(accepted.length)} calls an hour`,
    `a refusal reads ${average(limit.laterRefusals, 'read')} (an instance's first: ${average(limit.firstRefusals, 'read')})`,
    `refusals wrote ${refusedWrites(limit)}`,
    `the next hour ${limit.startsAfresh ? 'starts' : 'does not start'} afresh`,
  ].join('; ');
}

export const friendsBoards: Case<Input, Result> = {
  name: 'friends-boards',
  clock: 'virtual',
  measure,
  async rows(trials, quick) {
    const input = quick ? { friends: 20, mostCalls: 80, readUnits: 2_000 } : { friends: 100, mostCalls: 2_500 };
    const [release, main] = await trials.both(input);
    const { limit } = main;
    const budget = quick ? ', on a small budget' : '';
    return [
      {
        title: `one address reads boards of ${input.friends} friends, ${REQUESTS_A_SECOND} times a second${budget}`,
        release: describe(release),
        main: describe(main),
        target: `under $${MOST_DOLLARS} a day in DynamoDB, and no write for a refusal`,
        isMet: dollarsADay(main) < MOST_DOLLARS && !!limit?.startsAfresh && refusedWrites(limit) === 0,
      },
    ];
  },
};
