// The player's unfinished duels, kept live on every screen.
import { computed, effect, signal } from '@preact/signals';
import type { InboxItem } from '../sdk/index.ts';
import { report } from './notices.ts';
import { client } from './server.ts';
import { identity } from './session.ts';
import { siteTitle } from './site.ts';

export const inbox = signal<readonly InboxItem[]>([]);
export const waitingOnYou = computed(() => inbox.value.filter(({ needsYou }) => needsYou).length);
const token = computed(() => identity.value?.token);

async function follow(signal: AbortSignal): Promise<void> {
  for await (const items of client.watchInbox({ signal })) inbox.value = items;
}

export function startInbox(): void {
  effect(() => {
    inbox.value = [];
    if (!token.value) return undefined;
    const signedOut = new AbortController();
    follow(signedOut.signal).catch(report);
    return () => signedOut.abort();
  });
  effect(() => {
    document.title = waitingOnYou.value > 0 ? `(${waitingOnYou.value}) Your turn · ${siteTitle()}` : siteTitle();
  });
}
