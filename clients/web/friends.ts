// The player's friends and friend requests, kept live on every screen.
import { computed, effect, signal } from '@preact/signals';
import type { Friend } from '../sdk/index.ts';
import { client } from './server.ts';
import { ownId } from './session.ts';

/** A player has at most 200 friends, but any number of strangers can send requests. The rest show as these are answered. */
const MOST_LOADED = 300;

/** Undefined until the list has loaded. */
export const friends = signal<readonly Friend[] | undefined>(undefined);
export const friendsFailure = signal<unknown>(undefined);
export const friendRequests = computed(() => friends.value?.filter(({ status }) => status === 'received').length ?? 0);

/** Strangers decide how often the list changes, and each load is charged to the player. So a run of pushes is answered ever more slowly. */
const GAP_MS = { first: 500, longest: 60_000 };

const pushes = { gapMs: 0, loadedAt: Number.NEGATIVE_INFINITY, isLoadDue: false };
let latest: AbortController | undefined;

export async function loadFriends(): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const outdated = latest.signal;
  const all: Friend[] = [];
  try {
    for await (const friend of client.friends.list({ signal: outdated })) if (all.push(friend) === MOST_LOADED) break;
    if (!outdated.aborted) [friends.value, friendsFailure.value] = [all, undefined];
  } catch (error) {
    if (!outdated.aborted) friendsFailure.value = error;
  }
}

export function loadAfterPush(): void {
  if (pushes.isLoadDue) return;
  const sinceMs = Date.now() - pushes.loadedAt;
  pushes.gapMs = sinceMs > 2 * GAP_MS.longest ? 0 : Math.min(GAP_MS.longest, 2 * pushes.gapMs || GAP_MS.first);
  pushes.isLoadDue = true;
  setTimeout(
    () => {
      Object.assign(pushes, { loadedAt: Date.now(), isLoadDue: false });
      if (ownId.peek()) void loadFriends();
    },
    Math.max(0, pushes.gapMs - sinceMs),
  );
}

export function startFriends(): void {
  effect(() => {
    latest?.abort();
    friends.value = undefined;
    if (!ownId.value) return undefined;
    return client.messages.subscribe('friends', loadAfterPush, { onLive: loadFriends });
  });
}
