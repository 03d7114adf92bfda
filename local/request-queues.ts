import type { Socket } from 'node:net';

/** The most requests that may wait behind another on their connection, over all connections. */
export const MAX_PIPELINED = 10_000;

/** Starts work on a request, and calls `done` once the answer has been sent. */
type Start = (done: () => void) => void;

/**
 * Node starts every request that it has read, however many a client sends without waiting. These queues start a connection's
 * requests in turn, and stop reading from a connection that has requests waiting.
 */
export class RequestQueues {
  /** The first request of each queue is the one being answered. */
  readonly #queues = new Map<Socket, Start[]>();
  #pipelined = 0;

  open(socket: Socket): void {
    if (this.#queues.has(socket)) return;
    const queue: Start[] = [];
    this.#queues.set(socket, queue);
    // Node resumes a socket whenever it wants more of a request.
    socket.on('resume', () => queue.length > 1 && socket.pause());
    // After an upgrade, Node no longer listens for errors.
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      this.#pipelined -= queue.splice(1).length;
      this.#queues.delete(socket);
    });
  }

  add(socket: Socket, start: Start): void {
    const queue = this.#queues.get(socket);
    if (!queue || socket.destroyed) return;
    if (queue.push(start) === 1) this.#startFirst(socket, queue);
    else if (++this.#pipelined > MAX_PIPELINED) socket.destroy();
    else socket.pause();
  }

  closeAll(): void {
    for (const socket of this.#queues.keys()) socket.destroy();
  }

  #startFirst(socket: Socket, queue: Start[]): void {
    if (!socket.writable) return;
    queue[0]?.(() => {
      queue.shift();
      if (queue.length === 0) return;
      this.#pipelined--;
      // The last request in the queue may have more of its body to come.
      if (queue.length === 1) socket.resume();
      this.#startFirst(socket, queue);
    });
  }
}
