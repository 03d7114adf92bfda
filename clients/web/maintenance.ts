// Whether play is paused. No message says so, so the server is asked now and then, and at once when it refuses a call.
import { computed, signal } from '@preact/signals';
import type { Service } from '../sdk/index.ts';
import { describeMaintenance } from '../words/service.ts';
import { notify } from './notices.ts';
import { onEachReturn, returns } from './returns.ts';
import { client, unavailableAnswers } from './server.ts';

/** A player has at least 30 s to move after a pause, so its end must be noticed soon. */
const POLL_MS = { paused: 5_000, open: 60_000 };

export const maintenance = signal<Service['maintenance']>(undefined);
export const isPaused = computed(() => maintenance.value !== undefined);

let timer: ReturnType<typeof setTimeout> | undefined;

function note({ maintenance: now }: Service): void {
  const wasPaused = isPaused.peek();
  maintenance.value = now;
  if (now && !wasPaused) notify(describeMaintenance(now.message));
  if (now || !wasPaused) return;
  notify('Play has resumed.');
  // Every deadline has moved, so the screens load again, as they do when the player comes back to the tab.
  returns.value++;
}

async function check(): Promise<void> {
  if (!document.hidden) await client.service.get().then(note, () => {});
  clearTimeout(timer);
  timer = setTimeout(check, POLL_MS[isPaused.peek() ? 'paused' : 'open']);
}

export function startMaintenance(): void {
  onEachReturn(check, unavailableAnswers);
}
