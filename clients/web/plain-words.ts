// What a player is told of a failure. The server's own messages are written for developers, so none is ever shown.
import { type BattleshipError, type ErrorCode, isError } from '../sdk/index.ts';
import { describeMaintenance } from '../words/service.ts';
import { isWorthRetrying } from './server.ts';

const UNKNOWN = 'Something went wrong.';

/** What to say for each error code. */
export type Words = Partial<Record<ErrorCode, string>>;

const BY_CODE: Words = {
  network: 'The server could not be reached.',
  'already-fired': 'That square has been fired at already.',
  'already-started': 'The game has moved on.',
  'arena-closed': 'This arena is not open.',
  'fleet-incomplete': 'Some ships have not been placed.',
  forbidden: 'You cannot do that.',
  'game-over': 'This game is over.',
  'idempotency-mismatch': 'That was changed on another device. Try again.',
  'identity-required': 'You must link an account to your player first.',
  'limit-reached': 'You have no room for another. Remove one first.',
  'name-refused': 'That name is not allowed. Try another.',
  'not-finished': 'This game is not over yet.',
  'not-found': 'That is no longer there, or the link is wrong.',
  'not-started': 'The game has not started.',
  'not-your-turn': 'It is not your turn.',
  suspended: 'Your player is suspended, and cannot play for now.',
  'too-large': 'That is too long.',
  unauthorized: 'This browser is no longer signed in.',
  'upgrade-required': 'There is a newer version of the game. Reload the page.',
};

/** A refusal of something that the player typed begins with the name of its field. */
const BY_FIELD = {
  name: 'A name needs 1 to 32 characters, and none that is invisible.',
  label: 'That name for the game is too long, or has an invisible character.',
  note: 'That note is too long, or has an invisible character.',
};

function describeLimit({ limit, retryAfterSeconds = 60 }: BattleshipError): string {
  const cause = limit ? 'You have left, or are still in, too many duels with strangers.' : 'That is too much for now.';
  return `${cause} Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
}

/** `words` are for the codes that mean something more exact in the caller's own case. */
export function inPlainWords(error: unknown, words: Words = {}): string {
  if (!isError(error)) return UNKNOWN;
  const { code, status, message } = error;
  if (words[code]) return words[code];
  // Staff write the message of a maintenance for players.
  if (code === 'maintenance') return describeMaintenance(message);
  if (status === 429) return describeLimit(error);
  if (code === 'invalid-request')
    return Object.entries(BY_FIELD).find(([field]) => message.startsWith(`${field} `))?.[1] ?? UNKNOWN;
  return BY_CODE[code] ?? (isWorthRetrying(error) ? 'The server is having trouble.' : UNKNOWN);
}
