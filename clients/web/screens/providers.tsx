// Signing in with an identity provider, and linking one to a guest.
import { useEffect, useState } from 'preact/hooks';
import { type IdToken, isError } from '../../sdk/index.ts';
import { Await, Button, TextForm, Title } from '../controls.tsx';
import { useLoaded } from '../loading.ts';
import { HOME } from '../navigation.ts';
import { leaveForProvider, type Visit, visit } from '../provider-visit.ts';
import { client } from '../server.ts';
import { enter, ownId, welcomeNewcomer } from '../session.ts';
import { providers } from '../site.ts';
import { useAction } from '../use-action.ts';
import { signInWith, switchPlayer } from './sign-in.tsx';

const REFUSED = 'Signing in did not work. Try again.';

export const ProviderButtons = () => (
  <>
    {providers().map((provider) => (
      <Button key={provider.name} onPress={() => leaveForProvider(provider)}>
        Continue with {provider.title}
      </Button>
    ))}
  </>
);

export function LinkedProviders() {
  const [run] = useAction();
  const identities = useLoaded('identities', async (signal) =>
    providers().length > 0 ? client.account.identities({ signal }) : [],
  );
  const unlink = (name: string) =>
    run(() => client.account.unlinkIdentity(name, { ifLastWayBack: 'refuse' }).then(identities.reload), {
      'last-way-back': 'Make a recovery key first, or you could lose your player.',
    });
  if (providers().length === 0) return null;
  return (
    <Await loaded={identities}>
      {(linked) =>
        providers().map((provider) =>
          linked.some((identity) => identity.provider === provider.name) ? (
            <p key={provider.name} class="spread">
              You can sign in with {provider.title}.<Button onPress={() => unlink(provider.name)}>Unlink</Button>
            </p>
          ) : (
            <Button key={provider.name} onPress={() => leaveForProvider(provider)}>
              Link {provider.title}
            </Button>
          ),
        )
      }
    </Await>
  );
}

type Step = 'working' | 'failed' | 'needs-name' | 'taken';

/** Links the identity to the player who is here, or else signs in with it. Gives what is left for the player to decide. */
async function signInOrLink(proof: IdToken): Promise<Step | undefined> {
  try {
    if (ownId.value) await client.account.linkIdentity(proof);
    else await enter(() => signInWith(proof, REFUSED));
    return undefined;
  } catch (error) {
    return isError(error, 'not-found') ? 'needs-name' : isError(error, 'identity-taken') ? 'taken' : 'failed';
  }
}

function Returned({ provider, from, proof: arriving }: Visit) {
  const [run] = useAction();
  const [step, setStep] = useState<Step>('working');
  const [proof, setProof] = useState<IdToken>();
  const goBack = () => location.replace(from || HOME);
  async function begin(): Promise<void> {
    const arrived = await arriving;
    const next = arrived ? await signInOrLink(arrived) : 'failed';
    setProof(arrived);
    if (next) setStep(next);
    else goBack();
  }
  useEffect(() => void begin(), []);
  const signUp = (name: string) =>
    enter(() => signInWith({ ...proof!, name }, REFUSED).then(welcomeNewcomer)).then(goBack);
  return (
    <div class="card">
      {step === 'working' && <p role="status">Signing in…</p>}
      {step === 'failed' && <p role="alert">Signing in with {provider.title} did not work.</p>}
      {step === 'needs-name' && (
        <TextForm label="Your name" action="Set sail" primary onSubmit={(name) => run(() => signUp(name))} />
      )}
      {step === 'taken' && (
        <>
          <p role="status">That {provider.title} account belongs to another player. Two players cannot be merged.</p>
          <Button onPress={() => run(() => switchPlayer(() => signInWith(proof!, REFUSED)))}>
            Switch to that player
          </Button>
        </>
      )}
      {step !== 'working' && <Button onPress={goBack}>Go back</Button>}
    </div>
  );
}

export const SigningIn = () => (
  <div class="narrow">
    <Title>Sign in</Title>
    {visit ? <Returned {...visit} /> : <a href={HOME}>This sign-in has lapsed. Start again.</a>}
  </div>
);
