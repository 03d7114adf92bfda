import { type Heartbeat, strictest } from './heartbeat.ts';
import { KnownDuels, type PatchMessage } from './patches.ts';
import { type KeptSocket, keepSocketOpen, type SocketOptions } from './socket.ts';
import type { FlatGame, SocketMessage } from './types.ts';

export interface Listener {
  /** False for a solo game, which is never pushed. */
  needsSocket(): boolean;
  /** When this listener wants the socket pinged, given the time of the last message. */
  heartbeat(heardAt: number): Heartbeat;
  /** Hears every message on the socket, including types that this SDK does not know. */
  onMessage?(message: SocketMessage): void;
  /** Hears every game that was pushed, or that answered one of the client's calls. */
  onGame?(game: FlatGame): void;
  /** Something may have happened that was not pushed, as when the socket has come or gone. */
  onGap(): void;
}

/** Hands games and messages to a client's watches and subscriptions. They share one socket, which is open while any needs it. */
export class Feed {
  /** The socket's id. It is set only while the socket brings pushes. */
  socketId: string | undefined;
  private readonly listeners = new Set<Listener>();
  /** Every version of a duel that the client is sent must be remembered here, since the next patch applies to it. */
  readonly knownDuels = new KnownDuels();
  private socket: KeptSocket | undefined;
  private socketOwner: string | undefined;

  /** With no `WebSocket`, the watches poll. */
  constructor(
    private readonly source: Partial<Pick<SocketOptions, 'WebSocket'>> &
      Pick<SocketOptions, 'ticket'> & { playerId(): string; fetchGame(id: string): Promise<FlatGame> },
  ) {}

  get hasWebSocket(): boolean {
    return this.source.WebSocket !== undefined;
  }

  /** True while a socket is wanted and does not yet bring pushes. */
  get isConnecting(): boolean {
    return this.socket !== undefined && this.socketId === undefined;
  }

  /** Adds a listener, and returns the function that removes it. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    this.updateSocket();
    return () => {
      this.listeners.delete(listener);
      this.updateSocket();
    };
  }

  publish(game: FlatGame): void {
    this.knownDuels.remember(game);
    for (const listener of this.listeners) listener.onGame?.(game);
    this.updateSocket();
  }

  /** Tells every listener that a push may have been missed, so that each fetches what it shows. */
  reportGap(): void {
    for (const listener of this.listeners) listener.onGap();
  }

  /** Opens or closes the socket and resets its heartbeat, to suit what the listeners need now. */
  updateSocket(): void {
    const { WebSocket, ticket } = this.source;
    const isNeeded = WebSocket && [...this.listeners].some((listener) => listener.needsSocket());
    // After a sign-in as someone else, the open socket would bring the wrong player's games.
    if (!isNeeded || this.socketOwner !== this.source.playerId()) {
      this.socket?.close();
      this.knownDuels.clear();
      [this.socket, this.socketId, this.socketOwner] = [undefined, undefined, this.source.playerId()];
    }
    if (!isNeeded) return;
    this.socket ??= keepSocketOpen({
      WebSocket,
      ticket,
      heartbeat: (heardAt) => strictest([...this.listeners].map((listener) => listener.heartbeat(heardAt))),
      onMessage: (message) => this.receive(message),
      onLive: (socketId) => {
        if (socketId === this.socketId) return;
        this.socketId = socketId;
        this.reportGap();
      },
    });
    this.socket.reschedule();
  }

  private receive(message: SocketMessage): void {
    // The client may have signed in as someone else since the socket was opened.
    if (this.socketOwner !== this.source.playerId()) {
      this.updateSocket();
      return;
    }
    if (message.type === 'patch') {
      this.receivePatch(message).catch(() => this.reportGap());
      return;
    }
    if (message.type === 'game' && message.game) this.publish(message.game);
    for (const listener of this.listeners) listener.onMessage?.(message);
  }

  /** Listeners hear a patch as the whole game. If it does not apply to the version that the client knows, the game is fetched. */
  private async receivePatch(message: PatchMessage): Promise<void> {
    const owner = this.socketOwner;
    const game = this.knownDuels.apply(message) ?? (await this.source.fetchGame(message.gameId));
    if (owner === this.socketOwner) this.receive({ type: 'game', game });
  }
}
