import { signal } from '@preact/signals';
import { BattleshipClient, type Credentials, isError } from '../sdk/index.ts';
import { recall, remember, storage } from './memory.ts';

const PROBE_MS = 1_500;

export const online = signal(true);
export const identity = signal(recall<Credentials>('credentials'));
export const trouble = signal<string | undefined>(undefined);

async function probeUntilBack(): Promise<void> {
  if (!online.value) return;
  online.value = false;
  while (!online.value) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    online.value = await fetch('/v1/health').then(
      () => true,
      () => false,
    );
  }
}

addEventListener('offline', probeUntilBack);

export const client = new BattleshipClient({
  url: location.origin,
  token: identity.value?.token,
  storage,
  // `no-cache`, so that the board shows a game that has only just ended.
  fetch: (request) =>
    fetch(request, { cache: 'no-cache' }).catch((error) => {
      void probeUntilBack();
      throw error;
    }),
});

export function setIdentity(credentials: Credentials | undefined): void {
  remember('credentials', credentials);
  client.token = credentials?.token;
  identity.value = credentials;
}

/** Shows a failure to the player. */
export function report(error: unknown): void {
  if (isError(error, 'unauthorized')) setIdentity(undefined);
  trouble.value = isError(error, 'unauthorized') ? 'This browser is no longer signed in.' : (error as Error).message;
}
