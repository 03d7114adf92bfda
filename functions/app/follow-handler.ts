import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { Bus, type Outgoing } from '../events/bus.ts';
import { countEvents } from '../figures/store.ts';
import { settleAll } from '../games/owed.ts';
import { owedGameIdIn } from '../games/store.ts';
import { newId } from '../platform/crypto.ts';
import { describeError, warn } from '../platform/log.ts';
import { type Context, type Services, withContext } from '../platform/services.ts';
import { kindOf } from '../platform/storage/kinds.ts';
import { toChange } from '../platform/storage/stream.ts';
import { tableName } from '../platform/storage/tables.ts';
import { LIFECYCLES } from './lifecycles.ts';
import { embedMetrics } from './metrics.ts';
import { recordAllResults } from './record-results.ts';
import { STREAMED_TABLES } from './stream-filters.ts';

export type FollowHandler = (
  event: DynamoDBStreamEvent,
  lambda?: { awsRequestId: string },
) => Promise<DynamoDBBatchResponse>;

/** What one write calls for: events, and perhaps a game to settle. */
function workFor(context: Context, record: DynamoDBRecord): { events: Outgoing[]; owedGameId?: string | undefined } {
  const change = toChange(record);
  const table = STREAMED_TABLES.find((name) => tableName(context, name) === change?.tableName);
  const kind = change && table && kindOf(table, change.after);
  if (!change || !kind) return { events: [] };
  const events = LIFECYCLES[kind].eventsIn?.(change) ?? [];
  return {
    events: events.map((event) => ({ ...event, tableArn: change.tableArn })),
    owedGameId: kind === 'game' ? owedGameIdIn(change.after) : undefined,
  };
}

/** Resolves to the records that failed, each with its cause. One that fails stops no other. */
async function follow(context: Context, bus: Bus, records: readonly DynamoDBRecord[]) {
  const failures = new Map<DynamoDBRecord, unknown>();
  const events: (Outgoing & { record: DynamoDBRecord })[] = [];
  const owed = new Set<string>();
  for (const record of records) {
    try {
      const work = workFor(context, record);
      events.push(...work.events.map((event) => ({ ...event, record })));
      if (work.owedGameId) owed.add(work.owedGameId);
    } catch (error) {
      failures.set(record, error);
    }
  }
  const [refused, uncounted] = await Promise.all([
    bus.publish(context, events),
    countEvents(context, events),
    // The request has usually done this by now. If this fails too, the mark stays for the sweeper.
    settleAll(context, recordAllResults, owed, (error, gameId) =>
      warn(context, 'Owed game left to the sweeper', { gameId })(error),
    ),
  ]);
  for (const [{ record }, cause] of [...refused, ...uncounted]) failures.set(record, cause);
  return failures;
}

/** Follows the tables' streams: records the scores and results that are still owed, publishes events, and counts them. */
export function createFollowHandler(services: Services): FollowHandler {
  const bus = new Bus(services);
  const backend = services.setting('METRIC_SCOPE');
  return ({ Records }, lambda) => {
    const options = { requestId: lambda?.awsRequestId ?? newId(), budgetMs: services.timeouts.sweepMs };
    return withContext(services, options, async (context) => {
      const failures = await follow(context, bus, Records);
      for (const [{ dynamodb }, cause] of failures) {
        const fields = { itemId: dynamodb?.Keys?.id?.S, sequenceNumber: dynamodb?.SequenceNumber };
        context.log('ERROR', 'Record failed', { ...fields, ...describeError(cause) });
      }
      if (failures.size > 0) {
        context.log('INFO', 'Followed', embedMetrics({ FollowerFailures: failures.size }, backend, context.now()));
      }
      // Lambda delivers the batch again, from the earliest of these.
      return {
        batchItemFailures: [...failures.keys()].map(({ dynamodb }) => ({
          itemIdentifier: dynamodb?.SequenceNumber ?? '',
        })),
      };
    });
  };
}
