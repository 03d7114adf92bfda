import { signal } from '@preact/signals';

/** Counts the player's returns to this tab. Whatever another device may have changed is loaded again at each. */
export const returns = signal(0);

export function startCountingReturns(): void {
  document.addEventListener('visibilitychange', () => document.hidden || returns.value++);
}
