import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { EventPoster } from '../../local/event-poster.ts';
import { startServer } from '../../local/server.ts';
import { readConfig } from './config-file.ts';
import { exitWith, warnUser } from './failure.ts';
import { DEFAULT_DATA, parseUrl, toPort, toUrl } from './usage.ts';

interface ServeOptions {
  readonly port: string;
  readonly staffPort: string;
  readonly host?: string;
  readonly data: string;
  readonly dynamodb?: string;
  readonly rateLimits: boolean;
  readonly config?: string;
  readonly events?: string;
  readonly testClock?: boolean;
}

function eventTarget(where: string): Pick<EventPoster, 'post' | 'close'> {
  if (where.trim() === '-') return { post: (event) => console.log(JSON.stringify(event)), close: async () => {} };
  const url = parseUrl('--events', where);
  return new EventPoster(url.href, (event, reason) =>
    warnUser(`${url.origin} did not take ${event['detail-type']} ${event.detail.eventId}: ${reason}.`),
  );
}

export async function serve(options: ServeOptions): Promise<void> {
  // Not `once`: npm forwards the Ctrl-C that the terminal has already sent, and the second must not cut closing short.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const target = options.events === undefined ? undefined : eventTarget(options.events);
  const config = await readConfig(options.config);
  if (config.events && !target) warnUser('The config file has "events", but none are sent without --events.');
  if (options.dynamodb && options.data && options.data !== DEFAULT_DATA) {
    warnUser('Nothing is stored in --data, because --dynamodb names another database.');
  }
  const server = await startServer({
    port: toPort('--port', options.port),
    staffPort: toPort('--staff-port', options.staffPort),
    host: options.host || undefined,
    data: options.data || DEFAULT_DATA,
    onDataFailure: exitWith,
    dynamodbUrl: options.dynamodb && toUrl('--dynamodb', options.dynamodb),
    config,
    testClock: options.testClock,
    rateLimits: options.rateLimits ? undefined : NO_RATE_LIMITS,
    events: target && { types: config.events?.types ?? EVENT_TYPES, target: target.post },
  });
  // The link holds a secret, so it stays out of stdout, which a script may keep.
  console.error(`Staff console: ${server.staffUrl}/#${server.staffKey}`);
  console.log(`Listening on ${server.url}`);
  await stopped;
  await server.close();
  await target?.close();
}
