import { pages, type SignalOptions } from '../calls.ts';
import { unless } from '../error.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

const BOARD = { board: 'ten-shot' };

/**
 * An empty list of players would drop out of the URL, which would ask for the global board. One empty id keeps the
 * filter.
 */
export const withPlayers = <Query extends api.LadderQuery>(query: Query): Query =>
  query.players?.length === 0 ? { ...query, players: [''] } : query;

/** `client.leaderboards`: the ten-shot leaderboards and the ladder of ratings. Only `friends: true` needs a token. */
export class LeaderboardCalls {
  constructor(private readonly transport: Transport) {}

  leaderboardPage(query: api.BoardQuery = {}, options?: SignalOptions): Promise<api.Leaderboard> {
    const params = { path: BOARD, query: withPlayers(query) };
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/leaderboards/{board}', { params, signal }),
    );
  }

  /** Every entry of a board, from the top. */
  leaderboard(query: api.BoardQuery = {}, options?: SignalOptions): AsyncGenerator<api.Entry, void> {
    return pages((cursor) => this.leaderboardPage({ ...query, cursor }, options), query.cursor);
  }

  /** Throws `not-found` when the player has no entry on the board. */
  standing(playerId: string, query: api.StandingQuery = {}, options?: SignalOptions): Promise<api.Standing> {
    const params = { path: { ...BOARD, id: playerId }, query };
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/leaderboards/{board}/players/{id}', { params, signal }),
    );
  }

  /** As `standing`, but undefined when the player has no entry. */
  findStanding(
    playerId: string,
    query?: api.StandingQuery,
    options?: SignalOptions,
  ): Promise<api.Standing | undefined> {
    return this.standing(playerId, query, options).catch(unless('not-found'));
  }

  ladderPage(query: api.LadderQuery = {}, options?: SignalOptions): Promise<api.Ladder> {
    const params = { query: withPlayers(query) };
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/ladder', { params, signal }));
  }

  /** Every entry of the ladder, from the top. */
  ladder(query: api.LadderQuery = {}, options?: SignalOptions): AsyncGenerator<api.LadderEntry, void> {
    // The current season may end between two pages, so the later pages name the season that the first was of.
    let { season } = query;
    return pages(async (cursor) => {
      const page = await this.ladderPage({ ...query, season, cursor }, options);
      season = page.season;
      return page;
    }, query.cursor);
  }

  /** Pass a season's `id`, or `current`, as `season` to the ladder's calls. */
  seasons(options?: SignalOptions): Promise<api.SeasonList> {
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/seasons', { signal }));
  }

  /** Throws `not-found` when the player is not on the ladder. */
  ladderStanding(
    playerId: string,
    query: api.LadderStandingQuery = {},
    options?: SignalOptions,
  ): Promise<api.LadderStanding> {
    const params = { path: { id: playerId }, query };
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/ladder/players/{id}', { params, signal }),
    );
  }

  /** As `ladderStanding`, but undefined when the player is not on the ladder. */
  findLadderStanding(
    playerId: string,
    query?: api.LadderStandingQuery,
    options?: SignalOptions,
  ): Promise<api.LadderStanding | undefined> {
    return this.ladderStanding(playerId, query, options).catch(unless('not-found'));
  }
}
