// Plays a workload on each product in turn, and reads the meters.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BattleshipClient } from '../../clients/sdk/index.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { progress } from '../support/report.ts';
import { interleave, mean } from '../support/stats.ts';
import type { Readings, Rig } from './rig.ts';
import { countingClient, Traffic } from './traffic.ts';
import type { Workload } from './workloads.ts';

const GAMES_A_PLAYER = 10;
/** For the server to handle the closing of a game's sockets, which no client can wait for. */
const SETTLE_MS = 100;

export interface Measurement {
  readonly rig: Rig;
  readonly workload: Workload;
  readonly traffic: Traffic;
  readonly used: Readings;
  /** How long a game was watched for, on average. */
  readonly scaledMinutes: number;
  /** The same games on the direct server, for their durations. */
  readonly timing: Traffic;
}

/** The products take turns game by game, so that a busy moment favours neither. */
async function playAll(rigs: readonly Rig[], workload: Workload, kind: 'metered' | 'direct') {
  let done = 0;
  const traffics = rigs.map(() => new Traffic());
  const contenders = rigs.map((rig, side) => {
    const server = rig[kind];
    async function signUp(): Promise<BattleshipClient> {
      const client = await countingClient(rig.product, server.url, traffics[side]!);
      if (workload.rating) await rig.setRating(kind, client, workload.rating);
      return client;
    }
    let clients: BattleshipClient[] = [];
    let number = 0;
    return async () => {
      progress(`${kind === 'metered' ? 'Counting' : 'Timing'} ${workload.name}`, done++, rigs.length * workload.games);
      if (number % GAMES_A_PLAYER === 0)
        clients = await Promise.all(Array.from({ length: workload.players ?? workload.seats }, signUp));
      rig.seed(number);
      const minutes = await workload.play(clients, number++, kind === 'metered' ? rig.passTime : undefined);
      await server.follow?.();
      if (minutes > 0) await sleep(SETTLE_MS);
      return minutes;
    };
  });
  const minutes = await interleave(workload.games, contenders);
  return traffics.map((traffic, side) => ({ traffic, scaledMinutes: mean(minutes[side]!) }));
}

export async function measure(rigs: readonly Rig[], workload: Workload): Promise<Measurement[]> {
  const before = rigs.map((rig) => rig.read());
  const counted = await playAll(rigs, workload, 'metered');
  // This sweep meets the reminders and the ladder's checks that are left, and removes them.
  for (const rig of rigs) await rig.passTime(workload.rating ? 31 * DAY : 10 * MINUTE);
  // Second, so that the code is loaded and warm.
  const timed = await playAll(rigs, workload, 'direct');
  return rigs.map((rig, side) => ({
    rig,
    workload,
    ...counted[side]!,
    used: rig.since(before[side]!),
    timing: timed[side]!.traffic,
  }));
}
