import { signal } from '@preact/signals';
import { BattleshipClient } from '../sdk/index.ts';
import { storage } from './memory.ts';

const PROBE_MS = 1_500;

export const online = signal(true);
/** The latest token that the server would not take. */
export const refusedToken = signal<string | undefined>(undefined);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

async function probeUntilBack(): Promise<void> {
  if (!online.value) return;
  online.value = false;
  while (!online.value) {
    await pause(PROBE_MS);
    online.value = await fetch('/v1/health', { signal: AbortSignal.timeout(2 * PROBE_MS) }).then(
      ({ ok }) => ok,
      () => false,
    );
  }
}

addEventListener('offline', probeUntilBack);

async function send(request: Request): Promise<Response> {
  // `no-cache`, so that a board shows a game that has only just ended.
  const response = await fetch(request, { cache: 'no-cache' }).catch((error) => {
    if (!request.signal.aborted) void probeUntilBack();
    throw error;
  });
  // Only the API's own refusal: a proxy's must not cost the player their token.
  if (response.status === 401 && response.headers.get('content-type') === 'application/problem+json')
    refusedToken.value = request.headers.get('authorization')?.split(' ')[1];
  return response;
}

// A person is waiting, so a failure is told within a few seconds.
export const client = new BattleshipClient({ url: location.origin, storage, fetch: send, retries: 3 });
