import { type SignalOptions, sleep } from '../calls.ts';
import { cancelled, isError } from '../error.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

/** A player has at least 30 s for a move after maintenance, and this leaves them most of it. */
const POLL_MS = 5_000;

/** `client.service`: maintenance, and the oldest apps that are served. It needs no token, and serves an app of any age. */
export class ServiceCalls {
  constructor(private readonly transport: Transport) {}

  get(options?: SignalOptions): Promise<api.Service> {
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/service', { signal }));
  }

  /** Resolves once there is no maintenance. It goes on waiting while the server is out of reach. */
  async waitUntilOpen({ signal, pollMs = POLL_MS }: SignalOptions & { pollMs?: number } = {}): Promise<void> {
    do {
      try {
        if (!(await this.get({ signal })).maintenance) return;
      } catch (error) {
        if (!isError(error) || !error.retryable) throw error;
      }
    } while (await sleep(pollMs, signal));
    throw cancelled();
  }
}
