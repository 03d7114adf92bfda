// What a client sends and is sent, counted from outside the SDK.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { BattleshipClient } from '../../clients/sdk/index.ts';
import type { Sdk } from './rig.ts';

/** Long enough for a push to cross the loopback interface, and for the SDK to act on an answer. */
const QUIET_MS = 5;

export const FETCH = 'GET /v1/games/{id}';

export class Traffic {
  /** The milliseconds of each round trip, by route. */
  readonly requests = new Map<string, number[]>();
  sockets = 0;
  /** The `type` of each WebSocket message, in either direction. */
  readonly messages: string[] = [];
  /** How many pushes the Skip-Socket header saved. */
  skipped = 0;
  /** The requests and sockets that are waiting for the server's answer. */
  readonly pending = new Set<Request | WebSocket>();

  /** Resolves once nothing has been pending at two checks in a row. */
  readonly untilIdle = async (): Promise<void> => {
    for (let idleChecks = 0; idleChecks < 2; idleChecks = this.pending.size > 0 ? 0 : idleChecks + 1)
      await sleep(QUIET_MS);
  };

  callsTo(route: string): number {
    return this.requests.get(route)?.length ?? 0;
  }

  messagesOf(type: string): number {
    return this.messages.filter((each) => each === type).length;
  }
}

const routeOf = ({ method, url }: Request): string =>
  `${method} ${new URL(url).pathname.replace(/(?<=\/games\/)[^/]+/, '{id}')}`;

/** A signed-up client that adds to `traffic`. */
export async function countingClient({ Client, clock }: Sdk, url: string, traffic: Traffic): Promise<BattleshipClient> {
  const typeOf = (data: unknown): string => JSON.parse(String(data)).type;
  class CountedSocket extends WebSocket {
    constructor(address: string) {
      super(address);
      traffic.sockets++;
      traffic.pending.add(this);
      this.on('close', () => traffic.pending.delete(this));
      this.on('message', (data) => {
        traffic.messages.push(typeOf(data));
        if (!['game', 'patch'].includes(typeOf(data))) traffic.pending.delete(this);
      });
    }

    override send(data: string): void {
      traffic.messages.push(typeOf(data));
      traffic.pending.add(this);
      super.send(data);
    }
  }
  async function send(request: Request): Promise<Response> {
    if (request.headers.has('skip-socket')) traffic.skipped++;
    traffic.pending.add(request);
    const start = performance.now();
    const response = await fetch(request).finally(() => traffic.pending.delete(request));
    const ms = performance.now() - start;
    // The SDK retries a failure, and without this warning the bill would silently count both tries.
    if (response.status >= 400) console.error(`${routeOf(request)} answered ${response.status}.`);
    traffic.requests.set(routeOf(request), [...(traffic.requests.get(routeOf(request)) ?? []), ms]);
    // The SDK learns the server's time from this header, which Node writes from the real clock.
    const headers = new Headers(response.headers);
    headers.set('date', new Date(clock.now()).toUTCString());
    return new Response(response.body, { status: response.status, headers });
  }
  const client = new Client({ url, fetch: send, WebSocket: CountedSocket, revision: 2 });
  await client.signUp('Ada');
  return client;
}
