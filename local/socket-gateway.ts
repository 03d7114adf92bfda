import { randomBytes, randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import type { SocketEvent, SocketHandler } from '../functions/live/socket-handler.ts';
import { splitTarget } from './http-event.ts';
import { listen, stopListening } from './listen.ts';

export const SOCKET_PATH = '/live';
const MAX_FRAME_BYTES = 32 * 1024;
const UNSUPPORTED_DATA = 1003;

/** Stands in for the WebSocket API: the clients' sockets in front, and the `@connections` API on a private port behind. */
export class LocalSocketGateway {
  readonly #upgrader = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  readonly #connections = new Map<string, WebSocket>();
  readonly #running = new Set<Promise<unknown>>();

  readonly #management = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const message = await text(request).catch(() => '');
    const socket = this.#connections.get(decodeURIComponent(request.url?.split('/').at(-1) ?? ''));
    if (!socket) return void response.writeHead(410, { 'x-amzn-errortype': 'GoneException' }).end();
    if (request.method === 'DELETE') socket.close();
    else socket.send(message);
    response.writeHead(request.method === 'DELETE' ? 204 : 200).end();
  });

  /** Resolves to the endpoint that handlers push through. */
  start(): Promise<string> {
    return listen(this.#management);
  }

  attach(server: Server, handler: SocketHandler): void {
    server.on('upgrade', (request, socket, head) => this.#connect(handler, request, socket, head));
  }

  async close(): Promise<void> {
    const sockets = [...this.#connections.values()];
    await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once('close', resolve).terminate())));
    await Promise.all(this.#running);
    await stopListening(this.#management);
  }

  async #connect(handler: SocketHandler, request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
    raw.on('error', () => raw.destroy());
    const connectionId = randomBytes(11).toString('base64url');
    const invoke = (eventType: SocketEvent['requestContext']['eventType'], fields?: Partial<SocketEvent>) => {
      const status = handler({ requestContext: { eventType, connectionId, requestId: randomUUID() }, ...fields })
        .then(
          ({ statusCode }) => statusCode,
          () => 502,
        )
        .finally(() => this.#running.delete(status));
      this.#running.add(status);
      return status;
    };

    const { path, parameters } = splitTarget(request.url ?? '');
    const status = path === SOCKET_PATH ? await invoke('CONNECT', { queryStringParameters: parameters }) : 404;
    if (status !== 200) return void raw.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);

    this.#upgrader.handleUpgrade(request, raw, head, (socket) => {
      this.#connections.set(connectionId, socket);
      socket.on('message', (data, isBinary) =>
        isBinary ? socket.close(UNSUPPORTED_DATA) : invoke('MESSAGE', { body: String(data) }),
      );
      socket.on('error', () => socket.terminate());
      socket.on('close', () => {
        this.#connections.delete(connectionId);
        void invoke('DISCONNECT');
      });
    });
  }
}
