import { BaseClient } from './base-client.ts';
import { toSocketUrl } from './base-url.ts';
import {
  type CallOptions,
  collect,
  keyHeader,
  pages,
  type ResignOptions,
  type ShotOptions,
  type SignalOptions,
} from './calls.ts';
import { isError } from './error.ts';
import {
  NO_EVIDENCE,
  type Proof,
  prove,
  withGame,
  withoutExpiredGame,
  withoutMisfiledRematch,
  withShotSent,
} from './evidence.ts';
import { EvidenceStore, memoryStorage } from './evidence-store.ts';
import { Feed } from './feed.ts';
import { type FindOptions, findOpponent, type Wish } from './find-opponent.ts';
import type { Duel, GameList, GameOf, Mode, SalvoOutcome, ShotOutcome } from './games.ts';
import { AccountCalls } from './groups/account.ts';
import { ArenaCalls } from './groups/arenas.ts';
import { DataCalls } from './groups/data.ts';
import { FriendCalls } from './groups/friends.ts';
import { LeaderboardCalls } from './groups/leaderboards.ts';
import { Messages } from './groups/messages.ts';
import { PlayerCalls } from './groups/players.ts';
import { RuleSetCalls } from './groups/rule-sets.ts';
import { ServiceCalls } from './groups/service.ts';
import { type Attempt, withRetries } from './retry.ts';
import type { components } from './schema.ts';
import type { ClientOptions } from './transport.ts';
import type * as api from './types.ts';
import { runWatch, type WatchOptions } from './watch.ts';
import { watchedGame, watchedInbox } from './watched.ts';

type Schemas = components['schemas'];

/** A game, or its id. */
export type GameRef<M extends Mode = Mode> = string | { readonly id: string; readonly mode?: M };

type AnyRef = string | { readonly id: string };

/** `narrow` types each game by its mode and status. `flat` gives them all the one type of the API's schema. */
type Typing = 'narrow' | 'flat';
type Typed<T extends Typing, Narrow, Name extends keyof Schemas = 'Game'> = T extends 'flat' ? Schemas[Name] : Narrow;
/** A program that uses the flat types may pass anything with an id. */
type Ref<T extends Typing, M extends Mode = Mode> = T extends 'flat' ? AnyRef : GameRef<M>;

const idOf = (game: AnyRef): string => (typeof game === 'string' ? game : game.id);
const pathTo = (game: AnyRef) => ({ path: { id: idOf(game) } });
const keyed = <Header extends object>(game: AnyRef, options?: CallOptions, header?: Header) => ({
  ...pathTo(game),
  header: { ...keyHeader(options), ...header },
});

/**
 * The calls about games are the client's own methods. Every other feature is a group: a class in `groups/`, and one line
 * below. The two subclasses differ only in their types.
 */
export class GameClient<T extends Typing> extends BaseClient {
  private readonly evidenceStore = new EvidenceStore(this.settings.storage ?? memoryStorage(), () => this.playerId());
  private readonly feed = new Feed({
    WebSocket: ('WebSocket' in this.settings ? this.settings : (globalThis as Partial<ClientOptions>)).WebSocket,
    playerId: () => this.playerId(),
    fetchGame: async (id) =>
      (await this.tryOnce((signal) => this.http.GET('/v1/games/{id}', { params: { path: { id } }, signal }))).data,
    ticket: async () => {
      const { url, path, socketId } = (await this.tryOnce((signal) => this.http.POST('/v1/socket-tickets', { signal })))
        .data;
      return { url: path ? toSocketUrl(this.baseUrl, path) : url, socketId };
    },
  });

  readonly account = new AccountCalls(this.transport);
  readonly arenas = new ArenaCalls(this.transport);
  readonly data = new DataCalls(this.transport);
  readonly friends = new FriendCalls(this.transport);
  readonly leaderboards = new LeaderboardCalls(this.transport);
  readonly messages = new Messages(this.feed);
  readonly players = new PlayerCalls(this.transport);
  readonly ruleSets = new RuleSetCalls(this.transport);
  readonly service = new ServiceCalls(this.transport);

  createGame<M extends Mode>(body: api.NewGame & { mode: M }, options?: CallOptions): Promise<Typed<T, GameOf<M>>> {
    const params = { header: keyHeader(options) };
    return this.sendForNewGame(options, (signal) =>
      this.http.POST('/v1/games', { params, body: body as api.NewGame, signal }),
    );
  }

  /** Waits for a stranger, and gives the duel with them. It is `finished` if nobody came. */
  findOpponent(criteria: Wish = {}, options: FindOptions = {}): Promise<Typed<T, Duel>> {
    return findOpponent(this as GameClient<Typing> as GameClient<'narrow'>, criteria, options) as never;
  }

