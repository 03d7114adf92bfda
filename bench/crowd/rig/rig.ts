import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ServerOptions } from '../../../local/server.ts';
import { startVirtualClock } from '../../support/virtual-clock.ts';
import { Backend } from './backend.ts';
import { clusterOf, serversFor } from './cluster.ts';
import { Network } from './network.ts';
import { DELAY_MS, Link, Store, TABLE_PREFIX } from './store.ts';
import { warmUp } from './warm-up.ts';

/**
 * All requests share one process here, so timeouts are long. Otherwise waiting for the CPU would look like a slow
 * database.
 */
export const PATIENT = { backoffMs: 100, attemptMs: 60_000, requestMs: 120_000, sweepMs: 120_000 };

export const NO_LIMITS = {
  signUps: 0,
  newGames: 0,
  inviteGuesses: 0,
  socketTickets: 0,
  readUnits: 0,
  changes: 0,
  liveDuels: 0,
};

const HOUR_MS = 3_600_000;

export interface RigOptions {
  readonly clock: 'real' | 'virtual';
}

interface StartOptions extends Pick<ServerOptions, 'timeouts' | 'rateLimits' | 'config'> {
  /** The most requests that may be in flight together. */
  readonly callers?: number;
}

/** One side's code on empty tables. */
export interface Rig {
  readonly store: Store;
  readonly network: Network;
  /** For preparing and checking: it has no rate limits, and no delay. */
  readonly setUp: Backend;
  /** Starts a backend to measure, on the same tables, with the delay and the default rate limits. */
  start(options?: StartOptions): Promise<Backend>;
  /** The servers' time. A client cannot learn it here, because responses carry no `Date`. */
  now(): number;
  /** Moves the servers' `now` on. */
  skip(ms: number): void;
  progress(label: string, done?: number, all?: number): void;
}

const load = <Module>(folder: string, file: string): Promise<Module> =>
  import(pathToFileURL(resolve(folder, 'dist', file)).href);

/** `folder` holds the side's build. Nothing is closed afterwards, since each rig has a process to itself. */
export async function startRig(folder: string, { clock }: RigOptions, progress: Rig['progress']): Promise<Rig> {
  const { startServer } = await load<typeof import('../../../local/server.ts')>(folder, 'local/server.js');
  const sdk = await load<typeof import('../../../clients/sdk/index.ts')>(folder, 'clients/sdk/index.js');
  // Both sides get the same database: main's.
  const { startDatabase } = await load<typeof import('../../../local/database.ts')>('.', 'local/database.js');
  const database = await startDatabase();
  const store = new Store(database);
  const network = new Network();

  // The clock starts at the top of an hour, so that no rate limit or leaderboard resets in the middle of a case.
  let aheadMs = HOUR_MS - (Date.now() % HOUR_MS);
  const now = () => Date.now() + aheadMs;
  let starting = 0;

  async function start(delayMs: number, { callers = 1, ...options }: ServerOptions & StartOptions): Promise<Backend> {
    const link = new Link(store, delayMs);
    const errorLogs: string[] = [];
    const settings: ServerOptions = {
      dynamodbUrl: database.url,
      transport: link as ServerOptions['transport'],
      tablePrefix: TABLE_PREFIX,
      scheduled: false,
      timeouts: PATIENT,
      now,
      log: (level, message) => void (level === 'ERROR' && errorLogs.push(message)),
      ...options,
    };
    starting++;
    const servers = await Promise.all(Array.from({ length: serversFor(callers) }, () => startServer(settings)));
    starting--;
    return new Backend(clusterOf(servers), link, errorLogs, network, sdk.BattleshipClient);
  }

  await warmUp(await start(0, { tablePrefix: 'warm-up' }));
  const setUp = await start(0, { rateLimits: NO_LIMITS });
  // A sweep of the empty tables tells this checkout's server that it has no games from an older release to backfill.
  await setUp.server.sweep();
  if (clock === 'virtual') startVirtualClock(() => starting > 0 || store.isBusy || network.isBusy);

  function skip(ms: number): void {
    aheadMs += ms;
  }
  return { store, network, setUp, start: (options = {}) => start(DELAY_MS, options), now, skip, progress };
}
