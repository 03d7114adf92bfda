import { LOST, untilWon } from '../platform/concurrency.ts';
import { newId, newSecret, sha256 } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Versioned } from '../platform/storage/collection.ts';
import { hasExpired, toTtl } from '../platform/time.ts';
import { firstSessionId, isLiving, newPlayerFields } from '../players/player.ts';
import { writePlayer } from '../players/store.ts';
import { makeReserved, type Reservation } from './reservation.ts';
import { isStrongKey, REPEATABLE_MS, secretFrom } from './retry-keys.ts';
import { credentialsFor, newSession } from './sessions.ts';

/**
 * Remembers a sign-up, so that it can be retried. Its id is a hash of the idempotency key and the name. Deriving the
 * token's secret needs both that key, which is never stored, and the salt.
 */
interface SignUp extends Versioned, Reservation {
  readonly salt: string;
}

const signUps = new Collection<SignUp>('signUp');

const firstSession = (context: Context, playerId: string, secret: string, label: string | undefined) => ({
  ...newSession(context, secret, label),
  id: firstSessionId(playerId),
});

function signUpOnce(context: Context, name: string, key: string, label: string | undefined) {
  const id = signUps.idOf(sha256(JSON.stringify([key, name])));

  async function credentialsIfUnused(signUp: SignUp) {
    const secret = secretFrom(key, signUp.salt);
    const sessions = [firstSession(context, signUp.playerId, secret, label)];
    const player = await makeReserved(context, signUp, async () => ({ name, sessions, canRepeatSignUp: true }));
    return isLiving(player) && player.canRepeatSignUp ? credentialsFor(player, secret) : undefined;
  }

  return untilWon(async () => {
    const now = context.now();
    const earlier = await signUps.get(context, id);
    const repeated = earlier && !hasExpired(earlier, now) ? await credentialsIfUnused(earlier) : undefined;
    if (repeated) return repeated;
    const version = (earlier?.version ?? 0) + 1;
    const signUp = {
      id,
      version,
      playerId: newId(),
      reservedAt: now,
      salt: newSecret(),
      expires: toTtl(now + REPEATABLE_MS),
    };
    return ((await signUps.swap(context, signUp, earlier)) && (await credentialsIfUnused(signUp))) || LOST;
  });
}

export async function signUp(context: Context, name: string, key: string | undefined, label?: string) {
  if (isStrongKey(key)) return signUpOnce(context, name, key, label);
  const [id, secret] = [newId(), newSecret()];
  const player = {
    ...newPlayerFields(id, context.now()),
    name,
    sessions: [firstSession(context, id, secret, label)],
  };
  // The id is random, so a failed condition can only be this write's own first attempt.
  await writePlayer(context, undefined, player);
  return credentialsFor(player, secret);
}
