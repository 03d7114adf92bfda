import createClient, { type Client } from 'openapi-fetch';
import { type CallOptions, keyHeader, pages } from './calls.ts';
import { isError } from './error.ts';
import { type Attempt, type RetryOptions, withRetries } from './retry.ts';
import type { paths } from './schema.ts';
import type { WebSocketClass } from './socket.ts';
import type * as api from './types.ts';

export interface ClientOptions extends RetryOptions {
  /** The stack's `ApiUrl`, or a local server's address. */
  readonly url: string;
  readonly token?: string | undefined;
  readonly fetch?: (request: Request) => Promise<Response>;
  /** Default: the global one. Node 20 has none, so pass the `ws` package's, or `watch` will poll. */
  readonly WebSocket?: WebSocketClass | undefined;
}

const PUBLIC_READS = /^\/v1\/(leaderboards|ladder|invites|shared|players\/\{id\})/;

/** The half of `BattleshipClient` that is about the player, and not their games. */
export class AccountClient {
  /** Set by `signUp`, `signIn` and `replaceToken`. Store it to come back as the same player. */
  token: string | undefined;
  protected readonly http: Client<paths>;

  constructor(protected readonly options: ClientOptions) {
    this.token = options.token;
    this.http = createClient<paths>({
      baseUrl: options.url.replace(/\/+$/, ''),
      fetch: (request) => (options.fetch ?? fetch)(request),
      querySerializer: { array: { style: 'form', explode: false } },
    });
    this.http.use({
      onRequest: ({ request, schemaPath }) => {
        // Without a token, a browser reads these with no preflight, and may cache them.
        if (this.token && !PUBLIC_READS.test(schemaPath)) request.headers.set('authorization', `Bearer ${this.token}`);
      },
    });
  }

  /** A retry gives the same player. A key of your own must be random, and 22 characters or more. */
  async signUp(name: string, options?: CallOptions): Promise<api.Credentials> {
    const params = { header: keyHeader(options) };
    return this.adopt(await this.send((signal) => this.http.POST('/v1/players', { params, body: { name }, signal })));
  }

  /** Starts a session on this device. An identity with no player throws `not-found`, unless `name` is given. */
  async signIn(body: api.SignIn, options?: CallOptions): Promise<api.Credentials> {
    const params = { header: keyHeader(options) };
    return this.adopt(await this.send((signal) => this.http.POST('/v1/sessions', { params, body, signal })));
  }

  me(): Promise<api.Player> {
    return this.send((signal) => this.http.GET('/v1/players/me', { signal }));
  }

  rename(name: string): Promise<api.Player> {
    return this.send((signal) => this.http.PATCH('/v1/players/me', { body: { name }, signal }));
  }

  /** Store the new token before the next call, which retires the old one. */
  async replaceToken(): Promise<api.Credentials> {
    return this.adopt(await this.send((signal) => this.http.POST('/v1/players/me/token', { signal })));
  }

  async deleteMe(): Promise<void> {
    await this.remove((signal) => this.http.DELETE('/v1/players/me', { signal }), 'unauthorized');
    this.token = undefined;
  }

  async sessions(): Promise<api.Session[]> {
    return (await this.send((signal) => this.http.GET('/v1/players/me/sessions', { signal }))).items;
  }

  /** Ends a session: by default this one. A guest with no other session or recovery key is then lost for good. */
  async signOut(sessionId?: string): Promise<void> {
    const ownId = (await this.sessions()).find(({ current }) => current)?.id;
    const params = { path: { id: sessionId ?? ownId ?? '' } };
    const isOwn = params.path.id === ownId;
    await this.remove(
      (signal) => this.http.DELETE('/v1/players/me/sessions/{id}', { params, signal }),
      isOwn ? 'unauthorized' : 'not-found',
    );
    if (isOwn) this.token = undefined;
  }

  /** For `signIn({code})` on another device. */
  createLinkCode(): Promise<api.LinkCode> {
    return this.send((signal) => this.http.POST('/v1/players/me/link-codes', { signal }));
  }

  /** For `signIn({recoveryKey})`. It replaces the last one, and cannot be shown again. */
  createRecoveryKey(): Promise<api.RecoveryKey> {
    return this.send((signal) => this.http.POST('/v1/players/me/recovery-key', { signal }));
  }

  /** Throws `identity-taken` if it is another player's. */
  linkIdentity(body: api.IdToken): Promise<api.Identity> {
    return this.send((signal) => this.http.POST('/v1/players/me/identities', { body, signal }));
  }

  async identities(): Promise<api.Identity[]> {
    return (await this.send((signal) => this.http.GET('/v1/players/me/identities', { signal }))).items;
  }

  unlinkIdentity(provider: string): Promise<void> {
    const params = { path: { provider } };
    return this.remove(
      (signal) => this.http.DELETE('/v1/players/me/identities/{provider}', { params, signal }),
      'not-found',
    );
  }

  /** Everything that is held on the player, a page at a time. */
  async *exportMe(): AsyncGenerator<api.ExportPage, void> {
    yield* pages(async (cursor) => {
      const params = { query: { cursor } };
      const page = await this.send((signal) => this.http.GET('/v1/players/me/export', { params, signal }));
      return { items: [page], nextCursor: page.nextCursor };
    });
  }

  async block(id: string): Promise<void> {
    await this.send((signal) => this.http.PUT('/v1/players/me/blocks/{id}', { params: { path: { id } }, signal }));
  }

  async unblock(id: string): Promise<void> {
    await this.send((signal) => this.http.DELETE('/v1/players/me/blocks/{id}', { params: { path: { id } }, signal }));
  }

  blocks(): AsyncGenerator<api.Block, void> {
    return pages((cursor) => {
      const params = { query: { cursor, limit: 100 } };
      return this.send((signal) => this.http.GET('/v1/players/me/blocks', { params, signal }));
    });
  }

  report(body: api.NewReport, options?: CallOptions): Promise<api.Report> {
    const params = { header: keyHeader(options) };
    return this.send((signal) => this.http.POST('/v1/reports', { params, body, signal }));
  }

  protected async send<T>(attempt: Attempt<T>): Promise<T> {
    return (await withRetries(attempt, this.options)).data;
  }

  /** On a retry, `codeWhenGone` means that an earlier try worked, and only its reply was lost. */
  private async remove(attempt: Attempt<unknown>, codeWhenGone: string): Promise<void> {
    let tries = 0;
    await this.send((signal) => {
      tries++;
      return attempt(signal);
    }).catch((error) => {
      if (tries === 1 || !isError(error, codeWhenGone)) throw error;
    });
  }

  private adopt(credentials: api.Credentials): api.Credentials {
    this.token = credentials.token;
    return credentials;
  }
}
