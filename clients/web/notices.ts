import { signal } from '@preact/signals';
import { isError } from '../sdk/index.ts';
import { inPlainWords, type Words } from './plain-words.ts';
import { online } from './server.ts';

const SHOWN_MS = 8_000;

export const notice = signal<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;
let staysUntilDismissed = false;

/** Shows a notice for a few seconds. With no text, it clears the notice. */
export function notify(text?: string): void {
  clearTimeout(timer);
  staysUntilDismissed = false;
  notice.value = text;
  if (text) timer = setTimeout(notify, SHOWN_MS);
}

/** Shows a notice about something that the player may have missed. It stays until they tap it, or do something else. */
export function announce(text: string): void {
  notify();
  staysUntilDismissed = true;
  notice.value = text;
}

/** An ordinary notice is cleared when the connection comes back, since it was probably about the lost connection. */
export function startNotices(): void {
  online.subscribe((isOnline) => isOnline && !staysUntilDismissed && notify());
}

export function report(error: unknown, words?: Words): void {
  // The player may be looking elsewhere by the time that the retries end, and the notice must outlast the lost connection.
  if (isError(error, 'network')) announce(`That may not have worked. ${inPlainWords(error)}`);
  else if (!isError(error, 'cancelled', 'unauthorized')) notify(inPlainWords(error, words));
}
