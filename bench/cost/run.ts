// The AWS bill, from requests, capacity units and durations measured on the local server.
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import type { BattleshipClient } from '../../clients/sdk/index.ts';
import { ACCESS_LOG_FORMAT } from '../../lib/http-api.ts';
import { BattleshipStack } from '../../lib/index.ts';
import { resolveOptions } from '../../lib/options.ts';
import { type LocalServer, startServer } from '../../local/server.ts';
import { meter, total, type Usage } from '../support/capacity.ts';
import { startProxy, type Wire } from '../support/proxy.ts';
import { hardware, printTable, progress } from '../support/report.ts';
import { scratchFolder, spawnDatabase } from '../support/scratch.ts';
import { timed } from '../support/stats.ts';
import { PRICES, type Quantities } from './prices.ts';
import { countingClient, DUEL_MINUTES, GAMES_A_PLAYER, playDuel, playTenShot, type Traffic } from './workloads.ts';

const MEMORY_MB = resolveOptions({}).memory;
const database = await spawnDatabase();
const usages: Usage[] = [];
const proxy = await startProxy(database.url);
proxy.intercept = meter(usages);
let logBytes = 0;
const log = (...entry: unknown[]) => {
  logBytes += JSON.stringify(entry).length;
};
// Units are counted through the proxy, and durations without it.
let aheadMs = 0;
const now = () => Date.now() + aheadMs;
const metered = await startServer({ dynamodbUrl: proxy.url, tablePrefix: 'metered', scheduled: false, log, now });
await metered.sweep();
const direct = await startServer({ dynamodbUrl: database.url, tablePrefix: 'direct', scheduled: false });

const gbSeconds = (ms: number, memoryMb: number) => (ms / 1000) * (memoryMb / 1024);
const dynamodbUnits = (scale: number): Quantities => ({
  'DynamoDB write units': scale * (total(usages, 'write') + total(usages, 'index')),
  'DynamoDB read units': scale * total(usages, 'read'),
});

async function perMillion(
  play: (clients: BattleshipClient[]) => Promise<void>,
  seats: number,
  groups: number,
): Promise<Quantities & { skipped: number }> {
  async function run({ url, follow }: LocalServer, groups: number): Promise<Traffic> {
    const traffic = { requests: 0, requestMs: 0, socketEvents: 0, socketMessages: 0, skipped: 0 };
    for (let group = 0; group < groups; group++) {
      progress(play.name, group, groups);
      const clients = await Promise.all(Array.from({ length: seats }, () => countingClient(url, traffic)));
      for (let game = 0; game < GAMES_A_PLAYER; game++) {
        await play(clients);
        await follow();
      }
    }
    return traffic;
  }
  const timing = await run(direct, Math.ceil(groups / 3));
  usages.length = 0;
  const traffic = await run(metered, groups);
  // This sweep meets every game's reminders, and removes them.
  aheadMs += 10 * 60_000;
  await metered.sweep();
  const scale = 1e6 / (groups * GAMES_A_PLAYER);
  // These duels take a second. A real one also has, each minute, a ping, a pong, a fetch and a token check a player.
  const minutes = traffic.socketMessages > 0 ? 1e6 * seats * DUEL_MINUTES : 0;
  const requests = scale * traffic.requests + minutes;
  const socketEvents = scale * traffic.socketEvents + minutes;
  const meanMs = timing.requestMs / timing.requests;
  // At worst each score invokes the follower by itself.
  const followed = minutes > 0 ? 0 : 1e6;
  const units = dynamodbUnits(scale);
  return {
    'HTTP API requests': requests,
    'WebSocket messages': scale * traffic.socketMessages + 2 * minutes,
    'WebSocket minutes': minutes,
    'Lambda requests': requests + socketEvents + followed,
    'Lambda GB-seconds':
      gbSeconds(requests * meanMs, MEMORY_MB.api) +
      gbSeconds(socketEvents * meanMs, MEMORY_MB.socket) +
      gbSeconds(followed * meanMs, MEMORY_MB.follower),
    ...units,
    // The fetch reads the game and the opponent's name, and the token check the player. Each sweep glimpses the game.
    'DynamoDB read units': units['DynamoDB read units']! + 3 * minutes + (0.5 * minutes) / seats,
    skipped: scale * traffic.skipped,
    'log bytes': requests * ACCESS_LOG_FORMAT.length,
  };
}

async function idleMonth(): Promise<Quantities> {
  const sweeps = 30 * 24 * 60;
  await direct.sweep();
  usages.length = 0;
  logBytes = 0;
  await metered.sweep();
  const template = Template.fromStack(new BattleshipStack(new App({ outdir: scratchFolder() }), 'Battleship'));
  const alarms = Object.values(template.findResources('AWS::CloudWatch::Alarm'));
  return {
    'Lambda requests': sweeps,
    'Lambda GB-seconds': gbSeconds(sweeps * (await timed(direct.sweep)), MEMORY_MB.sweeper),
    ...dynamodbUnits(sweeps),
    'log bytes': sweeps * logBytes,
    // The follower's is billed only in the hours when it fails.
    'custom metrics': Object.keys(await metered.sweep()).length,
    // An alarm on a sum is billed for each metric in it.
    'alarmed metrics': alarms.reduce(
      (sum, { Properties }) => sum + (Properties.Metrics?.filter((it: Wire) => it.MetricStat).length ?? 1),
      0,
    ),
    dashboards: Object.keys(template.findResources('AWS::CloudWatch::Dashboard')).length,
  };
}

const tenShots = await perMillion(playTenShot, 1, 12);
const duels = await perMillion(playDuel, 2, 2);
const bills = {
  'a million ten-shot games': tenShots,
  'a million duels': duels,
  'an idle month': await idleMonth(),
};

const items = Object.keys(PRICES) as (keyof typeof PRICES)[];
const costOf = (bill: Quantities, item: keyof typeof PRICES) => (bill[item] ?? 0) * PRICES[item];
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const columns: Quantities[] = Object.values(bills);
printTable(
  ['item', ...Object.keys(bills)],
  [
    ...items.map((item) => [
      item,
      ...columns.map((bill) => (bill[item] ? `${compact.format(bill[item])}: $${costOf(bill, item).toFixed(2)}` : '')),
    ]),
    [
      '**total**',
      ...columns.map((bill) => `**$${items.reduce((sum, item) => sum + costOf(bill, item), 0).toFixed(2)}**`),
    ],
  ],
);
console.log(
  `\nSkip-Socket saves $${(duels.skipped * PRICES['WebSocket messages']).toFixed(2)} on the duels.\n${hardware()}`,
);
await Promise.all([metered.close(), direct.close()]);
await proxy.close();
await database.stop();
