// Turns measurements into the quantities that AWS bills.
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { BattleshipStack } from '../../lib/index.ts';
import type { Wire } from '../support/proxy.ts';
import { scratchFolder } from '../support/scratch.ts';
import { mean, timed } from '../support/stats.ts';
import { DUEL_MINUTES } from './duel-scripts.ts';
import type { Measurement } from './measure.ts';
import type { Quantities } from './prices.ts';
import type { Rig, Units } from './rig.ts';
import { FETCH } from './traffic.ts';

const gbSeconds = (ms: number, memoryMb = 0) => (ms / 1000) * (memoryMb / 1024);

/** Leaves out what the sweeps would have used with no games, since that belongs to the idle month. */
export const unitsUsed = ({ used, rig }: Measurement, units: Units): number =>
  used[units] - used.sweeps * rig.idleSweep[units];

export function perMillion(measurement: Measurement): Quantities {
  const { rig, workload, traffic, used, timing } = measurement;
  const { memoryMb, accessLogFormat } = rig.product;
  const scale = 1e6 / workload.games;
  // Durations are averaged by route, since one product may make more of the cheap calls than the other.
  const msOf = (route: string) => mean(timing.requests.get(route) ?? [0]);
  const routes = [...traffic.requests.keys()];
  const requests = routes.reduce((sum, route) => sum + traffic.callsTo(route), 0);
  const requestMs = routes.reduce((sum, route) => sum + traffic.callsTo(route) * msOf(route), 0);
  // Opening a socket, closing it, and each message from it.
  const socketEvents = 2 * traffic.sockets + traffic.messagesOf('hello') + traffic.messagesOf('ping');
  // At worst each game's end invokes the follower by itself.
  const followed = rig.metered.follow ? workload.games : 0;
  // No client can time these two. A socket event is taken to last as long as a fetch, and the follower as a mean request.
  const lambdaGbSeconds =
    gbSeconds(requestMs, memoryMb.api) +
    gbSeconds(socketEvents * msOf(FETCH), memoryMb.socket) +
    gbSeconds((followed * requestMs) / requests, memoryMb.follower);
  return {
    'HTTP API requests': scale * requests,
    'WebSocket messages': scale * traffic.messages.length,
    'WebSocket minutes': traffic.sockets > 0 ? 1e6 * workload.seats * DUEL_MINUTES : 0,
    'Lambda requests': scale * (requests + socketEvents + followed),
    'Lambda GB-seconds': scale * lambdaGbSeconds,
    'DynamoDB write units': scale * unitsUsed(measurement, 'writes'),
    'DynamoDB read units': scale * unitsUsed(measurement, 'reads'),
    'bytes out': scale * (used.headerBytes + used.bodyBytes + used.frameBytes),
    'log bytes': scale * requests * accessLogFormat.length,
  };
}

/** A month with no players. It synthesises this checkout's stack, so it cannot price a release. */
export async function idleMonth({ product, direct, idleSweep }: Rig, context = {}): Promise<Quantities> {
  const sweeps = 30 * 24 * 60;
  const template = Template.fromStack(new BattleshipStack(new App({ outdir: scratchFolder(), context }), 'Battleship'));
  const alarms = Object.values(template.findResources('AWS::CloudWatch::Alarm'));
  const metrics = await direct.sweep();
  return {
    'Lambda requests': sweeps,
    'Lambda GB-seconds': gbSeconds(sweeps * (await timed(direct.sweep)), product.memoryMb.sweeper),
    'DynamoDB write units': sweeps * idleSweep.writes,
    'DynamoDB read units': sweeps * idleSweep.reads,
    'log bytes': sweeps * idleSweep.logBytes,
    // The follower's metric is left out, since it is billed only in the hours when it fails.
    'custom metrics': Object.keys(metrics).length,
    // An alarm on a sum is billed for each metric in it.
    'alarmed metrics': alarms.reduce(
      (sum, { Properties }) => sum + (Properties.Metrics?.filter((it: Wire) => it.MetricStat).length ?? 1),
      0,
    ),
    dashboards: Object.keys(template.findResources('AWS::CloudWatch::Dashboard')).length,
  };
}
