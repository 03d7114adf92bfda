// How every AWS client is made, and which of its failures are transient.
import type { Agent } from 'node:http';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SECOND } from './time.ts';
import { clientSettings, type Timeouts } from './timeouts.ts';

/** A connection that has been idle for this long may have been dropped while Lambda had the instance frozen. */
const IDLE_MS = 30 * SECOND;

const PASSING = new Set([
  'AbortError',
  'ProvisionedThroughputExceededException',
  'RequestLimitExceeded',
  'ThrottlingException',
  'TimeoutError',
]);

interface SdkError extends Error {
  readonly code?: string;
  readonly $metadata?: { httpStatusCode?: number };
}

export const httpStatusOf = (error: unknown): number | undefined => (error as SdkError).$metadata?.httpStatusCode;

/**
 * Whether a retry could succeed, as it can after throttling, an outage or a network fault. Any other failure is a bug
 * or a missing grant.
 */
export function isTransient(error: unknown): boolean {
  const { name, code } = error as SdkError;
  const status = httpStatusOf(error) ?? 0;
  const isNetworkFault = typeof code === 'string' && /^E[A-Z_]+$/.test(code) && !code.startsWith('ERR_');
  return PASSING.has(name) || isNetworkFault || status === 429 || status >= 500;
}

function dropIdleConnections(agents: readonly Agent[]): void {
  for (const socket of agents.flatMap((agent) => Object.values(agent.freeSockets).flat())) socket?.destroy();
}

export type ClientClass<Client> = new (config: object) => Client;

/**
 * A dropped connection looks healthy until it is used, and a pool of them would use up every attempt of several requests.
 * So the pool is emptied after an idle spell, and after any attempt that got no answer.
 */
export function createClient<Client>(Class: ClientClass<Client>, timeouts: Timeouts, config: object): Client {
  // Importing these as ES modules would also load Node's fetch, at every cold start.
  const httpAgent = new (process.getBuiltinModule('node:http').Agent)({ keepAlive: true, maxSockets: 50 });
  const httpsAgent = new (process.getBuiltinModule('node:https').Agent)({ keepAlive: true, maxSockets: 50 });
  const settings = clientSettings(timeouts);
  const client = new Class({
    ...settings,
    requestHandler: { ...settings.requestHandler, httpAgent, httpsAgent },
    ...config,
  });

  let lastUsed = Date.now();
  (client as DynamoDBClient).middlewareStack.add(
    (next) => async (args) => {
      if (Date.now() - lastUsed > IDLE_MS) dropIdleConnections([httpAgent, httpsAgent]);
      lastUsed = Date.now();
      try {
        return await next(args);
      } catch (error) {
        if (httpStatusOf(error) === undefined) dropIdleConnections([httpAgent, httpsAgent]);
        throw error;
      }
    },
    // This step runs once for each attempt.
    { step: 'deserialize', priority: 'high' },
  );
  return client;
}
