import { parseArgs } from 'node:util';
import { DEFAULT_RATE_LIMITS, NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { startServer } from '../../local/server.ts';
import { DEFAULT_DATA, DEFAULT_PORT, toUrl, UsageError } from './usage.ts';

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string' },
      data: { type: 'string', default: DEFAULT_DATA },
      dynamodb: { type: 'string' },
      'no-rate-limits': { type: 'boolean' },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new UsageError(`--port must be a number from 0 to 65535, not ${JSON.stringify(values.port)}.`);
  }
  // Not `once`: npm forwards the Ctrl-C that the terminal has already sent, and the second must not cut closing short.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const server = await startServer({
    port: Number(values.port),
    host: values.host || undefined,
    data: values.data || DEFAULT_DATA,
    dynamodbUrl: values.dynamodb && toUrl('--dynamodb', values.dynamodb),
    rateLimits: values['no-rate-limits'] ? NO_RATE_LIMITS : DEFAULT_RATE_LIMITS,
  });
  console.log(`Listening on ${server.url}`);
  await stopped;
  await server.close();
}
