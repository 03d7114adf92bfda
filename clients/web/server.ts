import { signal } from '@preact/signals';
import { sleep } from '../sdk/calls.ts';
import { BattleshipClient, isError } from '../sdk/index.ts';
import { VERSION } from '../words/version.ts';
import { storage } from './storage.ts';

const PROBE_MS = 1_500;
export const API_REVISION = 2;

/** Set by `startClient`, before any screen is shown. */
export let client: BattleshipClient;
export const online = signal(true);
/** The latest token that the server would not take. */
export const refusedToken = signal<string | undefined>(undefined);

/** Counts the API's refusals that may mean maintenance. */
export const unavailableAnswers = signal(0);
/** True once the server has a newer version of this page, or has refused this one as too old. */
export const isOutdated = signal(false);

/** `gateway` may mean a Wi-Fi network's sign-in page, so it is treated like a lost connection. */
export const isWorthRetrying = (error: unknown): boolean =>
  isError(error) && (error.retryable || error.code === 'gateway');

async function probeUntilBack(): Promise<void> {
  if (!online.value) return;
  online.value = false;
  while (!online.value) {
    await sleep(PROBE_MS);
    online.value = await fetch('/v1/health', { signal: AbortSignal.timeout(2 * PROBE_MS) }).then(
      ({ ok }) => ok,
      () => false,
    );
  }
}

async function send(request: Request): Promise<Response> {
  // The browser's cache is bypassed, so that a leaderboard shows a game that has only just ended.
  const response = await fetch(request, { cache: 'no-cache' }).catch((error) => {
    if (!request.signal.aborted) void probeUntilBack();
    throw error;
  });
  // Only the API's own refusals count. A 401 from a proxy must not cost the player their token.
  if (response.headers.get('content-type') !== 'application/problem+json') return response;
  // A 401 that names a field is about a proof in the body, such as a provider's token, and not about the player's token.
  if (response.status === 401 && !(await response.clone().json()).field)
    refusedToken.value = request.headers.get('authorization')?.split(' ')[1];
  if (response.status === 426) isOutdated.value = true;
  if (response.status === 503 && !request.url.endsWith('/service')) unavailableAnswers.value++;
  return response;
}

/** A person is waiting, so there are few retries, and a failure is reported within seconds. */
export const newClient = (): BattleshipClient =>
  new BattleshipClient({
    url: location.origin,
    storage,
    fetch: send,
    retries: 3,
    revision: API_REVISION,
    client: `web/${VERSION}`,
  });

export function startClient(): void {
  client = newClient();
  addEventListener('offline', probeUntilBack);
}
