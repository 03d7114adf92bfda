// The local counterpart of what the stack gives each function.
import type { BattleshipEvent, EventType } from '../functions/contract/events.ts';
import { DEFAULT_RATE_LIMITS, type RateLimits } from '../functions/contract/limits.ts';
import type { EventSettings } from '../functions/events/bus.ts';
import type { AccountSettings } from '../functions/platform/config.ts';
import { allowedHeaders } from '../functions/platform/http/cors.ts';
import { type Log, logTo } from '../functions/platform/log.ts';
import { createServices, type ServiceOptions, type Services } from '../functions/platform/services.ts';
import { SOCKET_PATH } from './socket-gateway.ts';
import { LOCAL_AWS, tableSettings } from './tables.ts';

export interface LocalOptions extends Omit<ServiceOptions, 'aws'> {
  readonly tablePrefix?: string;
  readonly rateLimits?: RateLimits;
  readonly corsOrigins?: string;
  readonly corsHeaders?: readonly string[];
  readonly accounts?: Partial<AccountSettings>;
  /** Hears each event of these types, as a rule's target would. */
  readonly events?: { readonly types: readonly EventType[]; target(event: BattleshipEvent): void } | undefined;
}

/** Where the stand-ins for AWS are listening. */
interface StandIns extends Pick<ServiceOptions, 'dynamodbUrl' | 'transport'> {
  readonly socketEndpoint: string;
  readonly busEndpoint: string | undefined;
}

const logTrouble: Log = (level, ...entry) => level !== 'INFO' && logTo(process.stderr)(level, ...entry);

export function createLocalServices(options: LocalOptions, standIns: StandIns): Services {
  const { tablePrefix, rateLimits = DEFAULT_RATE_LIMITS, corsOrigins = '*' } = options;
  const { socketEndpoint, busEndpoint, ...database } = standIns;
  const types = options.events?.types ?? [];
  const settings = {
    ...tableSettings(tablePrefix),
    SOCKET_URL: SOCKET_PATH,
    SOCKET_ENDPOINT: socketEndpoint,
    CORS_ORIGINS: corsOrigins,
    CORS_HEADERS: allowedHeaders(options.corsHeaders),
    ACCOUNTS: JSON.stringify({
      identityProviders: {},
      names: { blocked: [], allowed: [] },
      rated: {},
      ...options.accounts,
    } satisfies AccountSettings),
    EVENTS: JSON.stringify({ types, bus: 'local', endpoint: busEndpoint } satisfies EventSettings),
    RATE_LIMITS: JSON.stringify(rateLimits),
    METRIC_SCOPE: 'local',
  };
  return createServices(settings, { log: logTrouble, ...options, ...database, aws: LOCAL_AWS });
}
