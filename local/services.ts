// The local counterpart of what the stack gives each function.
import type { BattleshipEvent, EventType } from '../functions/contract/events.ts';
import type { RateLimits } from '../functions/contract/limits.ts';
import { defaultConfig, type FunctionConfig } from '../functions/platform/config.ts';
import { type Log, logTo } from '../functions/platform/log.ts';
import { createServices, type ServiceOptions, type Services } from '../functions/platform/services.ts';
import { NEEDLESS_MIDDLEWARE } from './direct-transport.ts';
import { SOCKET_PATH } from './socket-gateway.ts';
import { LOCAL_AWS, tableSettings } from './tables.ts';

export interface LocalOptions extends Omit<ServiceOptions, 'aws' | 'config' | 'eventBusUrl'> {
  readonly tablePrefix?: string;
  /** The options, as `toConfig` returns them. The fields below override it, and only `events` below turns events on. */
  readonly config?: FunctionConfig | undefined;
  readonly rateLimits?: Partial<RateLimits> | undefined;
  /** Origins with commas between them, or `*`. */
  readonly corsOrigins?: string;
  readonly corsHeaders?: readonly string[];
  readonly accounts?: Partial<Pick<FunctionConfig, 'identityProviders' | 'names' | 'rated'>>;
  /** Hears each event of these types, as a rule's target would. */
  readonly events?: { readonly types: readonly EventType[]; target(event: BattleshipEvent): void } | undefined;
}

/** Where the stand-ins for AWS are listening. */
interface StandIns extends Pick<ServiceOptions, 'dynamodbUrl' | 'transport'> {
  readonly socketEndpoint: string;
  readonly busEndpoint: string | undefined;
}

const logTrouble: Log = (level, ...entry) => level !== 'INFO' && logTo(process.stderr)(level, ...entry);

function configOf({ config = defaultConfig(), ...overrides }: LocalOptions): FunctionConfig {
  return {
    ...config,
    ...overrides.accounts,
    rateLimits: { ...config.rateLimits, ...overrides.rateLimits },
    corsOrigins: overrides.corsOrigins?.split(',') ?? config.corsOrigins,
    corsHeaders: [...(overrides.corsHeaders ?? config.corsHeaders)],
    events: overrides.events && { ...config.events, types: [...overrides.events.types] },
  };
}

export function createLocalServices(options: LocalOptions, standIns: StandIns): Services {
  const { socketEndpoint, busEndpoint, ...database } = standIns;
  const settings = {
    ...tableSettings(options.tablePrefix),
    SOCKET_URL: options.config?.publicSocketUrl ?? SOCKET_PATH,
    SOCKET_ENDPOINT: socketEndpoint,
    EVENT_BUS: 'local',
    METRIC_SCOPE: 'local',
  };
  const services = createServices(settings, {
    log: logTrouble,
    ...options,
    ...database,
    config: configOf(options),
    eventBusUrl: busEndpoint,
    aws: LOCAL_AWS,
  });
  if (database.transport) for (const name of NEEDLESS_MIDDLEWARE) services.dynamodb.middlewareStack.remove(name);
  return services;
}
