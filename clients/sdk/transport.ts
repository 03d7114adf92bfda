import createClient, { type Client } from 'openapi-fetch';
import { toBaseUrl } from './base-url.ts';
import type { CallOptions } from './calls.ts';
import { BattleshipError } from './error.ts';
import type { ProofStorage } from './evidence-store.ts';
import { type Attempt, type RetryOptions, withRetries } from './retry.ts';
import type { paths } from './schema.ts';
import { ServerClock } from './server-clock.ts';
import type { WebSocketClass } from './socket.ts';

export interface ClientOptions extends RetryOptions {
  /** The stack's `ApiUrl`, or a local server's address. */
  readonly url: string;
  readonly token?: string | undefined;
  /** Pass 2 if your app can play extended duels: other board sizes, ships longer than 5 and chess clocks. Default: 1. */
  readonly revision?: 1 | 2 | undefined;
  /** Your app's name and version, such as `ios/1.4.2`. Staff can then retire old versions, which get `upgrade-required`. */
  readonly client?: string | undefined;
  readonly fetch?: (request: Request) => Promise<Response>;
  /** Default: the global one. Node 20 has none, so pass the `ws` package's, or `watch` will poll. */
  readonly WebSocket?: WebSocketClass | undefined;
  /** Where the client keeps each game's commitment and answers for `verify`, such as `localStorage`. Default: memory. */
  readonly storage?: ProofStorage | undefined;
}

/** What all of a client's calls share: the address, the token, the retries and the server's clock. */
export interface Transport {
  readonly baseUrl: string;
  readonly http: Client<paths>;
  /** Makes a request with retries, and gives the body of the answer. */
  send<T>(options: CallOptions | undefined, attempt: Attempt<T>): Promise<T>;
  setToken(token: string | undefined): void;
  /** The server's time in epoch milliseconds. */
  now(): number;
}

/** These routes need no token, except for a board of friends. Sent without one, they may be cached. */
const PUBLIC_READS = /^\/v1\/(leaderboards|ladder|seasons|arenas|rule-sets|service|invites|shared|players\/\{id\})/;

/** A URL drops a part of its path that is empty or made of dots. `data.delete('..')` would then delete the player. */
function refuseStrayPath(parameters: Record<string, unknown> = {}): void {
  for (const [name, value] of Object.entries(parameters))
    if (/^\.{0,2}$/.test(String(value)))
      throw new BattleshipError('not-found', `Nothing has the ${name} "${value}".`, 404);
}

/** The token stays a property of `client`, because apps read and assign it there. */
export function createTransport(settings: ClientOptions, client: { token: string | undefined }): Transport {
  const baseUrl = toBaseUrl(settings.url);
  const { revision = 1 } = settings;
  const serverClock = new ServerClock();
  const http = createClient<paths>({
    baseUrl,
    fetch: async (request) => {
      const sentAt = Date.now();
      const response = await (settings.fetch ?? fetch)(request);
      serverClock.learn(response, sentAt);
      return response;
    },
    querySerializer: { array: { style: 'form', explode: false } },
  });
  http.use({
    onRequest: ({ request, schemaPath, params }) => {
      refuseStrayPath(params.path);
      const { token } = client;
      const isPublic = PUBLIC_READS.test(schemaPath) && !params.query?.friends;
      if (token && !isPublic) request.headers.set('authorization', `Bearer ${token}`);
      if (revision > 1) request.headers.set('api-revision', String(revision));
      if (settings.client) request.headers.set('client-version', settings.client);
    },
  });
  return {
    baseUrl,
    http,
    async send(options, attempt) {
      const { signal, retries = settings.retries } = options ?? {};
      return (await withRetries(attempt, { ...settings, retries, signal })).data;
    },
    setToken(token) {
      client.token = token;
    },
    now: serverClock.now,
  };
}
