import { signal } from '@preact/signals';
import { type ErrorCode, isError } from '../sdk/index.ts';
import { describeMaintenance } from '../words/service.ts';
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

/** These replace the server's messages, which are written for developers and count squares from 0. */
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  network: 'The server could not be reached.',
  'already-fired': 'That square has been fired at already.',
  'already-started': 'The game has moved on.',
  'game-over': 'This game is over.',
  'not-your-turn': 'It is not your turn.',
  'not-started': 'The game has not started.',
  'identity-required': 'Rated duels here need an account from the app.',
  'upgrade-required': 'There is a newer version of the game. Reload the page.',
  unauthorized: 'This browser is no longer signed in.',
};

export function inPlainWords(error: unknown): string {
  if (!isError(error)) return 'Something went wrong.';
  const { code, status, message, retryAfterSeconds = 60 } = error;
  if (code === 'maintenance') return describeMaintenance(message);
  if (status === 429) {
    // Every limit has the same code, so only the wording tells the limits on searches from the rest.
    const isAboutStrangers = message.includes('with strangers');
    const cause = isAboutStrangers
      ? 'You have left, or are still in, too many duels with strangers.'
      : 'That is too much for now.';
    return `${cause} Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
  }
  const isServersFault = error.retryable || code === 'gateway';
  return (
    PLAIN_WORDS[code] ?? (isServersFault ? 'The server is having trouble.' : message.replace(/^name /, 'The name '))
  );
}

export function report(error: unknown): void {
  if (!isError(error, 'cancelled', 'unauthorized')) notify(inPlainWords(error));
}
