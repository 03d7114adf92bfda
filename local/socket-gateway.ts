import { randomBytes, randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import type { SocketEvent, SocketHandler } from '../functions/live/socket-handler.ts';
import { SOCKET_LIFETIME_MS } from '../functions/live/sockets.ts';
import { MAX_RUNNING } from './concurrency.ts';
import { splitTarget } from './http-event.ts';
import { headersOf } from './http-server.ts';
import { listen, stopListening } from './listen.ts';

export const SOCKET_PATH = '/live';
const MAX_FRAME_BYTES = 32 * 1024;
const UNSUPPORTED_DATA = 1003;
export const MAX_UNSENT_BYTES = 256 * 1024;

/** Cuts off a client that has stopped reading. It fetches what it missed when it comes back. */
function dropIfBehind(socket: WebSocket): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
}

/** Handles a socket's messages one at a time, and reads no more of them until it has caught up. */
function takeMessages(socket: WebSocket, handle: (body: string) => Promise<unknown>): void {
  const waiting: string[] = [];
  socket.on('message', async (data, isBinary) => {
    if (isBinary) return socket.close(UNSUPPORTED_DATA, 'Send text frames, not binary ones.');
    if (waiting.push(String(data)) > 1) return socket.pause();
    while (waiting.length > 0 && socket.readyState === socket.OPEN) {
      await handle(waiting[0]!);
      waiting.shift();
    }
    waiting.length = 0;
    socket.resume();
  });
}

/** Stands in for the WebSocket API: the clients' sockets in front, and the `@connections` API on a private port behind. */
export class LocalSocketGateway {
  readonly #upgrader = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  readonly #connections = new Map<string, WebSocket>();
  readonly #expiresAt = new WeakMap<WebSocket, number>();
  readonly #running = new Set<Promise<unknown>>();
  readonly #limit = pLimit(MAX_RUNNING);

  readonly #management = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const message = await text(request).catch(() => '');
    const socket = this.#connections.get(decodeURIComponent(request.url?.split('/').at(-1) ?? ''));
    if (!socket) return void response.writeHead(410, { 'x-amzn-errortype': 'GoneException' }).end();
    if (request.method === 'DELETE') socket.close();
    else socket.send(message);
    dropIfBehind(socket);
    response.writeHead(request.method === 'DELETE' ? 204 : 200).end();
  });

  constructor(private readonly now: () => number = Date.now) {}

  /** Resolves to the endpoint that handlers push through. */
  start(): Promise<string> {
    return listen(this.#management);
  }

  attach(server: Server, handler: SocketHandler): void {
    server.on('websocket', (request: IncomingMessage, socket: Duplex) => this.#connect(handler, request, socket));
  }

  /** Closes the sockets that have reached API Gateway's time limit. The handlers no longer push to those. */
  closeExpired(): Promise<void> {
    return this.#drop([...this.#connections.values()].filter((socket) => this.#expiresAt.get(socket)! <= this.now()));
  }

  async close(): Promise<void> {
    await this.#drop([...this.#connections.values()]);
    await stopListening(this.#management);
  }

  /** Resolves once the handler has heard of each disconnection. */
  async #drop(sockets: readonly WebSocket[]): Promise<void> {
    await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once('close', resolve).terminate())));
    await Promise.all(this.#running);
  }

  async #connect(handler: SocketHandler, request: IncomingMessage, raw: Duplex): Promise<void> {
    const expiresAt = this.now() + SOCKET_LIFETIME_MS;
    const connectionId = randomBytes(11).toString('base64url');
    const invoke = (eventType: SocketEvent['requestContext']['eventType'], fields?: Partial<SocketEvent>) => {
      const status = this.#limit(handler, {
        requestContext: { eventType, connectionId, requestId: randomUUID() },
        ...fields,
      })
        .then(
          ({ statusCode }) => statusCode,
          () => 502,
        )
        .finally(() => this.#running.delete(status));
      this.#running.add(status);
      return status;
    };

    const { path, parameters } = splitTarget(request.url ?? '');
    const sent = { headers: Object.fromEntries(headersOf(request)), queryStringParameters: parameters };
    const status = path === SOCKET_PATH ? await invoke('CONNECT', sent) : 404;
    raw.resume();
    if (status !== 200) return void raw.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);

    this.#upgrader.handleUpgrade(request, raw, Buffer.alloc(0), (socket) => {
      this.#connections.set(connectionId, socket);
      this.#expiresAt.set(socket, expiresAt);
      takeMessages(socket, (body) => invoke('MESSAGE', { body }));
      // Each ping is answered with a pong, which piles up as a push does.
      socket.on('ping', () => dropIfBehind(socket));
      socket.on('error', () => socket.terminate());
      socket.on('close', () => {
        this.#connections.delete(connectionId);
        void invoke('DISCONNECT');
      });
    });
  }
}
