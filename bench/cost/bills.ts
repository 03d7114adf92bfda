// Turns measurements into the quantities that AWS bills.
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { BattleshipStack } from '../../lib/index.ts';
import type { Wire } from '../support/proxy.ts';
import { scratchFolder } from '../support/scratch.ts';
import { mean, timed } from '../support/stats.ts';
import type { Measurement } from './measure.ts';
import type { Quantities } from './prices.ts';
import type { Rig } from './rig.ts';
import { FETCH } from './traffic.ts';
import { DUEL_MINUTES } from './workloads.ts';

const gbSeconds = (ms: number, memoryMb = 0) => (ms / 1000) * (memoryMb / 1024);

export function perMillion({ rig, workload, traffic, used, timing }: Measurement): Quantities {
  const { memoryMb, accessLogFormat } = rig.product;
  const scale = 1e6 / workload.games;
  // By route, since one product makes more of the cheap calls than the other.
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
    // What a sweep uses with no games belongs to the idle month.
    'DynamoDB write units': scale * (used.writes - used.sweeps * rig.idleSweep.writes),
    'DynamoDB read units': scale * (used.reads - used.sweeps * rig.idleSweep.reads),
    'bytes out': scale * (used.httpBytes + used.socketBytes),
    'log bytes': scale * requests * accessLogFormat.length,
  };
}

/** Of main, whose stack this synthesises. */
export async function idleMonth({ product, direct, idleSweep }: Rig): Promise<Quantities> {
  const sweeps = 30 * 24 * 60;
  const template = Template.fromStack(new BattleshipStack(new App({ outdir: scratchFolder() }), 'Battleship'));
  const alarms = Object.values(template.findResources('AWS::CloudWatch::Alarm'));
  const metrics = await direct.sweep();
  return {
    'Lambda requests': sweeps,
    'Lambda GB-seconds': gbSeconds(sweeps * (await timed(direct.sweep)), product.memoryMb.sweeper),
    'DynamoDB write units': sweeps * idleSweep.writes,
    'DynamoDB read units': sweeps * idleSweep.reads,
    'log bytes': sweeps * idleSweep.logBytes,
    // The follower's is billed only in the hours when it fails.
    'custom metrics': Object.keys(metrics).length,
    // An alarm on a sum is billed for each metric in it.
    'alarmed metrics': alarms.reduce(
      (sum, { Properties }) => sum + (Properties.Metrics?.filter((it: Wire) => it.MetricStat).length ?? 1),
      0,
    ),
    dashboards: Object.keys(template.findResources('AWS::CloudWatch::Dashboard')).length,
  };
}
