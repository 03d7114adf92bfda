// Plays each side's games in turn, and reads the meters.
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

/** One of the things compared. Each has a rig of its own, and all have as many games. */
interface Side {
  readonly rig: Rig;
  readonly workload: Workload;
}

export interface Measurement extends Side {
  readonly traffic: Traffic;
  readonly used: Readings;
  /** How long a game was watched for, on average, by the skipping clock. */
  readonly minutes: number;
  /** The same games on the direct server, for their durations. */
  readonly timing: Traffic;
}

/** The sides take turns game by game, so that a busy moment favours neither. */
async function playAll(sides: readonly Side[], kind: 'metered' | 'direct') {
  let done = 0;
  const traffics = sides.map(() => new Traffic());
  const contenders = sides.map(({ rig, workload }, side) => {
    const server = rig[kind];
    async function signUp(): Promise<BattleshipClient> {
      const client = await countingClient(rig.sdks[kind], server.url, traffics[side]!);
      if (workload.rating) await rig.setRating(kind, client, workload.rating);
      return client;
    }
    const skipTo = (time: number) => rig.skipTo(time, traffics[side]!.untilIdle);
    const pace = kind === 'metered' ? { now: rig.sdks.metered.clock.now, skipTo } : undefined;
    let clients: BattleshipClient[] = [];
    let number = 0;
    return async () => {
      progress(`${kind === 'metered' ? 'Counting' : 'Timing'} ${workload.name}`, done++, sides.length * workload.games);
      if (number % GAMES_A_PLAYER === 0)
        clients = await Promise.all(Array.from({ length: workload.players ?? workload.seats }, signUp));
      rig.seed(number);
      const minutes = await workload.play(clients, number++, pace);
      await server.follow?.();
      if (workload.seats > 1) await sleep(SETTLE_MS);
      return minutes;
    };
  });
  const minutes = await interleave(sides[0]!.workload.games, contenders);
  return traffics.map((traffic, side) => ({ traffic, minutes: mean(minutes[side]!) }));
}

export async function measure(sides: readonly Side[]): Promise<Measurement[]> {
  const before = sides.map(({ rig }) => rig.read());
  const counted = await playAll(sides, 'metered');
  // One late sweep removes the reminders and ladder checks that the games left, so that their cost is counted too.
  for (const { rig, workload } of sides)
    await rig.skipTo(rig.sdks.metered.clock.now() + (workload.rating ? 31 * DAY : 10 * MINUTE));
  // Timing comes second, so that the code is already loaded and warm.
  const timed = await playAll(sides, 'direct');
  return sides.map(({ rig, workload }, side) => ({
    rig,
    workload,
    ...counted[side]!,
    used: rig.since(before[side]!),
    timing: timed[side]!.traffic,
  }));
}
