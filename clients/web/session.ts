// All of a browser's tabs share one player. The stored credentials decide who that is, and each tab follows them.
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Credentials, Player } from '../sdk/index.ts';
import { notify } from './notices.ts';
import { onEachReturn } from './returns.ts';
import { client, refusedToken } from './server.ts';
import { SharedLoad } from './shared-load.ts';
import { recall, remember } from './storage.ts';

const stored = () => recall<Credentials>('credentials');

export const identity = signal<Credentials | undefined>(undefined);
export const ownId = computed(() => identity.value?.player.id);

function followStorage(): void {
  const credentials = stored();
  client.token = credentials?.token;
  if (JSON.stringify(credentials) !== JSON.stringify(identity.peek())) identity.value = credentials;
}

export function setIdentity(credentials: Credentials | undefined): void {
  remember('credentials', credentials);
  followStorage();
}

/**
 * Signs up or in, unless another tab has done so first. That tab's token is kept, since it may be the only way to reach
 * its player.
 */
export async function enter(call: () => Promise<Credentials>): Promise<void> {
  const credentials = stored() ?? (await call());
  setIdentity(stored() ?? credentials);
}

/** Where the idempotency key of a request for a recovery key is stored, until the answer has been shown. */
export const pendingRecoveryStorageKey = (): string => `unshown-key:${ownId.peek()}`;
/** Where it is noted that a player who signed up here has yet to open a game. */
export const newcomerStorageKey = (id = ownId.peek()): string => `newcomer:${id}`;

export function welcomeNewcomer(credentials: Credentials): Credentials {
  remember(newcomerStorageKey(credentials.player.id), true);
  return credentials;
}

/** Where the id of the game behind one of the player's own invites is stored. */
export const inviteStorageKey = (code: string): string => `invite:${ownId.peek()}:${code}`;

function signOutIfRefused(token: string | undefined): void {
  if (token === undefined || token !== stored()?.token) {
    followStorage();
    return;
  }
  // Another server may be at this address for a while. The credentials are set aside, so that they can be put back by hand.
  remember('refused-credentials', stored());
  setIdentity(undefined);
  notify('This browser is no longer signed in.');
}

/** Stores the player as the server shows them, unless someone else has signed in here meanwhile. */
export function updatePlayer({ id, name }: Player): void {
  const credentials = stored();
  if (credentials?.player.id === id && credentials.player.name !== name)
    setIdentity({ ...credentials, player: { id, name } });
}

/** The player's account, which another device or staff may change at any time. Each load also updates the stored name. */
export const account = new SharedLoad(async (signal) => {
  const player = await client.account.me({ signal });
  updatePlayer(player);
  return player;
});

function refreshAccount(): void {
  if (client.token) account.refresh();
}

/** A screen that shows the account loads it again, because another device may have changed it. */
export const useFreshAccount = (): void => useEffect(refreshAccount, []);

export function startSession(): void {
  followStorage();
  addEventListener('storage', followStorage);
  refusedToken.subscribe(signOutIfRefused);
  ownId.subscribe(() => {
    account.forget();
    refreshAccount();
  });
  onEachReturn(refreshAccount);
}
