import type { BattleshipClient, ClientOptions } from '../../../clients/sdk/index.ts';
import { sleep } from '../../support/virtual-clock.ts';
import type { Cluster } from './cluster.ts';
import type { Network } from './network.ts';
import type { Link } from './store.ts';

export interface Player {
  readonly id: string;
  readonly token: string;
}

/** How long the stream gathers records before it hands them over. */
const BATCHING_MS = 100;

/** A running backend, and what can be seen of it from outside. */
export class Backend {
  /** Answers with a 5xx status, whether or not the SDK then tried again. */
  serverErrors = 0;

  constructor(
    readonly server: Cluster,
    readonly link: Link,
    /** The messages that it has logged as ERROR. */
    readonly errorLogs: readonly string[],
    private readonly network: Network,
    private readonly Client: typeof BattleshipClient,
  ) {}

  async #fetch(request: Request): Promise<Response> {
    const response = await this.network.fetch(request);
    if (response.status >= 500) this.serverErrors++;
    return response;
  }

  /** This side's own SDK. */
  client(player?: Player, options?: Pick<ClientOptions, 'retries' | 'revision'>): BattleshipClient {
    const fetch = (request: Request) => this.#fetch(request);
    return new this.Client({ url: this.server.nextUrl(), token: player?.token, fetch, ...options });
  }

  /** One try, without the SDK. */
  get(path: string, player?: Player): Promise<Response> {
    const headers = player && { authorization: `Bearer ${player.token}` };
    return this.#fetch(new Request(this.server.nextUrl() + path, { headers }));
  }

  /** Runs the follower, if there is one, until the process ends. */
  async keepFollowing(): Promise<void> {
    while (this.server.follow) {
      await sleep(BATCHING_MS);
      await this.server.follow();
    }
  }
}
