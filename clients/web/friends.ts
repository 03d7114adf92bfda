// The player's friends and friend requests, kept live on every screen.
import { computed, effect } from '@preact/signals';
import { collect } from '../sdk/calls.ts';
import { client } from './server.ts';
import { ownId } from './session.ts';
import { SharedLoad } from './shared-load.ts';

/** A player has at most 200 friends, but any number of strangers can send requests. The rest show as these are answered. */
const MOST_LOADED = 300;

export const friends = new SharedLoad((signal) => collect(client.friends.list({ signal }), MOST_LOADED));
export const friendRequests = computed(
  () => friends.result?.value.filter(({ status }) => status === 'received').length ?? 0,
);

/** Strangers decide how often the list changes, and each load is charged to the player. So a run of pushes is answered ever more slowly. */
const GAP_MS = { first: 500, longest: 60_000 };

const pushes = { gapMs: 0, loadedAt: Number.NEGATIVE_INFINITY, isLoadDue: false };

export function loadAfterPush(): void {
  if (pushes.isLoadDue) return;
  const sinceMs = Date.now() - pushes.loadedAt;
  pushes.gapMs = sinceMs > 2 * GAP_MS.longest ? 0 : Math.min(GAP_MS.longest, 2 * pushes.gapMs || GAP_MS.first);
  pushes.isLoadDue = true;
  setTimeout(
    () => {
      Object.assign(pushes, { loadedAt: Date.now(), isLoadDue: false });
      if (ownId.peek()) void friends.reload();
    },
    Math.max(0, pushes.gapMs - sinceMs),
  );
}

export function startFriends(): void {
  effect(() => {
    friends.forget();
    if (!ownId.value) return undefined;
    return client.messages.subscribe('friends', loadAfterPush, { onLive: friends.reload });
  });
}
