// The player's unfinished duels, kept live on every screen.
import { computed, effect, signal } from '@preact/signals';
import { sleep } from '../sdk/calls.ts';
import type { InboxItem } from '../sdk/index.ts';
import { client } from './server.ts';
import { identity } from './session.ts';
import { siteTitle } from './site.ts';

export const inbox = signal<readonly InboxItem[]>([]);
export const waitingOnYou = computed(() => inbox.value.filter(({ needsYou }) => needsYou).length);
/** A challenge or a rematch that the player has yet to answer. */
export const isOffer = ({ status, needsYou }: InboxItem): boolean => status === 'waiting' && needsYou;
/** The player's unfinished duels, without the offers that they have received. */
export const ownDuels = (): InboxItem[] => inbox.value.filter((item) => !isOffer(item));
const token = computed(() => identity.value?.token);

const RESTART_MS = 15_000;

/** The watch gives up on an error that the SDK does not retry, such as a proxy's refusal, so it is started again. */
async function follow(signal: AbortSignal): Promise<void> {
  do {
    try {
      for await (const items of client.watchInbox({ signal })) inbox.value = items;
    } catch {
      // The screen's own calls meet the same failure, and report it.
    }
  } while (await sleep(RESTART_MS, signal));
}

export function startInbox(): void {
  effect(() => {
    inbox.value = [];
    if (!token.value) return undefined;
    const signedOut = new AbortController();
    void follow(signedOut.signal);
    return () => signedOut.abort();
  });
  effect(() => {
    document.title = waitingOnYou.value > 0 ? `(${waitingOnYou.value}) Your turn · ${siteTitle()}` : siteTitle();
  });
}
