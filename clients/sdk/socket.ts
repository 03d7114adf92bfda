import { msUntil } from './calls.ts';
import type { Heartbeat } from './heartbeat.ts';
import { backoffMs } from './retry.ts';
import type { SocketMessage } from './types.ts';

/** The part of WebSocket that browsers, React Native, Node 22 and the `ws` package share. */
export type WebSocketClass = new (
  url: string,
) => {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
};

export interface SocketOptions {
  readonly WebSocket: WebSocketClass;
  ticket(): Promise<{ url: string; socketId: string }>;
  /** When to ping, and how long to wait for the reply, given the time of the last message. */
  heartbeat(heardAt: number): Heartbeat;
  onMessage(message: SocketMessage): void;
  /** Called with the socket's id when pushes start to arrive, and with none when they stop. */
  onLive(socketId?: string): void;
}

export interface KeptSocket {
  /** Works out the time of the next ping again. Call it when `heartbeat` may give a new answer. */
  reschedule(): void;
  close(): void;
}

const READY_WITHIN_MS = 10_000;

/** Undefined unless the frame is JSON with a `type`. A newer server may send types that `SocketMessage` does not list. */
function parse(data: unknown): SocketMessage | undefined {
  try {
    const message = JSON.parse(String(data));
    return typeof message?.type === 'string' ? message : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps one socket open, with a heartbeat and a new ticket for each reconnection. */
export function keepSocketOpen({ WebSocket, ticket, heartbeat, onMessage, onLive }: SocketOptions): KeptSocket {
  let current: InstanceType<WebSocketClass> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The time of the last message. Undefined while a reply or a socket is awaited. */
  let heardAt: number | undefined;
  let failures = 0;
  let closed = false;

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    if (!closed) timer = setTimeout(next, ms);
  }

  function drop(): void {
    const socket = current;
    [current, heardAt] = [undefined, undefined];
    socket?.close();
    after(backoffMs(500, failures++), () => connect().catch(drop));
    if (!closed) onLive();
  }

  function ask(type: 'hello' | 'ping', replyMs: number): void {
    heardAt = undefined;
    current?.send(JSON.stringify(type === 'hello' ? { type, patches: true } : { type }));
    after(replyMs, drop);
  }

  function reschedule(): void {
    if (heardAt === undefined) return;
    const { pingAt, replyMs } = heartbeat(heardAt);
    after(msUntil(pingAt), () => ask('ping', replyMs));
  }

  async function connect(): Promise<void> {
    const { url, socketId } = await ticket();
    if (closed) return;
    const socket = new WebSocket(url);
    current = socket;
    let isReady = false;
    const lost = () => socket === current && drop();
    after(READY_WITHIN_MS, drop);
    socket.addEventListener('open', () => socket === current && ask('hello', READY_WITHIN_MS));
    socket.addEventListener('close', lost);
    socket.addEventListener('error', lost);
    socket.addEventListener('message', ({ data }) => {
      if (socket !== current) return;
      const message = parse(data);
      isReady ||= message?.type === 'ready';
      // Any message shows that the socket works, as well as a pong would. But only `ready` answers the hello.
      if (isReady) heardAt = Date.now();
      if (message?.type === 'ready') {
        failures = 0;
        onLive(socketId);
      }
      if (message) onMessage(message);
      reschedule();
    });
  }

  connect().catch(drop);
  return {
    reschedule,
    close() {
      closed = true;
      drop();
    },
  };
}
