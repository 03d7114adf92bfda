import { EventEmitter, once } from 'node:events';
import type { BattleshipClient, Duel } from '../sdk/index.ts';
import { Stopped, type Terminal } from './terminal.ts';

/** The newest version of a duel, kept up to date in the background while the player thinks. */
export class FollowedGame {
  readonly #changes = new EventEmitter();
  readonly #stop = new AbortController();
  readonly #over = new AbortController();
  #failure: unknown;

  constructor(
    private readonly terminal: Terminal,
    client: BattleshipClient,
    public game: Duel,
  ) {
    this.#follow(client).catch((error) => {
      this.#failure = error;
      this.#changes.emit('change');
    });
  }

  /** Aborts when the game ends, to withdraw a question that no longer matters. */
  get over(): AbortSignal {
    return this.#over.signal;
  }

  /** Whether `error` came from a question that was withdrawn because the game ended. */
  isWithdrawal(error: unknown): boolean {
    return this.over.aborted && error === this.over.reason;
  }

  update(game: Duel): void {
    if (game.version > this.game.version) this.game = game;
    if (this.game.status === 'finished') this.#over.abort();
    this.#changes.emit('change');
  }

  /** Prints `why`, and waits until `isDone` holds or the game ends. */
  async until(isDone: (game: Duel) => boolean, why: string): Promise<void> {
    const mustWait = () => !isDone(this.game) && this.game.status !== 'finished';
    if (mustWait()) this.terminal.beginWait(why);
    while (mustWait()) {
      if (this.#failure) throw this.#failure;
      await once(this.#changes, 'change', { signal: this.terminal.interrupted }).catch(() => {
        throw new Stopped();
      });
    }
  }

  stop(): void {
    this.#stop.abort();
  }

  async #follow(client: BattleshipClient): Promise<void> {
    let wasOffline = false;
    const onConnection = (connection: string) => {
      const isOffline = connection === 'offline';
      if (isOffline !== wasOffline)
        this.terminal.say(isOffline ? 'Connection lost. Trying again...' : 'Connected again.');
      wasOffline = isOffline;
    };
    for await (const game of client.watch(this.game, { signal: this.#stop.signal, onConnection })) this.update(game);
  }
}
