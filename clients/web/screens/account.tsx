import { collect } from '../../sdk/calls.ts';
import type { Player } from '../../sdk/index.ts';
import { Await, Button, TextForm, Title } from '../controls.tsx';
import { install } from '../install.ts';
import { useLoaded } from '../loading.ts';
import { goHome, playerLink } from '../navigation.ts';
import { notify } from '../notices.ts';
import { PlayerLink } from '../player-tags.tsx';
import { returns } from '../returns.ts';
import { client } from '../server.ts';
import { setIdentity, updatePlayer, useFreshAccount } from '../session.ts';
import { Switches } from '../switches.tsx';
import { useAction } from '../use-action.ts';
import { AddDevice, Sessions } from './devices.tsx';
import { Privacy } from './privacy.tsx';
import { LinkedProviders } from './providers.tsx';
import { RecoveryKey } from './recovery.tsx';
import { SignInForm, signIn, switchPlayer } from './sign-in.tsx';

export const allBlocks = (signal: AbortSignal) => collect(client.players.blocks({ signal }));

function Blocks() {
  const [run] = useAction();
  const blocks = useLoaded('blocks', allBlocks, returns.value);
  return (
    <section class="card">
      <h2>Blocked players</h2>
      <Await loaded={blocks}>
        {(all) => (
          <ul class="rows-of">
            {all.length === 0 && <li class="muted">Nobody.</li>}
            {all.map(({ id, name }) => (
              <li key={id}>
                <PlayerLink player={{ id, name }} />
                <Button onPress={() => run(() => client.players.unblock(id).then(blocks.reload))}>Unblock</Button>
              </li>
            ))}
          </ul>
        )}
      </Await>
    </section>
  );
}

export function Account({ player }: { player: Player }) {
  const [run] = useAction();
  useFreshAccount();
  const sessions = useLoaded('sessions', (signal) => client.account.sessions({ signal }), returns.value);
  async function rename(name: string): Promise<void> {
    updatePlayer(await client.account.rename(name));
    notify('Renamed.');
  }
  async function erase(): Promise<void> {
    if (!confirm('Erase your player, games, scores and rating for good?')) return;
    await client.account.deleteMe();
    setIdentity(undefined);
    goHome();
  }
  return (
    <div class="narrow">
      <div class="spread">
        <Title>Your player</Title>
        <a href={playerLink(player)}>Your profile</a>
      </div>
      <div class="card">
        <TextForm
          key={player.name}
          label="Name"
          action="Rename"
          initial={player.name}
          onSubmit={(name) => run(() => rename(name))}
        />
      </div>
      <section class="card">
        <h2>Keep your player</h2>
        <LinkedProviders />
        <RecoveryKey />
        <AddDevice sessions={sessions} />
        <SignInForm onSubmit={(typed) => run(() => switchPlayer(() => signIn(typed)))} />
      </section>
      <section class="card">
        <h2>Settings</h2>
        <Switches />
        <Privacy />
        {install.value && <Button onPress={install.value}>Install as an app</Button>}
      </section>
      <Sessions sessions={sessions} />
      <Blocks />
      <Button kind="danger" onPress={() => run(erase)}>
        Delete my player
      </Button>
    </div>
  );
}
