// Guards for the two calls that can leave a player with no way to sign in again.
import type { SignalOptions } from './calls.ts';
import { BattleshipError } from './error.ts';
import type { Identity, Session } from './types.ts';

/** What could sign the player in again if this device lost its token. */
export interface WaysBack {
  readonly hasRecoveryKey: boolean;
  readonly identities: Identity[];
  /** Each of these devices can make a link code. */
  readonly otherSessions: Session[];
}

export interface LastWayBackOptions extends SignalOptions {
  /**
   * What to do if the call would take away the player's last way to sign in. `refuse` changes nothing, and throws
   * `last-way-back`. `proceed` is for a player who has been warned. By default the call proceeds, and warns on the console.
   */
  readonly ifLastWayBack?: 'refuse' | 'proceed' | undefined;
}

export function signOutWarning({ hasRecoveryKey, identities, otherSessions }: WaysBack): string | undefined {
  if (hasRecoveryKey || identities.length > 0 || otherSessions.length > 0) return undefined;
  return 'Signing out loses this player for good: they have no recovery key, identity or other session.';
}

export function unlinkWarning({ hasRecoveryKey, identities }: WaysBack, provider: string): string | undefined {
  if (hasRecoveryKey || identities.length !== 1 || identities[0]?.provider !== provider) return undefined;
  return "This is the player's only identity, and they have no recovery key. Without it, their last sign-out loses the player for good.";
}

/** If `findWarning` says that the call could lock the player out, this throws or warns, as `ifLastWayBack` asks. */
export async function guardAgainstLockout(
  { ifLastWayBack, signal }: LastWayBackOptions = {},
  findWarning: (options: SignalOptions & { retries?: number }) => Promise<string | undefined>,
): Promise<void> {
  if (ifLastWayBack === 'proceed') return;
  if (ifLastWayBack === 'refuse') {
    const warning = await findWarning({ signal });
    if (warning) throw new BattleshipError('last-way-back', warning);
    return;
  }
  // A misspelt 'refuse' must not go on to lose the player.
  if (ifLastWayBack !== undefined)
    throw new TypeError(`ifLastWayBack must be 'refuse' or 'proceed', not ${JSON.stringify(ifLastWayBack)}.`);
  // This check only feeds a warning, so its failure must not fail the call, or delay it with retries.
  const warning = await findWarning({ signal, retries: 0 }).catch(() => undefined);
  if (warning) console.warn(`battleship: ${warning} Pass { ifLastWayBack: 'refuse' } to prevent this.`);
}
