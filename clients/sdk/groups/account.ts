import { type CallOptions, keyHeader, pages, type SignalOptions } from '../calls.ts';
import { isError } from '../error.ts';
import {
  guardAgainstLockout,
  type LastWayBackOptions,
  signOutWarning,
  unlinkWarning,
  type WaysBack,
} from '../lockout.ts';
import type { Attempt } from '../retry.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

export interface SignUpOptions extends CallOptions {
  /** What to call this device in `sessions()`: up to 40 characters. */
  readonly label?: string | undefined;
}

/** `client.account`: the player's own account, and their ways of signing in. */
export class AccountCalls {
  constructor(private readonly transport: Transport) {}

  /** A retry gives the same player. A key of your own must be random, and 22 characters or more. */
  async signUp(name: string, options?: SignUpOptions): Promise<api.Credentials> {
    const params = { header: keyHeader(options) };
    const body = { name, label: options?.label };
    return this.useCredentials(
      await this.transport.send(options, (signal) => this.transport.http.POST('/v1/players', { params, body, signal })),
    );
  }

  /** Starts a session on this device. An identity with no player throws `not-found`, unless `name` is given. */
  async signIn(body: api.SignIn, options?: CallOptions): Promise<api.Credentials> {
    const params = { header: keyHeader(options) };
    return this.useCredentials(
      await this.transport.send(options, (signal) =>
        this.transport.http.POST('/v1/sessions', { params, body, signal }),
      ),
    );
  }

  me(options?: SignalOptions): Promise<api.Player> {
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/players/me', { signal }));
  }

  rename(name: string, options?: SignalOptions): Promise<api.Player> {
    return this.transport.send(options, (signal) =>
      this.transport.http.PATCH('/v1/players/me', { body: { name }, signal }),
    );
  }

  /** Sets who may challenge the player, and whether they show as online. A field that is left out stays as it is. */
  setPrivacy({ challenges, hidden }: api.Privacy, options?: SignalOptions): Promise<api.Player> {
    return this.transport.send(options, (signal) =>
      this.transport.http.PATCH('/v1/players/me', { body: { challenges, hidden }, signal }),
    );
  }

  /** Store the new token before the next call, which retires the old one. */
  async replaceToken(options?: SignalOptions): Promise<api.Credentials> {
    return this.useCredentials(
      await this.transport.send(options, (signal) => this.transport.http.POST('/v1/players/me/token', { signal })),
    );
  }

  async deleteMe(options?: SignalOptions): Promise<void> {
    await this.remove(options, (signal) => this.transport.http.DELETE('/v1/players/me', { signal }), 'unauthorized');
    this.transport.setToken(undefined);
  }

  async sessions(options?: SignalOptions): Promise<api.Session[]> {
    return (
      await this.transport.send(options, (signal) => this.transport.http.GET('/v1/players/me/sessions', { signal }))
    ).items;
  }

  /**
   * Lists the player's ways of signing in again. Check it before offering to sign out, to unlink an identity or to make
   * a recovery key.
   */
  async waysBack(options?: SignalOptions): Promise<WaysBack> {
    const [{ hasRecoveryKey = false }, identities, sessions] = await Promise.all([
      this.me(options),
      this.identities(options),
      this.sessions(options),
    ]);
    return { hasRecoveryKey, identities, otherSessions: sessions.filter(({ current }) => !current) };
  }

  /**
   * Ends a session: by default this one. **A player with no other session, identity or recovery key is then lost for good.**
   * Pass `{ifLastWayBack: 'refuse'}` to prevent that.
   */
  async signOut(sessionId?: string, options?: LastWayBackOptions): Promise<void> {
    const ownId = (await this.sessions(options)).find(({ current }) => current)?.id;
    const params = { path: { id: sessionId ?? ownId ?? '' } };
    const isOwn = params.path.id === ownId;
    if (isOwn) await guardAgainstLockout(options, (it) => this.waysBack(it).then(signOutWarning));
    await this.remove(
      options,
      (signal) => this.transport.http.DELETE('/v1/players/me/sessions/{id}', { params, signal }),
      isOwn ? 'unauthorized' : 'not-found',
    );
    if (isOwn) this.transport.setToken(undefined);
  }

  /** Makes a code for `signIn({code})` on another device. */
  createLinkCode(options?: SignalOptions): Promise<api.LinkCode> {
    return this.transport.send(options, (signal) => this.transport.http.POST('/v1/players/me/link-codes', { signal }));
  }

  /**
   * For `signIn({recoveryKey})`. **The player's last recovery key stops working**, so check `hasRecoveryKey` in `me()` first.
   * A retry within 10 minutes gives the same recovery key. An `idempotencyKey` of your own must be random, and 22 characters or more.
   */
  createRecoveryKey(options?: CallOptions): Promise<api.RecoveryKey> {
    const params = { header: keyHeader(options) };
    return this.transport.send(options, (signal) =>
      this.transport.http.POST('/v1/players/me/recovery-key', { params, signal }),
    );
  }

  /** Throws `identity-taken` if the identity belongs to another player. */
  linkIdentity(body: api.IdToken, options?: SignalOptions): Promise<api.Identity> {
    return this.transport.send(options, (signal) =>
      this.transport.http.POST('/v1/players/me/identities', { body, signal }),
    );
  }

  async identities(options?: SignalOptions): Promise<api.Identity[]> {
    return (
      await this.transport.send(options, (signal) => this.transport.http.GET('/v1/players/me/identities', { signal }))
    ).items;
  }

  /**
   * **A player with no other identity and no recovery key is then lost when their last device signs out.**
   * Pass `{ifLastWayBack: 'refuse'}` to prevent that.
   */
  async unlinkIdentity(provider: string, options?: LastWayBackOptions): Promise<void> {
    await guardAgainstLockout(options, async (it) => unlinkWarning(await this.waysBack(it), provider));
    const params = { path: { provider } };
    return this.remove(
      options,
      (signal) => this.transport.http.DELETE('/v1/players/me/identities/{provider}', { params, signal }),
      'not-found',
    );
  }

  /** Everything that is held on the player, a page at a time. */
  async *exportMe(options?: SignalOptions): AsyncGenerator<api.ExportPage, void> {
    yield* pages(async (cursor) => {
      const params = { query: { cursor } };
      const page = await this.transport.send(options, (signal) =>
        this.transport.http.GET('/v1/players/me/export', { params, signal }),
      );
      return { items: [page], nextCursor: page.nextCursor };
    });
  }

  /**
   * Sends a DELETE. If a retry fails with `codeWhenGone`, an earlier try worked and its reply was lost, so the call
   * succeeds.
   */
  private async remove(
    options: SignalOptions | undefined,
    attempt: Attempt<unknown>,
    codeWhenGone: string,
  ): Promise<void> {
    let tries = 0;
    await this.transport
      .send(options, (signal) => {
        tries++;
        return attempt(signal);
      })
      .catch((error) => {
        if (tries === 1 || !isError(error, codeWhenGone)) throw error;
      });
  }

  private useCredentials(credentials: api.Credentials): api.Credentials {
    this.transport.setToken(credentials.token);
    return credentials;
  }
}
