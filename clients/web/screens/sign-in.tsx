import { type Credentials, isError, type SignIn } from '../../sdk/index.ts';
import { Button, TextForm, Title } from '../controls.tsx';
import { deviceLabel } from '../device.ts';
import { HOME } from '../navigation.ts';
import { notify } from '../notices.ts';
import { client, newClient } from '../server.ts';
import { ownId, pendingRecoveryStorageKey, setIdentity } from '../session.ts';
import { recall } from '../storage.ts';
import { useAction } from '../use-action.ts';

/** A link code has 10 characters and a recovery key has 48, so anything longer than this is taken for a key. */
const KEY_ABOVE = 24;

/** Signing in replaces a client's token, and the browser may yet keep its present player. So a spare client makes the call. */
export function signInWith(proof: SignIn, whenRefused: string): Promise<Credentials> {
  return newClient()
    .account.signIn({ ...proof, label: deviceLabel() })
    .catch((error) => {
      if (isError(error, 'unauthorized')) notify(whenRefused);
      throw error;
    });
}

export const signIn = (typed: string): Promise<Credentials> =>
  signInWith(
    typed.trim().length > KEY_ABOVE ? { recoveryKey: typed } : { code: typed },
    'That code or key is wrong, used or too old.',
  );

/** What a player who leaves this browser would need in order to come back. */
export async function wayBackWarning(): Promise<string> {
  const { hasRecoveryKey, identities, otherSessions } = await client.account.waysBack();
  if (identities.length > 0) return 'To come back, you can sign in with your linked account.';
  if (hasRecoveryKey && !recall(pendingRecoveryStorageKey()))
    return 'Make sure first that you still have your recovery key.';
  if (otherSessions.length > 0) return 'To come back, you will need a link code from another of your devices.';
  return 'You would lose this player for good. You have no recovery key and no other device.';
}

/** Replaces this browser's player, if there is one, once they have agreed. */
export async function switchPlayer(getCredentials: () => Promise<Credentials>): Promise<void> {
  if (ownId.value && !confirm(`Switch to another player? ${await wayBackWarning()}`)) return;
  const former = newClient();
  former.token = client.token;
  setIdentity(await getCredentials());
  // A session that was left open would count as a way back to the former player, though no device has its token.
  if (former.token) former.account.signOut(undefined, { ifLastWayBack: 'proceed' }).catch(() => {});
  location.replace(HOME);
}

/** Where a link code's QR code leads. It asks first, because anyone can send such a link. */
export function LinkScreen({ code }: { code: string }) {
  const [run] = useAction();
  return (
    <div class="narrow">
      <Title>Sign in on this device</Title>
      <div class="card">
        <p>Go on only if you have just scanned this code on your own device.</p>
        <Button kind="primary" onPress={() => run(() => switchPlayer(() => signIn(code)))}>
          Sign in
        </Button>
      </div>
    </div>
  );
}

export const SignInForm = ({ onSubmit }: { onSubmit: (typed: string) => Promise<void> }) => (
  <details>
    <summary>I have a player already</summary>
    <TextForm label="Link code or recovery key" action="Sign in" onSubmit={onSubmit} />
  </details>
);
