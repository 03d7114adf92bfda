import type { LocalServer } from '../../../local/server.ts';

/** The first release has no follower. */
type AnyServer = Pick<LocalServer, 'url' | 'sweep'> & Partial<Pick<LocalServer, 'follow'>>;

/**
 * This checkout's local server caps its requests in flight, and Lambda does not. So a crowd is spread over several
 * servers.
 */
const CALLERS_A_SERVER = 100;

export const serversFor = (callers: number): number => Math.ceil(callers / CALLERS_A_SERVER);

/** Servers on the same tables, which act as one. */
export interface Cluster extends Omit<AnyServer, 'url'> {
  /** Returns each server's URL in turn. */
  nextUrl(): string;
}

export function clusterOf(servers: readonly AnyServer[]): Cluster {
  const first = servers[0]!;
  let turn = 0;
  let following = Promise.resolve();
  // Each server has a stream of its own writes. They are followed one at a time, as one shard of a real stream is.
  function follow(): Promise<void> {
    following = following.then(async () => {
      for (const server of servers) await server.follow?.();
    });
    return following;
  }
  return { nextUrl: () => servers[turn++ % servers.length]!.url, sweep: first.sweep, follow: first.follow && follow };
}
