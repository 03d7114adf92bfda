import { AccountClient, type ClientOptions } from './account-client.ts';
import { type CallOptions, keyHeader, pages } from './calls.ts';
import { type FindOptions, findOpponent, type Wish } from './find-opponent.ts';
import { type Attempt, withRetries } from './retry.ts';
import type * as api from './types.ts';
import { type Watch, type WatchOptions, watchGame } from './watch.ts';

/** A game, or its id. */
export type GameRef = string | { readonly id: string };

const idOf = (game: GameRef): string => (typeof game === 'string' ? game : game.id);

const keyed = (game: GameRef, options?: CallOptions) => ({ path: { id: idOf(game) }, header: keyHeader(options) });
/** An empty list would drop out of the URL, and ask for the global board. */
const withFriends = <Query extends api.LadderQuery>(query: Query): Query =>
  query.players?.length === 0 ? { ...query, players: [''] } : query;
const BOARD = { board: 'ten-shot' };

/** The API, with retries that never repeat a move. Every failure is a `BattleshipError`. */
export class BattleshipClient extends AccountClient {
  private readonly watches = new Map<string, Watch>();

  createGame(body: api.NewGame, options?: CallOptions): Promise<api.Game> {
    const params = { header: keyHeader(options) };
    return this.send((signal) => this.http.POST('/v1/games', { params, body, signal }));
  }

  /** Waits for a stranger, and gives the duel with them. It is `finished` if nobody came. */
  findOpponent(wish: Wish = {}, options: FindOptions = {}): Promise<api.Game> {
    return findOpponent(this, wish, options);
  }

  join(invite: string, options?: CallOptions): Promise<api.Game> {
    const params = { header: keyHeader(options) };
    return this.send((signal) => this.http.POST('/v1/games/join', { params, body: { invite }, signal }));
  }

  /** Offers a duel to one player, who finds it in their inbox. */
  challenge(playerId: string, rules?: api.NewGame['rules'], options?: CallOptions): Promise<api.Game> {
    return this.createGame({ mode: 'duel', opponent: 'friend', playerId, rules }, options);
  }

  /** Takes a challenge, or the offer of a rematch. `deleteGame` declines one. */
  accept(game: GameRef, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/accept', { params, signal }));
  }

  /** It needs no token. */
  previewInvite(code: string): Promise<api.InvitePreview> {
    return this.send((signal) => this.http.GET('/v1/invites/{code}', { params: { path: { code } }, signal }));
  }

  /** Anyone with the code can watch, through `shared`. */
  share(game: GameRef): Promise<{ code: string }> {
    const params = { path: { id: idOf(game) } };
    return this.send((signal) => this.http.POST('/v1/games/{id}/share', { params, signal }));
  }

  async unshare(game: GameRef): Promise<void> {
    const params = { path: { id: idOf(game) } };
    await this.send((signal) => this.http.DELETE('/v1/games/{id}/share', { params, signal }));
  }

  /** It needs no token. */
  shared(code: string): Promise<api.SharedGame> {
    return this.send((signal) => this.http.GET('/v1/shared/{code}', { params: { path: { code } }, signal }));
  }

  game(game: GameRef): Promise<api.Game> {
    return this.send((signal) => this.http.GET('/v1/games/{id}', { params: { path: { id: idOf(game) } }, signal }));
  }

  gamesPage(query: api.GameQuery = {}): Promise<api.GameList> {
    return this.send((signal) => this.http.GET('/v1/games', { params: { query }, signal }));
  }

  /** Every game of the caller's, newest first. */
  games(query: api.GameQuery = {}): AsyncGenerator<api.Game, void> {
    return pages((cursor) => this.gamesPage({ ...query, cursor }), query.cursor);
  }

  /** The caller's unfinished duels and offers. Those that need the caller come first, soonest deadline first. */
  inbox(query: api.InboxQuery = {}): Promise<api.Inbox> {
    return this.send((signal) => this.http.GET('/v1/inbox', { params: { query }, signal }));
  }

  placeShip(game: GameRef, body: api.Ship, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/ships', { params, body, signal }));
  }

  placeFleet(game: GameRef, ships: readonly api.Ship[] | 'random', options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    const body = ships === 'random' ? { random: true } : { ships: [...ships] };
    return this.send((signal) => this.http.PUT('/v1/games/{id}/fleet', { params, body, signal }));
  }

  start(game: GameRef, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/start', { params, signal }));
  }

  fire(game: GameRef, { row, col }: api.Square, options?: CallOptions): Promise<api.ShotOutcome> {
    return this.shoot(game, options, (params, signal) =>
      this.http.POST('/v1/games/{id}/shots', { params, body: { row, col }, signal }),
    );
  }

  salvo(game: GameRef, squares: readonly api.Square[], options?: CallOptions): Promise<api.SalvoOutcome> {
    const body = { shots: squares.map(({ row, col }) => ({ row, col })) };
    return this.shoot(game, options, (params, signal) =>
      this.http.POST('/v1/games/{id}/salvos', { params, body, signal }),
    );
  }

