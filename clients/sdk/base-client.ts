import type { CallOptions } from './calls.ts';
import type { AccountCalls } from './groups/account.ts';
import type { LeaderboardCalls } from './groups/leaderboards.ts';
import type { PlayerCalls } from './groups/players.ts';
import type { Attempt } from './retry.ts';
import { type ClientOptions, createTransport, type Transport } from './transport.ts';

/**
 * The client's token and transport, and the names that its calls had before they were put in groups. Released programs use
 * those names, so each one forwards to its group. Add nothing here: a new call belongs in a group alone.
 */
export abstract class BaseClient {
  /** Set by `signUp`, `signIn` and `replaceToken`. Store it to come back as the same player. */
  token: string | undefined;
  abstract readonly account: AccountCalls;
  abstract readonly leaderboards: LeaderboardCalls;
  abstract readonly players: PlayerCalls;
  protected readonly transport: Transport;
  protected readonly baseUrl: string;
  protected readonly http: Transport['http'];

  constructor(protected readonly settings: ClientOptions) {
    this.token = settings.token;
    this.transport = createTransport(settings, this);
    this.baseUrl = this.transport.baseUrl;
    this.http = this.transport.http;
  }

  /** The server's time in epoch milliseconds, to about a second once it has answered. Count down to a `deadline` with this. */
  now(): number {
    return this.transport.now();
  }

  protected send<T>(options: CallOptions | undefined, attempt: Attempt<T>): Promise<T> {
    return this.transport.send(options, attempt);
  }

  /** See {@link AccountCalls.signUp}. */
  signUp(...args: Parameters<AccountCalls['signUp']>) {
    return this.account.signUp(...args);
  }

  /** See {@link AccountCalls.signIn}. */
  signIn(...args: Parameters<AccountCalls['signIn']>) {
    return this.account.signIn(...args);
  }

  /** See {@link AccountCalls.me}. */
  me(...args: Parameters<AccountCalls['me']>) {
    return this.account.me(...args);
  }

  /** See {@link AccountCalls.rename}. */
  rename(...args: Parameters<AccountCalls['rename']>) {
    return this.account.rename(...args);
  }

  /** See {@link AccountCalls.replaceToken}. */
  replaceToken(...args: Parameters<AccountCalls['replaceToken']>) {
    return this.account.replaceToken(...args);
  }

  /** See {@link AccountCalls.deleteMe}. */
  deleteMe(...args: Parameters<AccountCalls['deleteMe']>) {
    return this.account.deleteMe(...args);
  }

  /** See {@link AccountCalls.sessions}. */
  sessions(...args: Parameters<AccountCalls['sessions']>) {
    return this.account.sessions(...args);
  }

  /** See {@link AccountCalls.waysBack}. */
  waysBack(...args: Parameters<AccountCalls['waysBack']>) {
    return this.account.waysBack(...args);
  }

  /** See {@link AccountCalls.signOut}. **It can lose the player for good.** */
  signOut(...args: Parameters<AccountCalls['signOut']>) {
    return this.account.signOut(...args);
  }

  /** See {@link AccountCalls.createLinkCode}. */
  createLinkCode(...args: Parameters<AccountCalls['createLinkCode']>) {
    return this.account.createLinkCode(...args);
  }

  /** See {@link AccountCalls.createRecoveryKey}. **The player's last recovery key stops working.** */
  createRecoveryKey(...args: Parameters<AccountCalls['createRecoveryKey']>) {
    return this.account.createRecoveryKey(...args);
  }

  /** See {@link AccountCalls.linkIdentity}. */
  linkIdentity(...args: Parameters<AccountCalls['linkIdentity']>) {
    return this.account.linkIdentity(...args);
  }

  /** See {@link AccountCalls.identities}. */
  identities(...args: Parameters<AccountCalls['identities']>) {
    return this.account.identities(...args);
  }

  /** See {@link AccountCalls.unlinkIdentity}. **It can lose the player for good.** */
  unlinkIdentity(...args: Parameters<AccountCalls['unlinkIdentity']>) {
    return this.account.unlinkIdentity(...args);
  }

  /** See {@link AccountCalls.exportMe}. */
  exportMe(...args: Parameters<AccountCalls['exportMe']>) {
    return this.account.exportMe(...args);
  }

  /** See {@link LeaderboardCalls.leaderboardPage}. */
  leaderboardPage(...args: Parameters<LeaderboardCalls['leaderboardPage']>) {
    return this.leaderboards.leaderboardPage(...args);
  }

  /** See {@link LeaderboardCalls.leaderboard}. */
  leaderboard(...args: Parameters<LeaderboardCalls['leaderboard']>) {
    return this.leaderboards.leaderboard(...args);
  }

  /** See {@link LeaderboardCalls.standing}. */
  standing(...args: Parameters<LeaderboardCalls['standing']>) {
    return this.leaderboards.standing(...args);
  }

  /** See {@link LeaderboardCalls.findStanding}. */
  findStanding(...args: Parameters<LeaderboardCalls['findStanding']>) {
    return this.leaderboards.findStanding(...args);
  }

  /** See {@link LeaderboardCalls.ladderPage}. */
  ladderPage(...args: Parameters<LeaderboardCalls['ladderPage']>) {
    return this.leaderboards.ladderPage(...args);
  }

  /** See {@link LeaderboardCalls.ladder}. */
  ladder(...args: Parameters<LeaderboardCalls['ladder']>) {
    return this.leaderboards.ladder(...args);
  }

  /** See {@link LeaderboardCalls.ladderStanding}. */
  ladderStanding(...args: Parameters<LeaderboardCalls['ladderStanding']>) {
    return this.leaderboards.ladderStanding(...args);
  }

  /** See {@link LeaderboardCalls.findLadderStanding}. */
  findLadderStanding(...args: Parameters<LeaderboardCalls['findLadderStanding']>) {
    return this.leaderboards.findLadderStanding(...args);
  }

  /** See {@link PlayerCalls.profile}. */
  profile(...args: Parameters<PlayerCalls['profile']>) {
    return this.players.profile(...args);
  }

  /** See {@link PlayerCalls.ratingsPage}. */
  ratingsPage(...args: Parameters<PlayerCalls['ratingsPage']>) {
    return this.players.ratingsPage(...args);
  }

  /** See {@link PlayerCalls.ratings}. */
  ratings(...args: Parameters<PlayerCalls['ratings']>) {
    return this.players.ratings(...args);
  }

  /** See {@link PlayerCalls.block}. */
  block(...args: Parameters<PlayerCalls['block']>) {
    return this.players.block(...args);
  }

  /** See {@link PlayerCalls.unblock}. */
  unblock(...args: Parameters<PlayerCalls['unblock']>) {
    return this.players.unblock(...args);
  }

  /** See {@link PlayerCalls.blocks}. */
  blocks(...args: Parameters<PlayerCalls['blocks']>) {
    return this.players.blocks(...args);
  }

  /** See {@link PlayerCalls.report}. */
  report(...args: Parameters<PlayerCalls['report']>) {
    return this.players.report(...args);
  }
}
