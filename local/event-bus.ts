import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PutEventsRequest, PutEventsRequestEntry } from '@aws-sdk/client-eventbridge';
import type { BattleshipEvent } from '../functions/contract/events.ts';
import { toIso } from '../functions/platform/time.ts';
import { listen, stopListening } from './listen.ts';
import { LOCAL_ACCOUNT, LOCAL_AWS } from './tables.ts';

/** What a rule's target would be given for an entry. */
export const toEnvelope = (
  { Source, DetailType, Detail = '{}', Resources = [] }: PutEventsRequestEntry,
  now = Date.now(),
) =>
  ({
    version: '0',
    id: randomUUID(),
    'detail-type': DetailType,
    source: Source,
    account: LOCAL_ACCOUNT,
    time: toIso(now).replace(/\.\d+/, ''),
    region: LOCAL_AWS.region,
    resources: Resources,
    detail: JSON.parse(Detail),
  }) as BattleshipEvent;

/** Stands in for EventBridge: answers PutEvents on a private port, and hands each event to `target`. */
export async function startEventBus(target: (event: BattleshipEvent) => void, now: () => number = Date.now) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      const events =
        ((await json(request)) as PutEventsRequest).Entries?.map((entry) => toEnvelope(entry, now())) ?? [];
      events.forEach((event) => void target(event));
      response.end(JSON.stringify({ FailedEntryCount: 0, Entries: events.map(({ id }) => ({ EventId: id })) }));
    } catch {
      response.writeHead(400).end('{}');
    }
  });
  return { url: await listen(server), close: () => stopListening(server) };
}
