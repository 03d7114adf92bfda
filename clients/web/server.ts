import { BattleshipClient, type Credentials, isError } from '../sdk/index.ts';
import { recall, remember } from './memory.ts';
import { sharedState } from './shared-state.ts';

const PROBE_MS = 1_500;

export const online = sharedState(true);
export const identity = sharedState(recall<Credentials>('credentials'));
export const trouble = sharedState<string | undefined>(undefined);

async function probeUntilBack(): Promise<void> {
  if (!online.get()) return;
  online.set(false);
  while (!online.get()) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    await fetch('/v1/health').then(
      () => online.set(true),
      () => undefined,
    );
  }
}

addEventListener('offline', probeUntilBack);

export const client = new BattleshipClient({
  url: location.origin,
  token: identity.get()?.token,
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
  identity.set(credentials);
}

/** Shows a failure to the player. */
export function report(error: unknown): void {
  if (isError(error, 'unauthorized')) setIdentity(undefined);
  trouble.set(isError(error, 'unauthorized') ? 'This browser is no longer signed in.' : (error as Error).message);
}
