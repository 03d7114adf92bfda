import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/preact-query';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Changes } from './changes/changes.tsx';
import { address } from './navigation.ts';
import { fetchIssuer, finishSignIn, isBackFromIssuer, signIn, signOut } from './oauth.ts';
import { Loaded } from './parts/loaded.tsx';
import { Page } from './parts/page.tsx';
import { useAnswer, useMember } from './queries.ts';
import { pageAt, SECTIONS } from './routes.tsx';
import { token, whyEnded } from './session.ts';

const useIssuer = () => useQuery({ queryKey: ['issuer'], queryFn: fetchIssuer, staleTime: 'static' });

function SignIn() {
  const issuer = useIssuer();
  const why = whyEnded.value;
  const [isFinishing, setFinishing] = useState(isBackFromIssuer);
  useEffect(() => {
    if (isFinishing) finishSignIn().then(() => setFinishing(false));
  }, []);
  return (
    <main class="narrow">
      <Page title="Battleship staff">
        {why && <p role="alert">{why}</p>}
        <Loaded query={issuer}>
          {(found) =>
            found && isFinishing ? (
              <p>Signing in…</p>
            ) : found ? (
              <button type="button" class="primary" onClick={() => signIn(found)}>
                Sign in
              </button>
            ) : (
              <p>
                You are signed out. To sign in to a local server, open the link that it printed after “Staff console”.
                On a deployed one, ask a developer to set <code>staff.clientId</code>.
              </p>
            )
          }
        </Loaded>
      </Page>
    </main>
  );
}

/** It is easy to forget that play is stopped. If the status cannot be read, the Service page says so. */
function MaintenanceWarning() {
  if (!useAnswer('getService', {}).data?.maintenance) return null;
  return (
    <p class="failure">
      All play is stopped for <a href="#/service">maintenance</a>.
    </p>
  );
}

function Console() {
  const [member, issuer] = [useMember(), useIssuer()];
  const section = `/${address.value.pathname.split('/')[1]}`;
  return (
    <>
      <header>
        <strong>Battleship staff</strong>
        <nav aria-label="Sections">
          {Object.entries(member.data ? SECTIONS : {}).map(([path, title]) => (
            <a key={path} href={`#${path}`} aria-current={path === section ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {member.data && (
          <span class="muted">
            <bdi>{member.data.actorName ?? member.data.actor}</bdi> ({member.data.role})
          </span>
        )}
        <button type="button" onClick={() => signOut(issuer.data)}>
          Sign out
        </button>
      </header>
      <main>
        <Loaded query={member}>
          {() => (
            <Changes>
              <MaintenanceWarning />
              {pageAt(address.value)}
            </Changes>
          )}
        </Loaded>
      </main>
    </>
  );
}

export function App() {
  // Each session has its own cache, so that nobody is shown what the last person loaded. A person decides when to retry.
  const cache = useMemo(
    () =>
      new QueryClient({
        defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
      }),
    [token.value],
  );
  return (
    <QueryClientProvider key={token.value} client={cache}>
      {token.value ? <Console /> : <SignIn />}
    </QueryClientProvider>
  );
}
