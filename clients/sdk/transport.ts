import createClient, { type Client } from 'openapi-fetch';
import { toBaseUrl } from './base-url.ts';
import type { CallOptions } from './calls.ts';
import type { ProofStorage } from './proofs.ts';
import { type Attempt, type RetryOptions, withRetries } from './retry.ts';
import type { paths } from './schema.ts';
import { ServerClock } from './server-clock.ts';
import type { WebSocketClass } from './socket.ts';

export interface ClientOptions extends RetryOptions {
  /** The stack's `ApiUrl`, or a local server's address. */
  readonly url: string;
  readonly token?: string | undefined;
  readonly fetch?: (request: Request) => Promise<Response>;
  /** Default: the global one. Node 20 has none, so pass the `ws` package's, or `watch` will poll. */
  readonly WebSocket?: WebSocketClass | undefined;
  /** Where `verify` keeps what the player was told, such as `localStorage` or `AsyncStorage`. Default: memory. */
  readonly storage?: ProofStorage | undefined;
}

/** Without a token, a browser reads these with no preflight, and may cache them. */
const PUBLIC_READS = /^\/v1\/(leaderboards|ladder|invites|shared|players\/\{id\})/;

/** What every call shares: the address, the token, the retries and the server's clock. */
export class Transport {
  /** Set by `signUp`, `signIn` and `replaceToken`. Store it to come back as the same player. */
  token: string | undefined;
  protected readonly baseUrl: string;
  protected readonly http: Client<paths>;
  private readonly serverClock = new ServerClock();

  constructor(protected readonly settings: ClientOptions) {
    this.token = settings.token;
    this.baseUrl = toBaseUrl(settings.url);
    this.http = createClient<paths>({
      baseUrl: this.baseUrl,
      fetch: async (request) => {
        const sentAt = Date.now();
        const response = await (settings.fetch ?? fetch)(request);
        this.serverClock.learn(response, sentAt);
        return response;
      },
      querySerializer: { array: { style: 'form', explode: false } },
    });
    this.http.use({
      onRequest: ({ request, schemaPath }) => {
        if (this.token && !PUBLIC_READS.test(schemaPath)) request.headers.set('authorization', `Bearer ${this.token}`);
      },
    });
  }

  /** The server's time in epoch milliseconds, to about a second once it has answered. Count down to a `deadline` with this. */
  now(): number {
    return this.serverClock.now();
  }

  protected async send<T>(options: CallOptions | undefined, attempt: Attempt<T>): Promise<T> {
    const { signal, retries = this.settings.retries } = options ?? {};
    return (await withRetries(attempt, { ...this.settings, retries, signal })).data;
  }
}
