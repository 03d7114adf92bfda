// All of a browser's tabs are one player. What is stored is the truth, and each tab follows it.
import { signal } from '@preact/signals';
import type { Credentials } from '../sdk/index.ts';
import { notify } from './notices.ts';
import { client, refusedToken } from './server.ts';
import { recall, remember } from './storage.ts';

const stored = () => recall<Credentials>('credentials');

export const identity = signal<Credentials | undefined>(undefined);

function followStorage(): void {
  const credentials = stored();
  client.token = credentials?.token;
  if (JSON.stringify(credentials) !== JSON.stringify(identity.peek())) identity.value = credentials;
}

export function setIdentity(credentials: Credentials | undefined): void {
  remember('credentials', credentials);
  followStorage();
}

/** Signs up or in, unless another tab has by then. Its token may be the only key to its player. */
export async function enter(call: () => Promise<Credentials>): Promise<void> {
  const credentials = stored() ?? (await call());
  setIdentity(stored() ?? credentials);
}

/** Where this browser keeps the idempotency key of a call for a recovery key, until it has shown the answer. */
export const pendingRecoveryStorageKey = (): string => `unshown-key:${identity.peek()?.player.id}`;
/** Where this browser notes which game an invite of the player's is for. */
export const inviteStorageKey = (code: string): string => `invite:${identity.peek()?.player.id}:${code}`;

function signOutIfRefused(token: string | undefined): void {
  if (token === undefined || token !== stored()?.token) {
    followStorage();
    return;
  }
  // The credentials are kept, in case another server was at this address and the first comes back.
  remember('refused-credentials', stored());
  setIdentity(undefined);
  notify('This browser is no longer signed in.');
}

export function startSession(): void {
  followStorage();
  addEventListener('storage', followStorage);
  refusedToken.subscribe(signOutIfRefused);
}
