import { setMaxListeners } from 'node:events';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { LATEST_REVISION } from '../contract/revision.ts';
import type { Random } from '../engine/random.ts';
import { type ClientClass, createClient } from './aws-client.ts';
import type { FunctionConfig } from './config.ts';
import { secureRandom } from './crypto.ts';
import { type Log, logTo } from './log.ts';
import { Memo } from './memo.ts';
import type { ServiceStatus } from './service-status.ts';
import { requiredSetting, type Setting, type Settings } from './settings.ts';
import { SocketGateway } from './socket-gateway.ts';
import { TIMEOUTS, type Timeouts } from './timeouts.ts';

/** Everything that the handlers use from outside themselves. Made once for each process. */
export interface Services {
  /** The deployer's options. */
  readonly config: FunctionConfig;
  readonly setting: (name: Setting) => string;
  readonly dynamodb: DynamoDBDocumentClient;
  readonly sockets: SocketGateway;
  /** Replaces AWS's address for EventBridge, on the local server. */
  readonly eventBusUrl?: string | undefined;
  /** Makes a client for another AWS service. */
  readonly connect: <Client>(Class: ClientClass<Client>, overrides: object) => Client;
  readonly timeouts: Timeouts;
  readonly now: () => number;
  readonly random: Random;
  readonly log: Log;
  /** The allowances that this instance has found to be used up. */
  readonly spent: Memo<true>;
  /** The one-time passes over a table that this instance has found to be complete. */
  readonly completedPasses: Memo<true>;
  /** The service's status, as this instance last read it. */
  readonly cachedStatus: Memo<Promise<ServiceStatus>>;
  /** Closes the idle connections to DynamoDB, which would keep a process alive. */
  close(): void;
}

/** The services as one request or one sweep sees them. */
export interface Context extends Services {
  /** Aborts when the time for AWS calls is spent, or when the handler ends. */
  readonly deadline: AbortSignal;
  /** True for the first half of that time. Long work takes no new step after it, and is resumed later. */
  readonly hasTimeToSpare: () => boolean;
  /** The Api-Revision of the client that is being answered. Work that answers no client has the latest. */
  readonly revision: number;
}

export interface AwsAccess {
  readonly region: string;
  readonly credentials: { accessKeyId: string; secretAccessKey: string };
}

export interface ServiceOptions
  extends Partial<Pick<Services, 'config' | 'eventBusUrl' | 'timeouts' | 'now' | 'random' | 'log'>> {
  /** Replaces the region and credentials that the SDK would look for. */
  readonly aws?: AwsAccess;
  readonly dynamodbUrl?: string;
  /** Replaces HTTP, for a DynamoDB in the same process. */
  readonly transport?: DynamoDBClientConfig['requestHandler'];
}

/** The operator's tools run outside the stack and do not know its options. Reading one must fail, not give a default. */
export const NO_CONFIG = new Proxy({} as FunctionConfig, {
  get(_target, name) {
    throw new Error(`The option ${String(name)} is not known here, because these services were made without a config.`);
  },
});

export function createServices(settings: Settings, options: ServiceOptions = {}): Services {
  const { timeouts = TIMEOUTS, now = Date.now, random = secureRandom, log = logTo(process.stdout), aws } = options;
  const { config = NO_CONFIG, eventBusUrl, dynamodbUrl: endpoint, transport } = options;
  // Reading `process.env` is slow, and each DynamoDB call reads a table's name.
  const copied = { ...settings };
  const setting = (name: Setting) => requiredSetting(copied, name);
  const connect: Services['connect'] = (Class, overrides) => createClient(Class, timeouts, { ...aws, ...overrides });
  const client = connect(DynamoDBClient, { endpoint, ...(transport && { requestHandler: transport }) });
  return {
    config,
    setting,
    dynamodb: DynamoDBDocumentClient.from(client, { marshallOptions: { removeUndefinedValues: true } }),
    sockets: new SocketGateway((Class) => connect(Class, { endpoint: setting('SOCKET_ENDPOINT') })),
    eventBusUrl,
    connect,
    timeouts,
    now,
    random,
    log,
    spent: new Memo(),
    completedPasses: new Memo(),
    cachedStatus: new Memo(),
    close: () => client.destroy(),
  };
}

/** Every request ends with this reason. It is made once, because making an error for each request would capture a stack. */
const HANDLER_ENDED = Object.assign(new Error('The handler has ended.'), { name: 'AbortError' });

export interface ContextOptions {
  readonly requestId: string;
  /** The time for all AWS calls together. Default: a request's. */
  readonly budgetMs?: number;
  /** Default: the latest. */
  readonly revision?: number;
}

/** Runs `work` with one deadline over all its AWS calls, and with its id on every log line. */
export async function withContext<S extends Services, T>(
  services: S,
  { requestId, budgetMs = services.timeouts.requestMs, revision = LATEST_REVISION }: ContextOptions,
  work: (context: S & Context) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const deadline = controller.signal;
  // Each call in flight listens, and a leaderboard page makes many at once.
  setMaxListeners(0, deadline);
  const timer = setTimeout(() => controller.abort(), budgetMs);
  const halfTime = performance.now() + budgetMs / 2;
  const hasTimeToSpare = () => performance.now() < halfTime;
  const log: Log = (level, message, fields) => services.log(level, message, { requestId, ...fields });
  try {
    return await work({ ...services, deadline, hasTimeToSpare, log, revision });
  } finally {
    clearTimeout(timer);
    // When one of several parallel calls fails, the handler answers while the others still run. Lambda would freeze them,
    // and they would go on writing during some later request, from what they read long before.
    controller.abort(HANDLER_ENDED);
  }
}
