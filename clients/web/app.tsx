import { type ComponentChildren, Fragment } from 'preact';
import { useEffect } from 'preact/hooks';
import { AlertLink } from './alert-link.tsx';
import { address, linkTo } from './navigation.ts';
import { notice, notify } from './notices.ts';
import { resolveRoute } from './routes.tsx';
import { online } from './server.ts';
import { ServiceWarnings } from './service-warnings.tsx';
import { identity } from './session.ts';
import { isOn } from './settings.ts';
import { SiteHeader } from './site-header.tsx';
import { isStorageRefused } from './storage.ts';

function Page({ children }: { children: ComponentChildren }) {
  return (
    <>
      <SiteHeader />
      <main class="page">
        <ServiceWarnings />
        {isStorageRefused.value && (
          <p class="warning">
            This browser will not store your player, so closing or reloading the page loses it. Keep a{' '}
            <a href={linkTo('me')}>recovery key</a>.
          </p>
        )}
        {children}
      </main>
      <AlertLink />
    </>
  );
}

/** A notice covers the top bar and never the board. A tap on it does not reach what lies beneath. */
function Notice() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="assertive">
      {!online.value && !notice.value && <p class="notice offline">No connection. Reconnecting…</p>}
      {notice.value && (
        <button type="button" class="notice" onClick={() => notify()}>
          {notice.value}
        </button>
      )}
    </aside>
  );
}

export function App() {
  const isDark = isOn('dark');
  // A new theme restyles the whole page, so it follows a frame after the control that shows the choice.
  useEffect(() => {
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
  }, [isDark]);
  const { key, screen, fillsWindow } = resolveRoute(address.value, identity.value?.player);
  return (
    <>
      <Notice />
      {fillsWindow ? <Fragment key={key}>{screen}</Fragment> : <Page key={key}>{screen}</Page>}
    </>
  );
}
