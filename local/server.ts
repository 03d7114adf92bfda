import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createApiHandler } from '../functions/app/api-handler.ts';
import { createFollowHandler } from '../functions/app/follow-handler.ts';
import { streamFilters } from '../functions/app/stream-filters.ts';
import { createSweepHandler, type SweepHandler } from '../functions/app/sweep-handler.ts';
import type { BattleshipEvent, EventType } from '../functions/contract/events.ts';
import { DEFAULT_RATE_LIMITS, type RateLimits } from '../functions/contract/limits.ts';
import type { EventSettings } from '../functions/events/bus.ts';
import { createSocketHandler } from '../functions/live/socket-handler.ts';
import type { AccountSettings } from '../functions/platform/config.ts';
import { allowedHeaders } from '../functions/platform/http/cors.ts';
import { createSiteHandler } from '../functions/platform/http/site.ts';
import { type Log, logTo } from '../functions/platform/log.ts';
import { createServices, type ServiceOptions, type Services } from '../functions/platform/services.ts';
import { tableName } from '../functions/platform/storage/tables.ts';
import { MINUTE } from '../functions/platform/time.ts';
import { advertise, openDataFolder } from './data-folder.ts';
import { startDatabase } from './database.ts';
import { startEventBus } from './event-bus.ts';
import { createHttpGateway } from './http-gateway.ts';
import { listen, stopListening } from './listen.ts';
import { createReferenceHandler } from './reference.ts';
import { Running } from './running.ts';
import { LocalSocketGateway, SOCKET_PATH } from './socket-gateway.ts';
import { LocalStreams } from './streams.ts';
import { ensureTables, LOCAL_AWS, tableSettings } from './tables.ts';

const DIST = join(dirname(createRequire(import.meta.url).resolve('battleship-backend/package.json')), 'dist');

export interface ServerOptions extends Omit<ServiceOptions, 'aws'> {
  readonly port?: number;
  readonly host?: string | undefined;
  /** With neither this nor `dynamodbUrl`, data lasts only as long as the server. */
  readonly data?: string;
  /** Hears that `data` can no longer be used, and should end the process: no call to the database returns after it. */
  readonly onDataFailure?: (error: Error) => void;
  readonly tablePrefix?: string;
  readonly rateLimits?: RateLimits;
  readonly corsOrigins?: string;
  readonly corsHeaders?: readonly string[];
  readonly accounts?: Partial<AccountSettings>;
  /** Hears each event of these types, as a rule's target would. */
  readonly events?: { readonly types: readonly EventType[]; target(event: BattleshipEvent): void } | undefined;
  /** False leaves sweeping and following to the caller. */
  readonly scheduled?: boolean;
}

export interface LocalServer {
  readonly url: string;
  readonly services: Services;
  readonly sweep: SweepHandler;
  /** Hands the follower the writes that it has not heard of yet. */
  follow(): Promise<void>;
  close(): Promise<void>;
}

const logTrouble: Log = (level, ...entry) => level !== 'INFO' && logTo(process.stderr)(level, ...entry);

/** Sweeps at once, for whatever a crash left, and then every minute. Returns the function that stops it. */
function schedule(sweep: SweepHandler): () => Promise<unknown> {
  let latest = sweep();
  const timer = setInterval(() => {
    latest = sweep();
  }, MINUTE);
  return () => {
    clearInterval(timer);
    return latest;
  };
}

/** Runs the deployed handlers behind stand-ins for API Gateway, the scheduler, DynamoDB, its streams and EventBridge. */
export async function startServer(options: ServerOptions = {}): Promise<LocalServer> {
  const { data, tablePrefix, rateLimits = DEFAULT_RATE_LIMITS, corsOrigins = '*', scheduled = true } = options;
  const stops: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop();
  }

  try {
    let { dynamodbUrl, transport } = options;
    if (!dynamodbUrl) {
      const database = await (data ? openDataFolder(data, options.onDataFailure) : startDatabase());
      stops.push(database.close);
      ({ url: dynamodbUrl, transport } = database);
    }
    await ensureTables(dynamodbUrl, tablePrefix);

    const bus = options.events && (await startEventBus(options.events.target));
    if (bus) stops.push(bus.close);
    const types = options.events?.types ?? [];
    const sockets = new LocalSocketGateway();
    const settings = {
      ...tableSettings(tablePrefix),
      SOCKET_URL: SOCKET_PATH,
      SOCKET_ENDPOINT: await sockets.start(),
      CORS_ORIGINS: corsOrigins,
      CORS_HEADERS: allowedHeaders(options.corsHeaders),
      ACCOUNTS: JSON.stringify({
        identityProviders: {},
        names: { blocked: [], allowed: [] },
        rated: {},
        ...options.accounts,
      } satisfies AccountSettings),
      EVENTS: JSON.stringify({ types, bus: 'local', endpoint: bus?.url } satisfies EventSettings),
      RATE_LIMITS: JSON.stringify(rateLimits),
      METRIC_SCOPE: 'local',
    };
    const services = createServices(settings, { log: logTrouble, ...options, dynamodbUrl, transport, aws: LOCAL_AWS });
    const { Games, Players } = streamFilters(types);
    const filters = { [tableName(services, 'Games')]: Games, [tableName(services, 'Players')]: Players };
    const streams = new LocalStreams(services, filters, createFollowHandler(services), scheduled);
    const follow = () => streams.deliver();
    const running = new Running();
    const gateway = createHttpGateway({
      api: running.track(createApiHandler(services)),
      web: createSiteHandler(join(DIST, 'lambda/web/public'), SOCKET_PATH),
      reference: createReferenceHandler(join(DIST, 'reference')),
    });
    sockets.attach(gateway, running.track(createSocketHandler(services)));
    stops.push(
      () => services.close(),
      () => scheduled && follow(),
      () => running.ended(),
      // Together: the gateway does not finish closing while a WebSocket is open.
      () => Promise.all([stopListening(gateway), sockets.close()]),
    );
    const url = await listen(gateway, options.port, options.host);

    const sweep = createSweepHandler(services);
    if (scheduled) stops.push(schedule(sweep));
    if (data && !options.dynamodbUrl)
      await advertise(data, { url, dynamodbUrl, socketEndpoint: settings.SOCKET_ENDPOINT });
    return { url, services, sweep, follow, close };
  } catch (error) {
    await close();
    throw error;
  }
}
