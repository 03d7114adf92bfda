import { useEffect, useState } from 'preact/hooks';
import type { Block, LinkCode, Player, Session } from '../../sdk/index.ts';
import { showTime } from '../../words/time.ts';
import { Await, Button, Name, PlayerLink, TextForm, Title } from '../controls.tsx';
import { type Loaded, useAction, useAt, useLoaded } from '../hooks.ts';
import { install } from '../install.ts';
import { goHome, playerLink } from '../navigation.ts';
import { notify } from '../notices.ts';
import { returns } from '../returns.ts';
import { client } from '../server.ts';
import { pendingRecoveryStorageKey, setIdentity, updatePlayer } from '../session.ts';
import { recall } from '../storage.ts';
import { Switches } from '../switches.tsx';
import { Privacy } from './privacy.tsx';
import { RecoveryKey } from './recovery.tsx';
import { SignInForm, signIn } from './sign-in.tsx';

/** How often the list of devices is loaded while a link code is on show. */
const LINK_POLL_MS = 3_000;

/** Shows a new link code until it expires, or a new device appears in `sessions`. */
function AddDevice({ sessions }: { sessions: Loaded<Session[]> }) {
  const [run] = useAction();
  const [link, setLink] = useState<LinkCode & { knownIds: string[] }>();
  const isUsed = link && sessions.result?.value.some(({ id }) => !link.knownIds.includes(id));
  useAt(link?.expiresAt, () => setLink(undefined));
  useEffect(() => {
    const timer = link && !isUsed ? setInterval(sessions.reload, LINK_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [link, isUsed]);
  async function makeCode(): Promise<void> {
    const knownIds = (await client.account.sessions()).map(({ id }) => id);
    setLink({ ...(await client.account.createLinkCode()), knownIds });
  }
  return (
    <>
      {isUsed && <p role="status">The other device is signed in.</p>}
      {link && !isUsed && (
        <p role="status">
          On the other device, choose “I have a player already” within 10 minutes, and type
          <span class="code">{link.code}</span>
        </p>
      )}
      <Button onPress={() => run(makeCode)}>Add another device</Button>
    </>
  );
}

async function signOutQuestion(): Promise<string> {
  const { hasRecoveryKey, identities, otherSessions } = await client.account.waysBack();
  if (identities.length > 0) return 'Sign out? To come back, you can sign in through the app.';
  if (hasRecoveryKey && !recall(pendingRecoveryStorageKey()))
    return 'Sign out? Make sure first that you still have your recovery key.';
  if (otherSessions.length > 0)
    return 'Sign out? To come back, you will need a link code from another of your devices.';
  return 'Sign out and lose this player for good? You have no recovery key and no other device.';
}

function Sessions({ sessions }: { sessions: Loaded<Session[]> }) {
  const [run] = useAction();
  async function end(id: string, isOwn: boolean): Promise<void> {
    if (isOwn && !confirm(await signOutQuestion())) return;
    await client.account.signOut(id, { ifLastWayBack: 'proceed' });
    if (isOwn) setIdentity(undefined);
    else sessions.reload();
  }
  return (
    <section class="card">
      <h2>Devices</h2>
      <Await loaded={sessions}>
        {(all) => (
          <ul class="rows-of">
            {all.map(({ id, label = 'A device', createdAt, current }) => (
              <li key={id}>
                <span>
                  <Name>{label}</Name>
                  {current && ' (this browser)'}
                  {Date.parse(createdAt) > 0 && <small>Since {showTime(createdAt)}</small>}
                </span>
                <Button onPress={() => run(() => end(id, current))}>Sign out</Button>
              </li>
            ))}
          </ul>
        )}
      </Await>
    </section>
  );
}

export async function allBlocks(signal: AbortSignal): Promise<Block[]> {
  const all: Block[] = [];
  for await (const block of client.players.blocks({ signal })) all.push(block);
  return all;
}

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
  const sessions = useLoaded('sessions', (signal) => client.account.sessions({ signal }), returns.value);
  async function rename(name: string): Promise<void> {
    updatePlayer(await client.account.rename(name));
    notify('Renamed.');
  }
  async function switchPlayer(typed: string): Promise<void> {
    if (!confirm(await signOutQuestion())) return;
    setIdentity(await signIn(typed));
    goHome();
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
        <RecoveryKey />
        <AddDevice sessions={sessions} />
        <SignInForm onSubmit={(typed) => run(() => switchPlayer(typed))} />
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
