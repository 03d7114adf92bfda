import { randomUUID } from 'node:crypto';
import { toEnvelope } from '../../local/event-bus.ts';
import { matchesFilter } from '../../local/stream-records.ts';
import { deliverBatch } from '../support/event-source.ts';
import { resourcesOf } from './synth.ts';

// DynamoDB Streams, Lambda's event source mappings and EventBridge, from what the template says.

export function addStreams(cloud, { authorise, invoke, streamArnOf }) {
  const mappings = resourcesOf(cloud.template, 'Lambda::EventSourceMapping').map(([, mapping]) => ({
    ...mapping,
    waiting: [],
  }));
  Object.assign(cloud, { followed: [], keptRecords: [] });
  let sequence = 0;
  let lastWrite = Promise.resolve();

  async function readItem(TableName, id) {
    const headers = {
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-target': 'DynamoDB_20120810.GetItem',
      'x-amz-date': '20260101T000000Z',
      authorization: 'AWS4-HMAC-SHA256 Credential=a, Signature=b, SignedHeaders=c',
    };
    const body = JSON.stringify({ TableName, Key: { id }, ConsistentRead: true });
    return (await (await fetch(cloud.databaseUrl, { method: 'POST', headers, body })).json()).Item;
  }

  function emit(table, dynamodb) {
    const eventName = dynamodb.NewImage ? (dynamodb.OldImage ? 'MODIFY' : 'INSERT') : 'REMOVE';
    const stamp = { SequenceNumber: String(++sequence), ApproximateCreationDateTime: Math.floor(Date.now() / 1000) };
    const record = {
      eventID: randomUUID(),
      eventName,
      eventSourceARN: streamArnOf(table),
      dynamodb: { ...dynamodb, ...stamp },
    };
    for (const { EventSourceArn, FilterCriteria, waiting } of mappings) {
      // A filter on a DynamoDB stream sees the `dynamodb` key alone.
      const passes = ({ Pattern }) => matchesFilter(JSON.parse(Pattern), { dynamodb });
      if (EventSourceArn === record.eventSourceARN && (FilterCriteria?.Filters.some(passes) ?? true))
        waiting.push(record);
    }
  }

  /** Writes go one at a time, so that the item can be read on each side of one. */
  function recordWrite({ TableName, Item, Key }, forward) {
    const view = cloud.template.Resources[TableName].Properties.StreamSpecification?.StreamViewType;
    if (!view) return forward();
    const { id } = Item ?? Key;
    lastWrite = lastWrite.then(async () => {
      const OldImage = view.includes('OLD') ? await readItem(TableName, id) : undefined;
      const reply = await forward();
      if (reply.status === 200) emit(TableName, { Keys: { id }, OldImage, NewImage: await readItem(TableName, id) });
      return reply;
    });
    return lastWrite;
  }

  cloud.runStreams = async () => {
    for (const mapping of mappings) {
      const { FunctionName, EventSourceArn, BatchSize, DestinationConfig, waiting } = mapping;
      const reads = ['DescribeStream', 'GetShardIterator', 'GetRecords', 'ListStreams'];
      if (!reads.every((action) => authorise(FunctionName, `dynamodb:${action}`, EventSourceArn))) continue;
      while (waiting.length > 0) {
        const batch = waiting.splice(0, BatchSize);
        cloud.followed.push(...batch);
        const discarded = await deliverBatch(batch, (event) => invoke(FunctionName, event), mapping);
        const bucket = DestinationConfig?.OnFailure.Destination;
        const mayKeep = () =>
          authorise(FunctionName, 's3:ListBucket', bucket) &&
          authorise(FunctionName, 's3:PutObject', `${bucket}/aws/lambda/1`);
        if (discarded.length > 0 && mayKeep()) cloud.keptRecords.push(...discarded);
      }
    }
  };
  return { recordWrite };
}

export function addEventBus(cloud, authorise) {
  cloud.events = [];
  cloud.refusesEvent = (_event) => false;

  async function route(bus, event) {
    for (const [rule, { EventBusName, EventPattern, Targets }] of resourcesOf(cloud.template, 'Events::Rule')) {
      const fits = ([field, allowed]) => [event[field]].flat().some((value) => allowed.includes(value));
      if (EventBusName !== bus || !Object.entries(EventPattern).every(fits)) continue;
      for (const { Arn } of Targets) await cloud.invoke(Arn, 'events.amazonaws.com', rule, event);
    }
  }

  return async function putEvents({ accessKey, input: { Entries } }) {
    if (Entries.length > 10) return { status: 400, body: { __type: 'ValidationException' } };
    if (!Entries.every(({ EventBusName = 'default' }) => authorise(accessKey, 'events:PutEvents', EventBusName)))
      return { status: 400, body: { __type: 'AccessDeniedException' } };
    const answers = [];
    for (const entry of Entries) {
      const event = toEnvelope(entry);
      const isRefused = cloud.refusesEvent(event);
      answers.push(isRefused ? { ErrorCode: 'InternalFailure' } : { EventId: event.id });
      // A bus that does not exist drops events without a word.
      if (isRefused || !cloud.template.Resources[entry.EventBusName]) continue;
      cloud.events.push(event);
      await route(entry.EventBusName, event);
    }
    return { status: 200, body: { Entries: answers } };
  };
}
