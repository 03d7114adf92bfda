// The two sides of the comparison. Each brings its own server, SDK and stack settings.
import { pathToFileURL } from 'node:url';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { ACCESS_LOG_FORMAT } from '../../lib/http-api.ts';
import { resolveOptions } from '../../lib/options.ts';
import { type LocalServer, type ServerOptions, startServer } from '../../local/server.ts';
import { builtRelease } from '../support/release.ts';

/** An older release has no follower. */
export type Server = Pick<LocalServer, 'url' | 'services' | 'sweep' | 'close'> & Partial<Pick<LocalServer, 'follow'>>;

export interface Product {
  readonly name: string;
  readonly startServer: (options: ServerOptions) => Promise<Server>;
  readonly Client: typeof BattleshipClient;
  readonly memoryMb: { api: number; socket: number; sweeper: number; follower?: number };
  readonly accessLogFormat: string;
}

export const MAIN: Product = {
  name: 'main',
  startServer,
  Client: BattleshipClient,
  memoryMb: resolveOptions({}).memory,
  accessLogFormat: ACCESS_LOG_FORMAT,
};

export async function loadRelease(): Promise<Product> {
  const name = '6afc1fd';
  const folder = builtRelease(name);
  const load = (file: string) => import(pathToFileURL(`${folder}/dist/${file}`).href);
  return {
    name,
    startServer: (await load('local/server.js')).startServer,
    Client: (await load('clients/sdk/index.js')).BattleshipClient,
    memoryMb: (await load('lib/handler-function.js')).MEMORY_MB,
    accessLogFormat: (await load('lib/http-api.js')).ACCESS_LOG_FORMAT,
  };
}
