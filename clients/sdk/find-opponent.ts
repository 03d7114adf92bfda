import { type CallOptions, newKey, sleep } from './calls.ts';
import { cancelled, isError, unless } from './error.ts';
import type { Duel } from './games.ts';
import type { NewGame } from './types.ts';

export type Wish = Pick<NewGame, 'rules' | 'ruleSet' | 'rated' | 'waitSeconds' | 'arenaId'>;

export interface FindOptions extends CallOptions {
  /** Gives up the wait, and throws `cancelled`. If an opponent came first, you get the game. */
  readonly signal?: AbortSignal | undefined;
  /** Called with the waiting game if no opponent was there at once. The duel that follows may have a different id. */
  readonly onWaiting?: (game: Duel) => void;
}

interface MatchmakingClient {
  createGame(body: NewGame & { mode: 'duel' }, options: CallOptions): Promise<Duel>;
  deleteGame(game: Duel, options: CallOptions): Promise<void>;
  watch(game: Duel, options: { signal: AbortSignal }): AsyncIterable<Duel>;
}

// Each repeat of the request counts towards the hourly limit on new games, so a long wait repeats it less often.
const ASKS_EVERY_MS = 7_000;
const QUICK_ASKS = 17;
const LATER_ASKS_EVERY_MS = 60_000;
const CANCELLING_MS = 3_000;

/**
 * Waits in two ways at once. Watching the waiting game shows at once when an opponent joins it. Repeating the request
 * finds an opponent who is waiting in a game of their own, and could not be paired with this player earlier.
 */
async function waitForOpponent(
  client: MatchmakingClient,
  wait: Duel,
  ask: () => Promise<Duel>,
  signal: AbortSignal,
): Promise<Duel | undefined> {
  async function keepAsking(): Promise<Duel | undefined> {
    for (let asks = 0; await sleep(asks < QUICK_ASKS ? ASKS_EVERY_MS : LATER_ASKS_EVERY_MS, signal); asks++) {
      const game = await ask().catch((error) => (isError(error) && error.retryable ? wait : Promise.reject(error)));
      if (game.status !== 'waiting') return game;
    }
    return undefined;
  }

  async function keepWatching(): Promise<Duel | undefined> {
    for await (const game of client.watch(wait, { signal })) {
      // The waiting game also finishes when a repeated request moves the player to another game. Asking again gives
      // that game.
      if (game.status !== 'waiting') return game.status === 'finished' ? ask() : game;
    }
    return undefined;
  }

  return Promise.race([keepAsking(), keepWatching()]);
}

export async function findOpponent(client: MatchmakingClient, criteria: Wish, options: FindOptions): Promise<Duel> {
  const { signal, onWaiting, idempotencyKey = newKey() } = options;
  if (signal?.aborted) throw cancelled();
  // Cancelling ends the waiting at once. The requests get a little longer, so that they can take the player out of the
  // queue.
  const [waiting, calls] = [new AbortController(), new AbortController()];
  function cancel(): void {
    waiting.abort();
    void sleep(CANCELLING_MS, calls.signal).then(() => calls.abort());
  }
  const ask = () =>
    client.createGame({ ...criteria, mode: 'duel', opponent: 'anyone' }, { idempotencyKey, signal: calls.signal });

  signal?.addEventListener('abort', cancel);
  try {
    const wait = await ask();
    if (wait.status !== 'waiting') return wait;
    const leave = () => client.deleteGame(wait, { signal: calls.signal });
    const found = await Promise.resolve()
      .then(() => void onWaiting?.(wait))
      .then(() => waitForOpponent(client, wait, ask, waiting.signal))
      .catch(async (error) => {
        cancel();
        await leave().catch(() => {});
        throw error;
      });
    if (found) return found;

    await leave().catch(unless('already-started', 'not-found'));
    const late = await ask().catch(unless('not-found'));
    if (!late || late.status === 'finished') throw cancelled();
    return late;
  } finally {
    signal?.removeEventListener('abort', cancel);
    for (const controller of [waiting, calls]) controller.abort();
  }
}
