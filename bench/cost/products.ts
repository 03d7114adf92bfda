// The two sides of the comparison. Each brings its own server, SDK and stack settings.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toConfig } from '../../functions/platform/config.ts';
import { ACCESS_LOG_FORMAT } from '../../lib/http-api.ts';
import { resolveOptions } from '../../lib/options.ts';
import { type LocalServer, type ServerOptions, startServer } from '../../local/server.ts';
import { builtRelease } from '../support/release.ts';

/** The first release has no follower. */
export type Server = Pick<LocalServer, 'url' | 'services' | 'sweep' | 'close'> & Partial<Pick<LocalServer, 'follow'>>;

export interface Product {
  readonly name: string;
  readonly startServer: (options: ServerOptions) => Promise<Server>;
  /** The path of the SDK's entry point. */
  readonly sdk: string;
  readonly memoryMb: { api: number; socket: number; sweeper: number; follower?: number };
  readonly accessLogFormat: string;
}

export const MAIN: Product = {
  name: 'main',
  startServer,
  sdk: resolve('clients/sdk/index.ts'),
  memoryMb: resolveOptions({}).config.memory,
  accessLogFormat: ACCESS_LOG_FORMAT,
};

export const WITHOUT_SEASONS: Product = {
  ...MAIN,
  name: 'no-seasons',
  startServer: (options) =>
    startServer({ ...options, config: toConfig({ seasons: false }, { whole: 'The options', strict: true }) }),
};

export async function loadRelease(commit: string): Promise<Product> {
  const dist = `${builtRelease(commit)}/dist`;
  const load = (file: string) => import(pathToFileURL(`${dist}/${file}`).href);
  // Memory was a constant in the first release, and has been an option since.
  const { MEMORY_MB } = await load('lib/handler-function.js');
  return {
    name: commit,
    startServer: (await load('local/server.js')).startServer,
    sdk: `${dist}/clients/sdk/index.js`,
    memoryMb: MEMORY_MB ?? (await load('lib/options.js')).resolveOptions({}).memory,
    accessLogFormat: (await load('lib/http-api.js')).ACCESS_LOG_FORMAT,
  };
}
