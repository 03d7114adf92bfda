import { type SignalOptions, sleep } from './calls.ts';
import { BattleshipError, cancelled, errorFrom } from './error.ts';

export interface RetryOptions {
  /** Tries after the first. Default 6. */
  readonly retries?: number;
  /** The longest first pause, which then doubles. Default 250. */
  readonly backoffMs?: number;
  /** How long one try may take. Default 15,000, which is longer than the server takes to give up. */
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

type Answer<T> = { data: T; response: Response };

/** The error for a 200 that is not JSON, such as a hotel's sign-in page, or a web site that is served at every path. */
const notTheApi = () =>
  new BattleshipError(
    'gateway',
    'The answer is not JSON, so it is not from the API. Check the URL and the network.',
    200,
  );

async function once<T>(
  attempt: Attempt<T>,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Answer<T> | BattleshipError> {
  // React Native has no AbortSignal.timeout or AbortSignal.any.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const { data, error, response } = await attempt(controller.signal);
    if (!response.ok && response.status !== 304) return errorFrom(response, error);
    const hasBody = response.status !== 204 && response.status !== 304;
    return hasBody && typeof data !== 'object' ? notTheApi() : { data: data as T, response };
  } catch (error) {
    if (error instanceof BattleshipError) return error;
    const { name, message, cause } = error as Error;
    if (name === 'SyntaxError') return notTheApi();
    const reason = controller.signal.aborted ? 'it took too long' : (cause as Error | undefined)?.message || message;
    return new BattleshipError('network', `No answer from the server: ${reason}.`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

export async function withRetries<T>(attempt: Attempt<T>, options: RetryOptions & SignalOptions): Promise<Answer<T>> {
  const { retries = DEFAULT_RETRIES, backoffMs: firstMs = DEFAULT_BACKOFF_MS, timeoutMs = 15_000, signal } = options;
  for (let failures = 0; !signal?.aborted; failures++) {
    const outcome = await once(attempt, timeoutMs, signal);
    if (!(outcome instanceof BattleshipError)) return outcome;
    if (signal?.aborted) break;
    const askedMs = (outcome.retryAfterSeconds ?? 0) * 1000;
    // Maintenance has a message for the player, which the app must get at once.
    const isForTheApp = outcome.code === 'maintenance' || askedMs > MAX_WAIT_MS;
    if (!outcome.retryable || failures >= retries || isForTheApp) throw outcome;
    await sleep(askedMs + backoffMs(firstMs, failures), signal);
  }
  throw cancelled();
}