  /** Joins a duel, given its invite's code or the whole link. */
  join(invite: string, options?: CallOptions): Promise<Typed<T, Duel>> {
    const params = { header: keyHeader(options) };
    return this.sendForNewGame(options, (signal) =>
      this.http.POST('/v1/games/join', { params, body: { invite }, signal }),
    );
  }

  /** Shows an invite without accepting it, given its code or the whole link. It needs no token. */
  previewInvite(invite: string, options?: SignalOptions): Promise<api.InvitePreview> {
    // A gateway may turn an encoded slash back into one, and then no route would match.
    const code =
      String(invite)
        .split('/')
        .filter((part) => /\w/.test(part))
        .pop() ?? '-';
    return this.send(options, (signal) => this.http.GET('/v1/invites/{code}', { params: { path: { code } }, signal }));
  }

  /** Offers a duel to one player, who finds it in their inbox. To offer a rule set, pass `playerId` to `createGame`. */
  challenge(playerId: string, rules?: api.NewGame['rules'], options?: CallOptions): Promise<Typed<T, Duel>> {
    return this.createGame({ mode: 'duel', opponent: 'friend', playerId, rules }, options);
  }

  /** Accepts a challenge, or the offer of a rematch. `deleteGame` declines one. */
  accept(game: Ref<T>, options?: CallOptions): Promise<Typed<T, Duel>> {
    const params = keyed(game, options);
    return this.sendForGame(game, options, (signal) => this.http.POST('/v1/games/{id}/accept', { params, signal }));
  }

  game<M extends Mode = Mode>(game: Ref<T, M>, options?: SignalOptions): Promise<Typed<T, GameOf<M>>> {
    return this.sendForGame(game, options, (signal) =>
      this.http.GET('/v1/games/{id}', { params: pathTo(game), signal }),
    );
  }

  gamesPage<M extends Mode = Mode>(
    query: api.GameQuery & { mode?: M } = {},
    options?: SignalOptions,
  ): Promise<Typed<T, GameList<M>, 'GameList'>> {
    const params = { query: query as api.GameQuery };
    return this.send(options, (signal) => this.http.GET('/v1/games', { params, signal })) as never;
  }

  /** Every game of the caller's, newest first. */
  games<M extends Mode = Mode>(
    query: api.GameQuery & { mode?: M } = {},
    options?: SignalOptions,
  ): AsyncGenerator<Typed<T, GameOf<M>>, void> {
    return pages<unknown>((cursor) => this.gamesPage({ ...query, cursor }, options), query.cursor) as never;
  }

  /** The caller's unfinished duels and offers. Those that need the caller come first, soonest deadline first. */
  inbox(query: api.InboxQuery = {}, options?: SignalOptions): Promise<api.Inbox> {
    return this.send(options, (signal) => this.http.GET('/v1/inbox', { params: { query }, signal }));
  }

  placeShip<M extends Mode = Mode>(
    game: Ref<T, M>,
    ship: api.Ship,
    options?: CallOptions,
  ): Promise<Typed<T, GameOf<M>>> {
    const params = keyed(game, options);
    return this.sendForGame(game, options, (signal) =>
      this.http.POST('/v1/games/{id}/ships', { params, body: ship, signal }),
    );
  }

  placeFleet(game: Ref<T>, ships: readonly api.Ship[] | 'random', options?: CallOptions): Promise<Typed<T, Duel>> {
    const params = keyed(game, options);
    const body = ships === 'random' ? { random: true } : { ships: [...ships] };
    return this.sendForGame(game, options, (signal) => this.http.PUT('/v1/games/{id}/fleet', { params, body, signal }));
  }

  start<M extends Mode = Mode>(game: Ref<T, M>, options?: CallOptions): Promise<Typed<T, GameOf<M>>> {
    const params = keyed(game, options);
    return this.sendForGame(game, options, (signal) => this.http.POST('/v1/games/{id}/start', { params, signal }));
  }

  async fire<M extends Mode = Mode>(
    game: Ref<T, M>,
    { row, col }: api.Square,
    options?: ShotOptions,
  ): Promise<Typed<T, ShotOutcome<M>, 'ShotOutcome'>> {
    const outcome = await this.shoot(game, options, (params, signal) =>
      this.http.POST('/v1/games/{id}/shots', { params, body: { row, col }, signal }),
    );
    await this.recordAnswer(game, outcome.game, [{ row, col, result: outcome.result, ship: outcome.ship }]);
    return outcome as never;
  }

