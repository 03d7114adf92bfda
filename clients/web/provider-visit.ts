// A player's visit to an identity provider: the way there, and the ID token that they come back with.
import { beginSignIn, finishSignIn, type Issuer, issuersAnswer, returnUrl } from '../oauth/sign-in.ts';
import type { IdToken } from '../sdk/index.ts';
import { linkTo } from './navigation.ts';
import { notify } from './notices.ts';
import type { Provider } from './site.ts';

interface Note {
  readonly provider: Provider;
  /** The address that the player left. */
  readonly from: string;
}

export interface Visit extends Note {
  /** Undefined if the player cancelled, or the provider refused. */
  readonly proof: Promise<IdToken | undefined>;
}

/** Set only on the page that has come back from a provider. */
export let visit: Visit | undefined;

export async function leaveForProvider(provider: Provider): Promise<void> {
  const issuer: Partial<Issuer> = await fetch(`/assets/sign-in/${provider.name}`)
    .then((response) => response.json())
    .catch(() => ({}));
  if (issuer.client) await beginSignIn<Note>(issuer as Issuer, 'openid', { provider, from: location.hash });
  else notify(`${provider.title} could not be reached. Try again.`);
}

/** Takes a provider's answer out of the address, so it must run before the address is read. */
export function startProviderVisit(): void {
  const answer = issuersAnswer();
  if (!answer) return;
  const { note, nonce, idToken } = finishSignIn<Note>(answer);
  // The player is spared the cause, but a deployer who is setting a provider up needs it.
  const proof = idToken.then(
    (token) => note && { provider: note.provider.name, idToken: token, nonce },
    (error) => void console.error('Signing in failed:', error),
  );
  visit = note && { ...note, proof };
  history.replaceState(null, '', returnUrl() + linkTo('signing-in'));
}
