import { type Credentials, isError } from '../../sdk/index.ts';
import { TextForm } from '../controls.tsx';
import { deviceLabel } from '../device.ts';
import { notify } from '../notices.ts';
import { newClient } from '../server.ts';

/** A link code has 10 characters, and a recovery key 48. */
const LONGEST_CODE = 24;

/** A client with no token makes the call. A wrong code gets 401, which must not sign out the player who is here already. */
export function signIn(typed: string): Promise<Credentials> {
  const proof = typed.trim().length > LONGEST_CODE ? { recoveryKey: typed } : { code: typed };
  return newClient()
    .account.signIn({ ...proof, label: deviceLabel() })
    .catch((error) => {
      if (isError(error, 'unauthorized')) notify('That code or key is wrong, used or too old.');
      throw error;
    });
}

export const SignInForm = ({ onSubmit }: { onSubmit: (typed: string) => void }) => (
  <details>
    <summary>I have a player already</summary>
    <TextForm label="Link code or recovery key" action="Sign in" onSubmit={onSubmit} />
  </details>
);
