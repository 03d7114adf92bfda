// The package's `./testing` export.
import type { Admin } from '../functions/admin/index.ts';
import { toolsOn } from '../functions/admin/tools.ts';
import type { BattleshipEvent } from '../functions/contract/events.ts';
import { startServer } from './server.ts';
import { checkAdvance, type TestServerOptions, toServerOptions } from './testing-options.ts';

export type { TestServerOptions };

export interface TestServer {
  /** Such as `http://127.0.0.1:49152`. It serves the API, the sockets and the web game. */
  readonly url: string;
  /** The origin of the server API, whose routes are under `/admin/v1`. */
  readonly staffUrl: string;
  /** A bearer token for the server API, with the role `admin`. */
  readonly staffKey: string;
  /** The operations of `createAdmin()`, on this server's data. */
  readonly admin: Admin;
  /** All events so far, oldest first. The events of a call are here by the time that the call is answered. */
  readonly events: BattleshipEvent[];
  /** The time on the server's clock. */
  now(): Date;
  /** Moves the clock forward, and resolves once the work that has fallen due is done, such as ending overdue duels. */
  advance(ms: number): Promise<void>;
  /** Stops the server and drops its data. A second call does nothing more. */
  close(): Promise<void>;
}

/** Starts the real handlers in this process, with their data in memory, on a free port. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const events: BattleshipEvent[] = [];
  const server = await startServer({ ...toServerOptions(options, (event) => events.push(event)), testClock: true });
  // `admin` learns of the rule sets, seasons and arenas from a sweep, and the server's own first sweep may not have ended yet.
  await server.sweep();
  let closing: Promise<void> | undefined;

  const whileOpen = <Args extends unknown[], Result>(work: (...args: Args) => Promise<Result> | Result) =>
    server.track(async (...args: Args) => {
      if (closing) throw new Error('The test server is closed.');
      const result = await work(...args);
      await server.follow();
      return result;
    });
  const tools = Object.entries(toolsOn(server.services)).map(([name, tool]) => [
    name,
    whileOpen<never[], unknown>(tool),
  ]);

  return {
    url: server.url,
    staffUrl: server.staffUrl,
    staffKey: server.staffKey,
    // The admin shares the server's connections, so closing the admin must leave them open.
    admin: { ...Object.fromEntries(tools), close() {} },
    events,
    now: () => new Date(server.services.now()),
    advance: whileOpen((ms: number) => server.advance?.(checkAdvance(ms))),
    close: () => (closing ??= server.close()),
  };
}
