import { gridOf } from '../../../functions/engine/index.ts';
import { TextForm, Title } from '../controls.tsx';
import { deviceLabel } from '../device.ts';
import { Sea } from '../game/sea.tsx';
import { client } from '../server.ts';
import { enter, identity, welcomeNewcomer } from '../session.ts';
import { useAction } from '../use-action.ts';
import { ProviderButtons } from './providers.tsx';
import { SignInForm, signIn } from './sign-in.tsx';

const PICTURE = {
  ships: [
    { row: 1, col: 2, length: 4, horizontal: true },
    { row: 4, col: 7, length: 5, horizontal: false },
    { row: 7, col: 1, length: 3, horizontal: true },
  ],
  shots: [
    { row: 4, col: 4, result: 'miss' },
    { row: 2, col: 8, result: 'miss' },
    { row: 3, col: 1, result: 'miss' },
    { row: 8, col: 5, result: 'miss' },
    { row: 5, col: 7, result: 'hit' },
    { row: 6, col: 7, result: 'hit' },
  ],
} as const;

const signUp = (name: string) => client.account.signUp(name, { label: deviceLabel() }).then(welcomeNewcomer);

/** The forms for signing up and signing in. `onEntered` is called after either succeeds. */
export function SignUpForm({ action, onEntered }: { action: string; onEntered?: () => Promise<unknown> }) {
  const [run] = useAction();
  const go = (call: () => Promise<void>) => run(() => call().then(() => identity.value && onEntered?.()));
  return (
    <div class="entrance">
      <TextForm label="Your name" action={action} primary onSubmit={(name) => go(() => enter(() => signUp(name)))} />
      <ProviderButtons />
      <SignInForm onSubmit={(typed) => go(() => enter(() => signIn(typed)))} />
    </div>
  );
}

export function Welcome() {
  return (
    <div class="welcome">
      <div>
        <Title>Find the fleet. Sink it first.</Title>
        <p class="lead">
          Climb the ladder, take ten shots at the high scores, or duel a friend or the computer. Every game proves that
          its answers were true.
        </p>
        <SignUpForm action="Set sail" />
      </div>
      <div aria-hidden="true" inert>
        <Sea grid={gridOf()} label="A game in progress" ships={PICTURE.ships} shots={PICTURE.shots} />
      </div>
    </div>
  );
}
