import { sleep } from './calls.ts';
import { BattleshipError, errorFrom } from './error.ts';

export interface RetryOptions {
  /** Tries after the first. Default 6. */
  readonly retries?: number;
  /** The longest first pause, which then doubles. Default 250. */
  readonly backoffMs?: number;
  /** For one try. Default 15,000, which is longer than the server takes to give up. */
  readonly timeoutMs?: number;
}

export const DEFAULT_RETRIES = 6;
export const DEFAULT_BACKOFF_MS = 250;

/** A longer Retry-After is for the app to handle, so the error is thrown. */
const MAX_WAIT_MS = 30_000;
const MAX_BACKOFF_MS = 8_000;

export type Attempt<T> = (signal: AbortSignal) => Promise<{ data?: T; error?: unknown; response: Response }>;

export function backoffMs(firstMs: number, failures: number): number {
  return Math.min(MAX_BACKOFF_MS, firstMs * 2 ** failures) * (0.5 + Math.random() / 2);
}

async function once<T>(
  attempt: Attempt<T>,
  timeoutMs: number,
): Promise<{ data: T; response: Response } | BattleshipError> {
  // React Native has no AbortSignal.timeout.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const { data, error, response } = await attempt(controller.signal);
    return response.ok || response.status === 304 ? { data: data as T, response } : errorFrom(response, error);
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = controller.signal.aborted ? 'it took too long' : (cause as Error | undefined)?.message || message;
    return new BattleshipError('network', `No answer from the server: ${reason}.`);
  } finally {
    clearTimeout(timer);
  }
}

export async function withRetries<T>(
  attempt: Attempt<T>,
  options: RetryOptions,
): Promise<{ data: T; response: Response }> {
  const { retries = DEFAULT_RETRIES, backoffMs: firstMs = DEFAULT_BACKOFF_MS, timeoutMs = 15_000 } = options;
  for (let failures = 0; ; failures++) {
    const outcome = await once(attempt, timeoutMs);
    if (!(outcome instanceof BattleshipError)) return outcome;
    const askedMs = (outcome.retryAfterSeconds ?? 0) * 1000;
    if (!outcome.retryable || failures >= retries || askedMs > MAX_WAIT_MS) throw outcome;
    await sleep(askedMs + backoffMs(firstMs, failures));
  }
}
