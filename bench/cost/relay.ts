import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { LOOPBACK } from '../../local/listen.ts';

export type ByteKind = 'headerBytes' | 'bodyBytes' | 'frameBytes';

const END_OF_HEADERS = '\r\n\r\n';

/** A TCP relay in front of a local server. It reports the bytes that go to clients: HTTP headers, HTTP bodies and WebSocket frames. */
export async function startRelay(target: string, onSent: (kind: ByteKind, bytes: number) => void) {
  const clients = new Set<Socket>();
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: LOOPBACK, port: Number(new URL(target).port), noDelay: true });
    let kind: ByteKind = 'headerBytes';
    let headers = '';
    // A client sends its next request only after it has the whole answer, so the server's next bytes are headers again.
    client.on('data', () => {
      if (kind === 'bodyBytes') [kind, headers] = ['headerBytes', ''];
    });
    server.on('data', (chunk) => {
      if (kind !== 'headerBytes') return onSent(kind, chunk.length);
      headers += chunk.toString('latin1');
      const end = headers.indexOf(END_OF_HEADERS);
      if (end < 0) return;
      const headerBytes = end + END_OF_HEADERS.length;
      kind = headers.startsWith('HTTP/1.1 101') ? 'frameBytes' : 'bodyBytes';
      onSent('headerBytes', headerBytes);
      onSent(kind, headers.length - headerBytes);
    });
    clients.add(client);
    pipeline(client, server, client, () => clients.delete(client));
  });
  await once(relay.listen(0, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(relay.address() as AddressInfo).port}`,
    close(): void {
      relay.close();
      for (const client of clients) client.destroy();
    },
  };
}