  save(game: GameRef, label?: string, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/save', { params, body: { label }, signal }));
  }

  unsave(game: GameRef, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.DELETE('/v1/games/{id}/save', { params, signal }));
  }

  score(game: GameRef): Promise<api.Score> {
    return this.send((signal) =>
      this.http.GET('/v1/games/{id}/score', { params: { path: { id: idOf(game) } }, signal }),
    );
  }

  resign(game: GameRef, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/resign', { params, signal }));
  }

  rematch(game: GameRef, options?: CallOptions): Promise<api.Game> {
    const params = keyed(game, options);
    return this.send((signal) => this.http.POST('/v1/games/{id}/rematch', { params, signal }));
  }

  async deleteGame(game: GameRef, options?: CallOptions): Promise<void> {
    const params = keyed(game, options);
    await this.send((signal) => this.http.DELETE('/v1/games/{id}', { params, signal }));
  }

  leaderboardPage(query: api.BoardQuery = {}): Promise<api.Leaderboard> {
    const params = { path: BOARD, query: withFriends(query) };
    return this.send((signal) => this.http.GET('/v1/leaderboards/{board}', { params, signal }));
  }

  /** Every entry of a board, from the top. */
  leaderboard(query: api.BoardQuery = {}): AsyncGenerator<api.Entry, void> {
    return pages((cursor) => this.leaderboardPage({ ...query, cursor }), query.cursor);
  }

  /** Throws `not-found` when the player has no entry on the board. */
  standing(playerId: string, query: api.StandingQuery = {}): Promise<api.Standing> {
    const params = { path: { ...BOARD, id: playerId }, query };
    return this.send((signal) => this.http.GET('/v1/leaderboards/{board}/players/{id}', { params, signal }));
  }

  ladderPage(query: api.LadderQuery = {}): Promise<api.Ladder> {
    return this.send((signal) => this.http.GET('/v1/ladder', { params: { query: withFriends(query) }, signal }));
  }

  /** Every entry of the ladder, from the top. */
  ladder(query: api.LadderQuery = {}): AsyncGenerator<api.LadderEntry, void> {
    return pages((cursor) => this.ladderPage({ ...query, cursor }), query.cursor);
  }

  /** Throws `not-found` when the player is not on the ladder. */
  ladderStanding(playerId: string, query: api.LadderStandingQuery = {}): Promise<api.LadderStanding> {
    const params = { path: { id: playerId }, query };
    return this.send((signal) => this.http.GET('/v1/ladder/players/{id}', { params, signal }));
  }

  profile(playerId: string): Promise<api.Profile> {
    return this.send((signal) => this.http.GET('/v1/players/{id}', { params: { path: { id: playerId } }, signal }));
  }

  ratingsPage(playerId: string, query: api.RatingsQuery = {}): Promise<api.RatedGameList> {
    const params = { path: { id: playerId }, query };
    return this.send((signal) => this.http.GET('/v1/players/{id}/ratings', { params, signal }));
  }

  /** A player's rating after each of their rated games, newest first. */
  ratings(playerId: string, query: api.RatingsQuery = {}): AsyncGenerator<api.RatedGame, void> {
    return pages((cursor) => this.ratingsPage(playerId, { ...query, cursor }), query.cursor);
  }

  /** Yields each newer version of the game, until you break out of the loop or abort. It outlasts lost connections. */
  watch(game: api.Game, options: WatchOptions = {}): AsyncGenerator<api.Game, void> {
    // The watch has its own schedule for trying again.
    const once = { ...this.options, retries: 0 };
    let etag: string | undefined;
    const source = {
      WebSocket:
        'WebSocket' in this.options ? this.options.WebSocket : (globalThis as Partial<ClientOptions>).WebSocket,
      watches: this.watches,
      ticket: async () => (await withRetries((signal) => this.http.POST('/v1/socket-tickets', { signal }), once)).data,
      fetchGame: async () => {
        const params = { path: { id: game.id }, header: { 'If-None-Match': etag } };
        const { data, response } = await withRetries(
          (signal) => this.http.GET('/v1/games/{id}', { params, signal }),
          once,
        );
        etag = response.headers.get('etag') ?? etag;
        return data;
      },
    };
    return watchGame(source, game, options);
  }

  private async shoot<T extends { game: api.Game }>(
    game: GameRef,
    options: CallOptions | undefined,
    attempt: (params: ReturnType<typeof keyed>, signal: AbortSignal) => ReturnType<Attempt<T>>,
  ): Promise<T> {
    const { path, header } = keyed(game, options);
    const watch = this.watches.get(path.id);
    const params = { path, header: { ...header, 'Skip-Socket': watch?.socketId } };
    const outcome = await this.send((signal) => attempt(params, signal));
    watch?.offer(outcome.game);
    return outcome;
  }
}
