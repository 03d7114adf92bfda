// The cost of a top page and of a rank as the board grows, beside the usual one-key design. The server has no cache.
import { QueryCommand, type QueryCommandOutput } from '@aws-sdk/lib-dynamodb';
import { createApiHandler } from '../../functions/app/api-handler.ts';
import { resultOf } from '../../functions/boards/counts.ts';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { defaultConfig } from '../../functions/platform/config.ts';
import { createServices } from '../../functions/platform/services.ts';
import { toHttpEvent } from '../../local/http-event.ts';
import { createTables, definitionOf, ensureTables, LOCAL_AWS, tableSettings } from '../../local/tables.ts';
import { fastRandom } from '../support/fast-random.ts';
import { hardware, printTable, progress } from '../support/report.ts';
import { spawnDatabase } from '../support/scratch.ts';
import { interleave, median, quantile, timed } from '../support/stats.ts';
import { ARENA_ID, ONE_KEY, playerIdOf, populate, SEASON_ID } from './population.ts';

const SIZES = [1_000, 10_000, 100_000, ...(process.argv.includes('--million') ? [1_000_000] : [])];
const database = await spawnDatabase();
const random = fastRandom(1);

async function boardOf(players: number) {
  const prefix = `board${players}`;
  await ensureTables(database.url, prefix);
  await createTables(database.url, [definitionOf('Scores', `${prefix}-usual-Scores`)]);
  const timeouts = { backoffMs: 100, attemptMs: 60_000, requestMs: 60_000, sweepMs: 0 };
  const config = { ...defaultConfig(), rateLimits: NO_RATE_LIMITS };
  const services = createServices(tableSettings(prefix), {
    config,
    aws: LOCAL_AWS,
    dynamodbUrl: database.url,
    timeouts,
  });
  const documents = services.dynamodb;
  const positions = await populate(documents, prefix, players);
  const handler = createApiHandler(services);

  const used = { calls: 0, units: 0 };
  // A board is read by queries and batches alone, and so only through this client.
  documents.middlewareStack.add(
    (next) => async (args) => {
      const result = await next({ ...args, input: { ...args.input, ReturnConsumedCapacity: 'TOTAL' } as never });
      used.calls++;
      for (const capacity of [(result.output as QueryCommandOutput).ConsumedCapacity].flat())
        used.units += capacity?.CapacityUnits ?? 0;
      return result;
    },
    { step: 'initialize' },
  );

  async function get(path: string, board = 'leaderboards/ten-shot') {
    const target = `/v1/${board}${path}`;
    const reply = await handler(
      toHttpEvent({ method: 'GET', target, headers: [], body: Buffer.alloc(0), sourceIp: '127.0.0.1' }),
    );
    if (reply.statusCode !== 200) throw new Error(reply.body);
    return JSON.parse(reply.body!);
  }

  const usual = { TableName: `${prefix}-usual-Scores`, IndexName: 'Ranking' };
  const usualPage = () =>
    documents.send(
      new QueryCommand({
        ...usual,
        KeyConditionExpression: '#s = :s',
        ExpressionAttributeNames: { '#s': 'shard' },
        ExpressionAttributeValues: { ':s': ONE_KEY },
        Limit: 25,
      }),
    );
  async function usualRank(index: number, ExclusiveStartKey?: Record<string, unknown>): Promise<number> {
    const { Count = 0, LastEvaluatedKey } = await documents.send(
      new QueryCommand({
        ...usual,
        Select: 'COUNT',
        KeyConditionExpression: '#s = :s AND #p < :p',
        ExpressionAttributeNames: { '#s': 'shard', '#p': 'position' },
        ExpressionAttributeValues: { ':s': ONE_KEY, ':p': resultOf(positions[index]!) },
        ExclusiveStartKey,
      }),
    );
    return Count + (LastEvaluatedKey ? await usualRank(index, LastEvaluatedKey) : 1);
  }

  // The player in the middle of the board, for both designs.
  const middle = positions.indexOf([...positions].sort()[players / 2]!);
  const { entry, total } = await get(`/players/${playerIdOf(middle)}`);
  if (entry.rank !== (await usualRank(middle)) || total !== players) throw new Error('The two designs disagree.');

  const measured = (work: () => Promise<unknown>) => async () => {
    Object.assign(used, { calls: 0, units: 0 });
    return { ms: await timed(work), ...used };
  };
  return {
    'top page of 25': measured(() => get('?limit=25')),
    rank: measured(() => get(`/players/${playerIdOf(random(players))}`)),
    'rank and 5 neighbours a side': measured(() => get(`/players/${playerIdOf(random(players))}?around=5`)),
    'ladder: top page of 25': measured(() => get('?limit=25', 'ladder')),
    'ladder: rank': measured(() => get(`/players/${playerIdOf(random(players))}`, 'ladder')),
    'season: rank': measured(() => get(`/players/${playerIdOf(random(players))}?season=${SEASON_ID}`, 'ladder')),
    'arena: rank': measured(() => get(`/players/${playerIdOf(random(players))}`, `arenas/${ARENA_ID}/standings`)),
    'one key: top page of 25': measured(usualPage),
    'one key: rank by COUNT': measured(() => usualRank(middle)),
  };
}

const boards: Awaited<ReturnType<typeof boardOf>>[] = [];
for (const players of SIZES) boards.push(await boardOf(players));

const rows: unknown[][] = [];
for (const read of Object.keys(boards[0]!) as (keyof (typeof boards)[0])[]) {
  progress(`Measuring: ${read}`);
  const results = await interleave(
    read.includes('COUNT') ? 7 : 150,
    boards.map((board) => board[read]),
  );
  const latencies = results.map((samples) => samples.map(({ ms }) => ms));
  for (const [index, samples] of results.entries()) {
    const [low, middle, high] = [0.25, 0.5, 0.75].map((fraction) => quantile(latencies[index]!, fraction).toFixed(1));
    const ratio = (median(latencies[index]!) / median(latencies[0]!)).toFixed(2);
    const [calls, units] = [
      median(samples.map((sample) => sample.calls)),
      median(samples.map((sample) => sample.units)),
    ];
    rows.push([read, SIZES[index]!.toLocaleString('en'), calls, units, `${middle} (${low}–${high})`, `${ratio}×`]);
  }
}
printTable(['read', 'players', 'calls', 'read units', 'median ms (quartiles)', 'against 1,000'], rows);
console.log(`\n${hardware()}`);
await database.stop();
