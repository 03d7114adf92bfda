import { pages, type SignalOptions } from '../calls.ts';
import { unless } from '../error.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';
import { withPlayers } from './leaderboards.ts';

/** `client.arenas`: timed tournaments. To play in one, pass its id as `arenaId` to `findOpponent`. */
export class ArenaCalls {
  constructor(private readonly transport: Transport) {}

  /** Those that are open now come first. */
  list(options?: SignalOptions): Promise<api.ArenaList> {
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/arenas', { signal }));
  }

  get(id: string, options?: SignalOptions): Promise<api.Arena> {
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/arenas/{id}', { params: { path: { id } }, signal }),
    );
  }

  standingsPage(id: string, query: api.ArenaStandingsQuery = {}, options?: SignalOptions): Promise<api.ArenaStandings> {
    const params = { path: { id }, query: withPlayers(query) };
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/arenas/{id}/standings', { params, signal }),
    );
  }

  /** Every entry, from the top. */
  standings(
    id: string,
    query: api.ArenaStandingsQuery = {},
    options?: SignalOptions,
  ): AsyncGenerator<api.ArenaEntry, void> {
    return pages((cursor) => this.standingsPage(id, { ...query, cursor }, options), query.cursor);
  }

  /** Undefined until the player has won or lost a game there. */
  findStanding(
    id: string,
    playerId: string,
    query: api.ArenaStandingQuery = {},
    options?: SignalOptions,
  ): Promise<api.ArenaStanding | undefined> {
    const params = { path: { id, playerId }, query };
    return this.transport
      .send(options, (signal) =>
        this.transport.http.GET('/v1/arenas/{id}/standings/players/{playerId}', { params, signal }),
      )
      .catch(unless('not-found'));
  }
}
