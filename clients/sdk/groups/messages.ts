import type { Feed } from '../feed.ts';
import { DEFAULT_HEARTBEAT_MS, nextHeartbeat } from '../heartbeat.ts';
import type { SocketMessage } from '../types.ts';

export interface SubscribeOptions {
  /** Ends the subscription. */
  readonly signal?: AbortSignal | undefined;
  /** Called when messages start to arrive, and again whenever one may have been missed. Fetch what you show here. */
  readonly onLive?: () => void;
}

/** An app's listener that throws must not stop the socket or the other listeners, so its error is thrown apart from them. */
function isolated(call: () => void): void {
  try {
    call();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}

/** `client.messages`: what the server pushes to the signed-in player, on the socket that the watches share. */
export class Messages {
  constructor(private readonly feed: Feed) {}

  /**
   * Calls `listener` with each message of this type, and keeps the socket open until you call the returned function.
   * `friends` and `emote` reach only a client with `revision: 2`.
   * To show a game, use `follow`. It also gives the client's own shots, which are not pushed, and makes up for lost pushes.
   */
  subscribe<Type extends Exclude<SocketMessage['type'], 'patch'>>(
    type: Type,
    listener: (message: Extract<SocketMessage, { type: Type }>) => void,
    { signal, onLive = () => {} }: SubscribeOptions = {},
  ): () => void {
    if ((type as string) === 'patch')
      throw new TypeError("The SDK turns each patch into a whole game. Subscribe to 'game' instead.");
    if (typeof listener !== 'function') throw new TypeError('subscribe needs a function as its listener.');
    if (!this.feed.hasWebSocket)
      throw new TypeError("subscribe needs a WebSocket. On Node 20, pass the ws package's as the client's option.");
    if (signal?.aborted) return () => {};
    const isWanted = (message: SocketMessage): message is Extract<SocketMessage, { type: Type }> =>
      message.type === type;
    const onGap = () => this.feed.socketId && isolated(onLive);
    const stopListening = this.feed.listen({
      needsSocket: () => true,
      heartbeat: (heardAt) => nextHeartbeat(heardAt, DEFAULT_HEARTBEAT_MS),
      onMessage: (message) => isWanted(message) && isolated(() => listener(message)),
      onGap,
    });
    function unsubscribe(): void {
      signal?.removeEventListener('abort', unsubscribe);
      stopListening();
    }
    signal?.addEventListener('abort', unsubscribe);
    // A watch may have opened the socket already.
    onGap();
    return unsubscribe;
  }
}
