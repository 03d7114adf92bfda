import { DEFAULT_RATE_LIMITS, NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { startServer } from '../../local/server.ts';
import { DEFAULT_DATA, toPort, toUrl } from './usage.ts';

interface ServeOptions {
  readonly port: string;
  readonly host?: string;
  readonly data: string;
  readonly dynamodb?: string;
  readonly rateLimits: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  // Not `once`: npm forwards the Ctrl-C that the terminal has already sent, and the second must not cut closing short.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const server = await startServer({
    port: toPort(options.port),
    host: options.host || undefined,
    data: options.data || DEFAULT_DATA,
    dynamodbUrl: options.dynamodb && toUrl('--dynamodb', options.dynamodb),
    rateLimits: options.rateLimits ? DEFAULT_RATE_LIMITS : NO_RATE_LIMITS,
  });
  console.log(`Listening on ${server.url}`);
  await stopped;
  await server.close();
}
