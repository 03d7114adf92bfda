// A recovery key is the player's id and a secret, so it leads to its player with no item of its own.
import { Problem } from '../contract/problems.ts';
import { randomFromSeed } from '../engine/random.ts';
import { asTyped, inGroups, newCode } from '../platform/codes.ts';
import { derivedId, isSameHash, newSecret, sha256 } from '../platform/crypto.ts';
import type { Caller } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import type { RecoveryReceipt } from '../players/player.ts';
import { unauthorized } from './refusals.ts';
import { isStrongKey, REPEATABLE_MS, secretFrom } from './retry-keys.ts';
import { changeCaller, startSession } from './sessions.ts';

const SECRET_LENGTH = 24;
/** A key is the player's id and then the secret. */
const KEY_LENGTH = 24 + SECRET_LENGTH;
const RECEIPTS_KEPT = 5;

/** Deriving the secret needs both the idempotency key, which is never stored, and the receipt's salt. */
const secretOf = ({ salt }: RecoveryReceipt, idempotencyKey: string): string =>
  newCode(SECRET_LENGTH, randomFromSeed(secretFrom(idempotencyKey, salt), sha256));

/**
 * Replaces the caller's recovery key, and stores a receipt in the same write. A repeat that finds its receipt writes nothing,
 * so a slow copy of an old call cannot destroy a newer recovery key that the player has written down.
 */
export async function issueRecoveryKey(context: Context, caller: Caller, sentKey: string | undefined) {
  const idempotencyKey = isStrongKey(sentKey) ? sentKey : newSecret();
  const id = derivedId(`recovery ${caller.sessionId} ${idempotencyKey}`);
  const now = context.now();
  let receipt = { id, salt: newSecret(), until: now + REPEATABLE_MS };
  const { recoveryHash } = await changeCaller(context, caller, (player) => {
    const receipts = player.recoveryReceipts?.filter(({ until }) => now < until) ?? [];
    const earlier = receipts.find((it) => it.id === id);
    receipt = earlier ?? receipt;
    if (earlier) return player;
    const recoveryReceipts = [...receipts, receipt].slice(-RECEIPTS_KEPT);
    return { ...player, recoveryHash: sha256(secretOf(receipt, idempotencyKey)), recoveryReceipts };
  });
  const secret = secretOf(receipt, idempotencyKey);
  if (sha256(secret) !== recoveryHash)
    throw new Problem('idempotency-mismatch', 'A newer recovery key has replaced the one that this call made.');
  return { recoveryKey: inGroups(caller.id.toUpperCase() + secret, 6) };
}

export async function signInWithRecoveryKey(context: Context, typed: string, label: string | undefined) {
  // No key has these letters, so in a copy by hand they stand for digits.
  const key = asTyped(typed).replaceAll('O', '0').replace(/[IL]/g, '1');
  if (key.length !== KEY_LENGTH)
    throw unauthorized(
      `A recovery key has ${KEY_LENGTH} letters and digits, and this has ${key.length}.`,
      'recoveryKey',
    );
  const [playerId, hash] = [key.slice(0, -SECRET_LENGTH).toLowerCase(), sha256(key.slice(-SECRET_LENGTH))];
  const signedIn = await startSession(context, playerId, { label }, (player) =>
    isSameHash(hash, player.recoveryHash) ? player : undefined,
  );
  if (!signedIn) throw unauthorized('This recovery key is wrong, or has been replaced.', 'recoveryKey');
  return signedIn;
}
