import { type CallOptions, keyHeader, pages, type SignalOptions } from '../calls.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

/** `client.players`: looking up, blocking and reporting players. Profiles and ratings need no token. */
export class PlayerCalls {
  constructor(private readonly transport: Transport) {}

  profile(playerId: string, options?: SignalOptions): Promise<api.Profile> {
    const params = { path: { id: playerId } };
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/players/{id}', { params, signal }));
  }

  ratingsPage(playerId: string, query: api.RatingsQuery = {}, options?: SignalOptions): Promise<api.RatedGameList> {
    const params = { path: { id: playerId }, query };
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/players/{id}/ratings', { params, signal }),
    );
  }

  /** A player's rating after each of their rated games, newest first. */
  ratings(
    playerId: string,
    query: api.RatingsQuery = {},
    options?: SignalOptions,
  ): AsyncGenerator<api.RatedGame, void> {
    return pages((cursor) => this.ratingsPage(playerId, { ...query, cursor }, options), query.cursor);
  }

  async block(id: string, options?: SignalOptions): Promise<void> {
    await this.transport.send(options, (signal) =>
      this.transport.http.PUT('/v1/players/me/blocks/{id}', { params: { path: { id } }, signal }),
    );
  }

  async unblock(id: string, options?: SignalOptions): Promise<void> {
    await this.transport.send(options, (signal) =>
      this.transport.http.DELETE('/v1/players/me/blocks/{id}', { params: { path: { id } }, signal }),
    );
  }

  blocks(options?: SignalOptions): AsyncGenerator<api.Block, void> {
    return pages((cursor) => {
      const params = { query: { cursor, limit: 100 } };
      return this.transport.send(options, (signal) =>
        this.transport.http.GET('/v1/players/me/blocks', { params, signal }),
      );
    });
  }

  report(body: api.NewReport, options?: CallOptions): Promise<api.Report> {
    const params = { header: keyHeader(options) };
    return this.transport.send(options, (signal) => this.transport.http.POST('/v1/reports', { params, body, signal }));
  }
}