  async salvo(
    game: Ref<T>,
    squares: readonly api.Square[],
    options?: ShotOptions,
  ): Promise<Typed<T, SalvoOutcome, 'SalvoOutcome'>> {
    const body = { shots: squares.map(({ row, col }) => ({ row, col })) };
    const outcome = await this.shoot(game, options, (params, signal) =>
      this.http.POST('/v1/games/{id}/salvos', { params, body, signal }),
    );
    await this.recordAnswer(game, outcome.game, outcome.results);
    return outcome as never;
  }

  save<M extends Mode = Mode>(game: Ref<T, M>, label?: string, options?: CallOptions): Promise<Typed<T, GameOf<M>>> {
    const params = keyed(game, options);
    return this.sendForGame(game, options, (signal) =>
      this.http.POST('/v1/games/{id}/save', { params, body: { label }, signal }),
    );
  }

  unsave<M extends Mode = Mode>(game: Ref<T, M>, options?: CallOptions): Promise<Typed<T, GameOf<M>>> {
    const params = keyed(game, options);
    return this.sendForGame(game, options, (signal) => this.http.DELETE('/v1/games/{id}/save', { params, signal }));
  }

  score(game: Ref<T>, options?: SignalOptions): Promise<api.Score> {
    return this.send(options, (signal) => this.http.GET('/v1/games/{id}/score', { params: pathTo(game), signal }));
  }

  resign(game: Ref<T>, options?: ResignOptions): Promise<Typed<T, Duel>> {
    const params = keyed(game, options, { 'Abort-If-Deadline': options?.abortIfDeadline });
    return this.sendForGame(game, options, (signal) => this.http.POST('/v1/games/{id}/resign', { params, signal }));
  }

  rematch(game: Ref<T>, options?: CallOptions): Promise<Typed<T, Duel>> {
    const params = keyed(game, options);
    return this.sendForNewGame(options, (signal) => this.http.POST('/v1/games/{id}/rematch', { params, signal }));
  }

  async deleteGame(game: Ref<T>, options?: CallOptions): Promise<void> {
    const params = keyed(game, options);
    await this.send(options, (signal) => this.http.DELETE('/v1/games/{id}', { params, signal }));
    await this.forgetProof(game);
  }

  /** Whether the opponent in an unfinished duel is online. */
  presence(game: Ref<T>, options?: SignalOptions): Promise<api.Presence> {
    return this.send(options, (signal) => this.http.GET('/v1/games/{id}/presence', { params: pathTo(game), signal }));
  }

  /** The opponent gets it as the message `emote`. It is not retried, since a late or a double emote is worse than a lost one. */
  async emote(game: Ref<T>, emote: api.Emote, options?: SignalOptions): Promise<void> {
    await this.tryOnce(
      (signal) => this.http.POST('/v1/games/{id}/emotes', { params: pathTo(game), body: { emote }, signal }),
      options,
    );
  }

  /** Anyone with the code can watch, through `shared`. */
  share(game: Ref<T>, options?: SignalOptions): Promise<{ code: string }> {
    return this.send(options, (signal) => this.http.POST('/v1/games/{id}/share', { params: pathTo(game), signal }));
  }

  async unshare(game: Ref<T>, options?: SignalOptions): Promise<void> {
    await this.send(options, (signal) => this.http.DELETE('/v1/games/{id}/share', { params: pathTo(game), signal }));
  }

  /** Gets a game by the code that `share` gave. It needs no token. */
  shared(code: string, options?: SignalOptions): Promise<api.SharedGame> {
    return this.send(options, (signal) => this.http.GET('/v1/shared/{code}', { params: { path: { code } }, signal }));
  }

  /** Checks a finished game against the commitment and the answers that this client's `storage` kept during play. */
  async verify(game: api.FlatGame): Promise<Proof> {
    // Judging a bare id would report a sound game as a failed proof.
    if (typeof game === 'string')
      throw new TypeError('verify takes the finished game, not its id. Fetch it with game(id).');
    const evidence = await this.evidenceStore.read(game.id);
    const ofRematch = game.rematchId ? await this.evidenceStore.read(game.rematchId) : NO_EVIDENCE;
    return prove(game, withoutMisfiledRematch(evidence, game, ofRematch));
  }

  /** Frees the game's place in `storage`, which is about 1 KB. */
  async forgetProof(game: Ref<T>): Promise<void> {
    await this.evidenceStore.forget(idOf(game));
  }

