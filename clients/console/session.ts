// Who is signed in. The token is kept for this tab alone, until it is closed, and never stays in the address.
import { signal } from '@preact/signals';

const KEY = 'battleship-staff:token';

export const token = signal<string | undefined>(undefined);
/** Why the person has to sign in again. */
export const whyEnded = signal<string | undefined>(undefined);

export function beginSession(value: string): void {
  sessionStorage.setItem(KEY, value);
  whyEnded.value = undefined;
  token.value = value;
}

export function endSession(why?: string): void {
  sessionStorage.removeItem(KEY);
  whyEnded.value = why;
  token.value = undefined;
}

/** The link that `battleship serve` prints has the local key after its #. A page's address begins with a slash there. */
function takeLocalKey(previousUrl?: string): void {
  const [, key] = /^#([\w-]{20,})$/.exec(location.hash) ?? [];
  if (!key) return;
  history.replaceState(null, '', previousUrl ?? '/');
  beginSession(key);
}

export function startSession(): void {
  token.value = sessionStorage.getItem(KEY) ?? undefined;
  addEventListener('hashchange', ({ oldURL }) => takeLocalKey(oldURL));
  takeLocalKey();
}
