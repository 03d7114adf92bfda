import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BattleshipEvent } from '../functions/contract/events.ts';

const PAUSES_MS = [500, 1_000, 2_000, 4_000, 8_000, 16_000];
const ANSWER_WITHIN_MS = 5_000;
const MOST_WAITING = 1_000;

/** Posts events to a developer's own server, and tries again for half a minute, as that server may be restarting. */
export class EventPoster {
  readonly #posting = new Set<Promise<void>>();
  readonly #closing = new AbortController();

  constructor(
    private readonly url: string,
    private readonly giveUp: (event: BattleshipEvent, reason: string) => void,
  ) {
    setMaxListeners(MOST_WAITING, this.#closing.signal);
  }

  readonly post = (event: BattleshipEvent): void => {
    if (this.#posting.size >= MOST_WAITING) {
      this.giveUp(event, `${MOST_WAITING} others are waiting`);
      return;
    }
    const posting = this.#persist(event).finally(() => this.#posting.delete(posting));
    this.#posting.add(posting);
  };

  /** Each event that is still waiting gets one last try. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#posting);
  }

  async #persist(event: BattleshipEvent): Promise<void> {
    let failure = await this.#try(event);
    for (const pause of PAUSES_MS) {
      if (!failure || this.#closing.signal.aborted) break;
      await sleep(pause, undefined, { signal: this.#closing.signal }).catch(() => {});
      failure = await this.#try(event);
    }
    if (failure) this.giveUp(event, failure);
  }

  /** Resolves to why it failed, if it did. */
  async #try(event: BattleshipEvent): Promise<string | undefined> {
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(event),
        redirect: 'manual',
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      await response.body?.cancel();
      return response.ok ? undefined : `it answered ${response.status}`;
    } catch (error) {
      const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      return cause?.message || cause?.code || message;
    }
  }
}
