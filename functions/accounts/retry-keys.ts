// Lets a call that answers with a token or a recovery key be retried, by deriving that secret from the call's
// Idempotency-Key.
import { sha256 } from '../platform/crypto.ts';
import { MINUTE } from '../platform/time.ts';

/** How long a repeat gets the same secret. */
export const REPEATABLE_MS = 10 * MINUTE;

/** Whoever knows the key can get the secret, so a short one is ignored. */
const SHORTEST_KEY = 22;

export const isStrongKey = (key: string | undefined): key is string => (key?.length ?? 0) >= SHORTEST_KEY;

/**
 * Every retry of one call derives the same secret, so a retry cannot replace the token that the first attempt returned.
 */
export const secretFrom = (key: string, salt: string): string =>
  Buffer.from(sha256(`${salt} ${key}`), 'hex').toString('base64url', 0, 24);
