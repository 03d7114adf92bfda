import { UpdateTableCommand } from '@aws-sdk/client-dynamodb';
import { expect, it, onTestFinished } from 'vitest';
import { streamFilters } from '../../functions/app/stream-filters.ts';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { startEventBus } from '../../local/event-bus.ts';
import { matchesFilter } from '../../local/stream-records.ts';
import { useBackend } from '../support/backend.ts';
import { expectDocumentedEvent } from '../support/contract.ts';
import { causeEveryEvent, followerFor } from '../support/follower.ts';

const backend = useBackend();
const byId = (events) => events.toSorted((a, b) => a.eventId.localeCompare(b.eventId));

async function callStreams(operation, input) {
  const headers = {
    'x-amz-target': `DynamoDBStreams_20120810.${operation}`,
    authorization: 'AWS4-HMAC-SHA256 Credential=local/20260101/us-east-1/dynamodb/aws4_request',
  };
  return (await fetch(backend.databaseUrl, { method: 'POST', headers, body: JSON.stringify(input) })).json();
}

async function turnOnStream(table) {
  const StreamSpecification = { StreamEnabled: true, StreamViewType: 'NEW_AND_OLD_IMAGES' };
  const command = new UpdateTableCommand({ TableName: tableName(backend.services, table), StreamSpecification });
  return (await backend.services.dynamodb.send(command)).TableDescription.LatestStreamArn;
}

/** As Lambda passes them on: with the stream's ARN. */
async function recordsOf(StreamArn) {
  const [{ ShardId }] = (await callStreams('DescribeStream', { StreamArn })).StreamDescription.Shards;
  const { ShardIterator } = await callStreams('GetShardIterator', {
    StreamArn,
    ShardId,
    ShardIteratorType: 'TRIM_HORIZON',
  });
  const { Records } = await callStreams('GetRecords', { ShardIterator });
  return Records.map((record) => ({ ...record, eventSourceARN: StreamArn }));
}

it("moto's own stream records give the events that the local stand-in's give", async () => {
  const streams = { Games: await turnOnStream('Games'), Players: await turnOnStream('Players') };
  await causeEveryEvent(backend);
  const local = await backend.newEvents();
  expect(new Set(local.map(({ type }) => type))).toEqual(new Set(EVENT_TYPES));

  const heard = [];
  const bus = await startEventBus((event) => heard.push(event));
  onTestFinished(bus.close);
  const follow = followerFor(backend, bus.url);
  // Unfiltered as well, which shows that the filters let every event through.
  for (const isFiltered of [true, false]) {
    for (const [table, arn] of Object.entries(streams)) {
      const passes = (record) => streamFilters(EVENT_TYPES)[table].some((filter) => matchesFilter(filter, record));
      const Records = (await recordsOf(arn)).filter((record) => !isFiltered || passes(record));
      expect(await follow({ Records })).toEqual({ batchItemFailures: [] });
    }
    expect(byId(heard.splice(0).map(expectDocumentedEvent))).toEqual(byId(local));
  }
});
