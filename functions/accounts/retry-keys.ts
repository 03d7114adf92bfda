// An Idempotency-Key on a call that answers with a token or a recovery key.
import { sha256 } from '../platform/crypto.ts';
import { MINUTE } from '../platform/time.ts';

/** How long a repeat gets the same secret. */
export const REPEATABLE_MS = 10 * MINUTE;

/** Whoever knows the key can get the secret, so a short one is ignored. */
const SHORTEST_KEY = 22;

export const isStrongKey = (key: string | undefined): key is string => (key?.length ?? 0) >= SHORTEST_KEY;

/** The same in every copy of one call, so that no copy's token undoes another's. */
export const secretFrom = (key: string, salt: string): string =>
  Buffer.from(sha256(`${salt} ${key}`), 'hex').toString('base64url', 0, 24);
