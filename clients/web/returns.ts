import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { online } from './server.ts';

/** Counts the player's returns to this tab. Whatever another device may have changed is loaded again at each. */
export const returns = signal(0);

export function startCountingReturns(): void {
  document.addEventListener('visibilitychange', () => document.hidden || returns.value++);
}

/** Calls `refresh` now, at each return to this tab, when the connection comes back, and when `also` changes. */
export function onEachReturn(refresh: () => unknown, also?: ReadonlySignal<unknown>): void {
  effect(() => {
    returns.value;
    also?.value;
    if (online.value) untracked(refresh);
  });
}
