import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerOptions } from 'node:http';
import type { Socket } from 'node:net';
import { RequestQueues } from './request-queues.ts';

export function* headersOf({ rawHeaders }: IncomingMessage): Generator<[string, string]> {
  for (let at = 0; at < rawHeaders.length; at += 2) yield [rawHeaders[at]!, rawHeaders[at + 1]!];
}

/** The request's line and headers as they were sent, except for `Upgrade`. */
function headWithoutUpgrade(request: IncomingMessage): Buffer {
  const headers = [...headersOf(request)].filter(([name]) => name.toLowerCase() !== 'upgrade');
  const lines = headers.map(([name, value]) => `${name}:${value}\r\n`).join('');
  return Buffer.from(`${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines}\r\n`, 'latin1');
}

/**
 * An HTTP server that works on one request at a time for each connection. It emits `websocket` in place of `upgrade`, with
 * a paused socket. It ignores an offer of any other protocol, such as the `h2c` of curl and Java.
 */
export function createHttpServer(options: ServerOptions, answer: RequestListener): Server {
  const server = createServer(options);
  const queues = new RequestQueues();
  server.on('connection', (socket) => queues.open(socket));
  // Node's own method leaves out the connections that have asked for an upgrade.
  server.closeAllConnections = () => queues.closeAll();

  server.on('request', (request, response) =>
    queues.add(request.socket, (done) => answer(request, response.once('close', done))),
  );
  server.on('upgrade', (request, socket: Socket, rest) => {
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    // Node has stopped parsing this connection. To decline the offer, hand the connection back as a new one, whose first
    // request has no `Upgrade` header.
    socket.pause().unshift(isWebSocket ? rest : Buffer.concat([headWithoutUpgrade(request), rest]));
    queues.add(socket, (done) => {
      done();
      socket.setTimeout(0);
      if (isWebSocket) server.emit('websocket', request, socket.pause());
      else server.emit('connection', socket.resume());
    });
  });
  return server;
}
