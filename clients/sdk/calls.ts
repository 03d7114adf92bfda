import { bytesToHex } from '@noble/hashes/utils.js';

export interface SignalOptions {
  /** Ends the call and its retries, with the error `cancelled`. A change that was already sent may still be made. */
  readonly signal?: AbortSignal | undefined;
}

export interface CallOptions extends SignalOptions {
  /** Default: a new one for each call. Pass your own to repeat a call safely after the app restarts. */
  readonly idempotencyKey?: string;
  /** Overrides the client's `retries`, for an app that decides for itself whether to try again. */
  readonly retries?: number;
}

export interface ShotOptions extends CallOptions {
  /** `game.shots.length` when the player aimed. If another shot has landed since, this one is refused as `not-your-turn`. */
  readonly shotsBefore?: number;
}

export interface ResignOptions extends CallOptions {
  /** For leaving before the first shot: the game's `deadline`. If the opponent has moved since, the call is refused as `already-started`. */
  readonly abortIfDeadline?: string | undefined;
}

const KEY_BYTES = 16;

/** A new idempotency key. The key of a sign-up or a sign-in is as secret as the token that it leads to. */
export function newKey(): string {
  const { crypto } = globalThis as { crypto?: { getRandomValues?(bytes: Uint8Array): Uint8Array } };
  if (crypto?.getRandomValues) return bytesToHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
  // React Native has no secure source unless the app installs one.
  return [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join('-');
}

export const keyHeader = ({ idempotencyKey = newKey() }: CallOptions = {}) => ({ 'Idempotency-Key': idempotencyKey });

export async function* pages<T>(
  page: (cursor?: string) => Promise<{ items: T[]; nextCursor?: string }>,
  cursor?: string,
): AsyncGenerator<T, void> {
  do {
    const { items, nextCursor } = await page(cursor);
    yield* items;
    cursor = nextCursor;
  } while (cursor);
}

export async function collect<T>(items: AsyncIterable<T>, most = Number.POSITIVE_INFINITY): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) if (all.push(item) === most) break;
  return all;
}

/** Resolves to false if the signal cuts it short. */
export function sleep(ms: number, signal?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve(!signal?.aborted);
    }
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

/** The delay for a timer that should fire at `time`. It is capped, because a delay of over 24 days would fire at once. */
export const msUntil = (time: number, now = Date.now()): number => Math.min(time - now, 2 ** 31 - 1);
