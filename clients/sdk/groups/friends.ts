import { pages, type SignalOptions } from '../calls.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

/** `client.friends`: the caller's friends and friend requests. Subscribe to the message `friends` to hear of a change. */
export class FriendCalls {
  constructor(private readonly transport: Transport) {}

  page(query: api.FriendQuery = {}, options?: SignalOptions): Promise<api.FriendList> {
    return this.transport.send(options, (signal) =>
      this.transport.http.GET('/v1/players/me/friends', { params: { query }, signal }),
    );
  }

  /** Every friend and sent request, and then every received request. */
  list(options?: SignalOptions): AsyncGenerator<api.Friend, void> {
    return pages((cursor) => this.page({ cursor, limit: 100 }, options));
  }

  /** Asks a player to be a friend, or accepts their request. */
  async add(id: string, options?: SignalOptions): Promise<void> {
    await this.transport.send(options, (signal) =>
      this.transport.http.PUT('/v1/players/me/friends/{id}', { params: { path: { id } }, signal }),
    );
  }

  /** Withdraws or declines a request, or ends a friendship. */
  async remove(id: string, options?: SignalOptions): Promise<void> {
    await this.transport.send(options, (signal) =>
      this.transport.http.DELETE('/v1/players/me/friends/{id}', { params: { path: { id } }, signal }),
    );
  }
}
