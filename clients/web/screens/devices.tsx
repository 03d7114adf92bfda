import { useEffect, useRef, useState } from 'preact/hooks';
import type { LinkCode, Session } from '../../sdk/index.ts';
import { showTime } from '../../words/time.ts';
import { Await, Button } from '../controls.tsx';
import type { Loaded } from '../loading.ts';
import { fullLink } from '../navigation.ts';
import { Name } from '../player-tags.tsx';
import { QrCode } from '../qr-code.tsx';
import { client } from '../server.ts';
import { setIdentity } from '../session.ts';
import { useAt, useEvery } from '../timers.ts';
import { useAction } from '../use-action.ts';
import { wayBackWarning } from './sign-in.tsx';

/** How often the list of devices is loaded while a link code is on show. */
const LINK_POLL_MS = 3_000;

/** The code appears above its button, which may be at either edge of the window, so it scrolls itself into view. */
function ShownCode({ code }: { code: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [code]);
  return (
    <div ref={box} class="narrow">
      <p role="status">
        On the other device, scan this within 10 minutes. Or choose “I have a player already” there, and type
        <span class="code">{code}</span>
      </p>
      <QrCode text={fullLink('link', code)} />
    </div>
  );
}

/** Shows a new link code until it expires, or a new device appears in `sessions`. */
export function AddDevice({ sessions }: { sessions: Loaded<Session[]> }) {
  const [run] = useAction();
  const [link, setLink] = useState<LinkCode & { knownIds: string[] }>();
  const isUsed = link && sessions.result?.value.some(({ id }) => !link.knownIds.includes(id));
  useAt(link?.expiresAt, () => setLink(undefined));
  useEvery(link && !isUsed ? LINK_POLL_MS : undefined, sessions.reload);
  async function makeCode(): Promise<void> {
    const knownIds = (await client.account.sessions()).map(({ id }) => id);
    setLink({ ...(await client.account.createLinkCode()), knownIds });
  }
  return (
    <>
      {isUsed && <p role="status">The other device is signed in.</p>}
      {link && !isUsed && <ShownCode code={link.code} />}
      <Button onPress={() => run(makeCode)}>Add another device</Button>
    </>
  );
}

export function Sessions({ sessions }: { sessions: Loaded<Session[]> }) {
  const [run] = useAction();
  async function end(id: string, isOwn: boolean): Promise<void> {
    if (isOwn && !confirm(`Sign out? ${await wayBackWarning()}`)) return;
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