  /** Yields the game as it is, and then each newer version, until you leave the loop or abort. It outlasts lost connections. */
  follow<M extends Mode = Mode>(
    game: Ref<T, M>,
    options: WatchOptions = {},
  ): AsyncGenerator<Typed<T, GameOf<M>>, void> {
    return this.watchFrom(idOf(game), undefined, options) as never;
  }

  /** As `follow`, but only versions newer than the one given. */
  watch<M extends Mode>(
    game: api.FlatGame & { mode: M },
    options: WatchOptions = {},
  ): AsyncGenerator<Typed<T, GameOf<M>>, void> {
    return this.watchFrom(game.id, game, options) as never;
  }

  /** Yields the whole inbox as it is, and then whenever it changes. */
  watchInbox(options: WatchOptions = {}): AsyncGenerator<api.InboxItem[], void> {
    const page = async (cursor?: string) =>
      (await this.tryOnce((signal) => this.http.GET('/v1/inbox', { params: { query: { cursor } }, signal }), options))
        .data;
    const inbox = watchedInbox(() => collect(pages(page)));
    return runWatch({ feed: this.feed, now: () => this.now() }, inbox, options);
  }

  private async *watchFrom(id: string, known: api.FlatGame | undefined, options: WatchOptions) {
    let etag: string | undefined;
    const subject = watchedGame(id, known, async () => {
      const params = { path: { id }, header: { 'If-None-Match': etag } };
      const { data, response } = await this.tryOnce(
        (signal) => this.http.GET('/v1/games/{id}', { params, signal }),
        options,
      );
      etag = response.headers.get('etag') ?? etag;
      if (data) this.feed.knownDuels.remember(data);
      return data;
    });
    for await (const game of runWatch({ feed: this.feed, now: () => this.now() }, subject, options)) {
      await this.evidenceStore.change(id, (evidence) => withGame(evidence, game, []));
      yield game;
    }
  }

  /** Makes a request without retries, because a watch has its own schedule for trying again. */
  private tryOnce<Answer>(attempt: Attempt<Answer>, options?: SignalOptions) {
    return withRetries(attempt, { ...this.settings, retries: 0, signal: options?.signal });
  }

  private playerId(): string {
    return this.token?.split('.')[0] ?? '';
  }

  /**
   * Sends a shot or a salvo. The watches get the game from the answer, so `Skip-Socket` asks the server not to push it
   * too.
   */
  private async shoot<Outcome>(
    game: AnyRef,
    options: ShotOptions | undefined,
    attempt: (params: ReturnType<typeof keyed>, signal: AbortSignal) => ReturnType<Attempt<Outcome>>,
  ): Promise<Outcome> {
    await this.evidenceStore.change(idOf(game), withShotSent);
    const params = keyed(game, options, { 'Shots-Before': options?.shotsBefore, 'Skip-Socket': this.feed.socketId });
    try {
      return await this.send(options, (signal) => attempt(params, signal));
    } catch (error) {
      // The shot may have landed even so. Its push was skipped, so the watches must fetch the game to find out.
      if (isError(error) && (error.retryable || error.code === 'cancelled')) this.feed.reportGap();
      throw error;
    }
  }

  /**
   * Stores an answer as evidence, and hands the game to the watches. The evidence goes under the id that the caller
   * asked for. Otherwise a server could hide a false answer by giving the game another id.
   */
  private async recordAnswer(asked: AnyRef, game: api.FlatGame, results: Schemas['Shot'][] = []): Promise<void> {
    await this.evidenceStore.change(idOf(asked), (evidence) => withGame(evidence, game, results));
    this.feed.publish(game);
  }

  /** The compiler cannot check that a flat game is of its narrow type. test/long/sdk-types.test.ts does, on real answers. */
  private async sendForGame<Narrow>(
    asked: AnyRef,
    options: SignalOptions | undefined,
    attempt: Attempt<api.FlatGame>,
  ): Promise<Narrow> {
    const game = await this.send(options, attempt);
    await this.recordAnswer(asked, game);
    return game as Narrow;
  }

  /** For a call that answers with a game whose id the caller did not give. The answer is kept under its own id. */
  private async sendForNewGame<Narrow>(
    options: SignalOptions | undefined,
    attempt: Attempt<api.FlatGame>,
  ): Promise<Narrow> {
    const game = await this.send(options, attempt);
    await this.evidenceStore.change(game.id, (evidence) => withGame(withoutExpiredGame(evidence, game), game, []));
    this.feed.publish(game);
    return game as Narrow;
  }
}

/** The API, with retries that never repeat a move. Every failure of a call is a `BattleshipError`. */
export class BattleshipClient extends GameClient<'narrow'> {}
