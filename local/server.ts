import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { withConsole } from '../functions/admin/console.ts';
import { createStaffHandler } from '../functions/admin/http.ts';
import { createApiHandler } from '../functions/app/api-handler.ts';
import { createFollowHandler } from '../functions/app/follow-handler.ts';
import { streamFilters } from '../functions/app/stream-filters.ts';
import { createSweepHandler, type SweepHandler } from '../functions/app/sweep-handler.ts';
import { createSocketHandler } from '../functions/live/socket-handler.ts';
import { newSecret } from '../functions/platform/crypto.ts';
import type { HttpHandler } from '../functions/platform/http/output.ts';
import type { Services } from '../functions/platform/services.ts';
import { tableName } from '../functions/platform/storage/tables.ts';
import { MINUTE } from '../functions/platform/time.ts';
import { createWebGameHandler } from '../functions/web-game/handler.ts';
import { advertise, openDataFolder, staffKeyOf } from './data-folder.ts';
import { startDatabase } from './database.ts';
import { startEventBus } from './event-bus.ts';
import { createHttpGateway } from './http-gateway.ts';
import { listen, stopListening } from './listen.ts';
import { createReferenceHandler } from './reference.ts';
import { Running } from './running.ts';
import { createLocalServices, type LocalOptions } from './services.ts';
import { LocalSocketGateway } from './socket-gateway.ts';
import { LocalStreams } from './streams.ts';
import { ensureTables } from './tables.ts';
import { TestClock } from './test-clock.ts';
import { withTestClock } from './test-clock-route.ts';

const DIST = join(dirname(createRequire(import.meta.url).resolve('battleship-backend/package.json')), 'dist');

export interface ServerOptions extends LocalOptions {
  readonly port?: number;
  /** For the server API. Default: a free one. */
  readonly staffPort?: number;
  readonly host?: string | undefined;
  /** With neither this nor `dynamodbUrl`, data lasts only as long as the server. */
  readonly data?: string;
  /** Hears that `data` can no longer be used, and should end the process: no call to the database returns after it. */
  readonly onDataFailure?: (error: Error) => void;
  /** False leaves sweeping and following to the caller. */
  readonly scheduled?: boolean;
  /** Lets `advance` and `POST /_test/clock` move the clock ahead of `now`. */
  readonly testClock?: boolean | undefined;
}

export interface LocalServer {
  readonly url: string;
  /** The origin of the server API. */
  readonly staffUrl: string;
  /** A bearer token for the server API, with the role `admin`. */
  readonly staffKey: string;
  readonly services: Services;
  readonly sweep: SweepHandler;
  /** Hands the follower the writes that it has not heard of yet. */
  follow(): Promise<void>;
  /** Present with `testClock`. Moves the clock, and does the work that has fallen due. */
  readonly advance: ((ms: number) => Promise<void>) | undefined;
  /** Wraps a function that uses the database, so that `close` waits for its calls. */
  readonly track: Running['track'];
  close(): Promise<void>;
}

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
  const { data, tablePrefix, scheduled = true } = options;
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

    const clock = options.testClock ? new TestClock(options.now) : undefined;
    const now = clock?.now ?? options.now ?? Date.now;
    const bus = options.events && (await startEventBus(options.events.target, now));
    if (bus) stops.push(bus.close);
    const types = options.events?.types ?? [];
    const sockets = new LocalSocketGateway(now);
    const socketEndpoint = await sockets.start();
    const services = createLocalServices(
      { ...options, now },
      { dynamodbUrl, transport, socketEndpoint, busEndpoint: bus?.url },
    );
    const { Games, Players } = streamFilters(types);
    const filters = { [tableName(services, 'Games')]: Games, [tableName(services, 'Players')]: Players };
    const streams = new LocalStreams(services, filters, createFollowHandler(services), scheduled);
    const follow = () => streams.deliver();
    const sweep = createSweepHandler(services);
    const advance = clock?.drive({ services, sweep, follow, sockets });
    const running = new Running();
    const served = (api: HttpHandler) => running.track(advance ? withTestClock(api, { now, advance, follow }) : api);
    const folder = options.dynamodbUrl ? undefined : data;
    const staffKey = folder ? await staffKeyOf(folder) : newSecret();
    const staffApi = served(createStaffHandler(services, staffKey));
    const staffGateway = createHttpGateway({ api: withConsole(staffApi, services, join(DIST, 'lambda/staff/public')) });
    const gateway = createHttpGateway({
      api: served(createApiHandler(services)),
      web: createWebGameHandler(
        join(DIST, 'lambda/web/public'),
        services.config,
        services.setting('SOCKET_URL'),
        services.log,
      ),
      reference: createReferenceHandler(join(DIST, 'reference')),
    });
    sockets.attach(gateway, running.track(createSocketHandler(services)));
    stops.push(
      () => services.close(),
      () => scheduled && follow(),
      () => running.ended(),
      // Together: the gateway does not finish closing while a WebSocket is open.
      () => Promise.all([stopListening(gateway), stopListening(staffGateway), sockets.close()]),
    );
    const url = await listen(gateway, options.port, options.host);
    const staffUrl = await listen(staffGateway, options.staffPort, options.host, '--staff-port');

    if (scheduled) stops.push(schedule(sweep));
    if (folder) await advertise(folder, { url, dynamodbUrl, socketEndpoint });
    return { url, staffUrl, staffKey, services, sweep, follow, advance, track: running.track.bind(running), close };
  } catch (error) {
    await close();
    throw error;
  }
}
