import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

const causes = (flag: string): Record<string, string> => ({
  EADDRINUSE: `the port is in use. Stop the program that has it, or pass ${flag}`,
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'the host name is unknown',
});

/** Resolves to the server's URL. `flag` is the option that chooses this port. */
export async function listen(server: Server, port = 0, host = LOOPBACK, flag = '--port'): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot listen on ${host}:${port}: ${causes(flag)[error.code ?? ''] ?? error.message}.`);
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Lets requests in flight finish, but does not wait for a client that has stalled. */
export async function stopListening(server: Server, graceMs = 3_000): Promise<void> {
  const closeIdle = setInterval(() => server.closeIdleConnections(), 10);
  const closeAll = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}
