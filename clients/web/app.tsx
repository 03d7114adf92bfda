import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Name, Title } from './controls.tsx';
import { GameScreen } from './game/screen.tsx';
import { WatchScreen } from './game/watch-screen.tsx';
import { useRemembered } from './hooks.ts';
import { isForgetful } from './memory.ts';
import { route } from './navigation.ts';
import { notice, notify } from './notices.ts';
import { Account } from './screens/account.tsx';
import { Home } from './screens/home.tsx';
import { Join } from './screens/join.tsx';
import { LadderScreen, ScoresScreen } from './screens/leaderboard.tsx';
import { ProfileScreen } from './screens/profile.tsx';
import { isSearch, Search } from './screens/search.tsx';
import { Welcome } from './screens/welcome.tsx';
import { online } from './server.ts';
import { identity } from './session.ts';

function Page({
  toggleTheme,
  isDark,
  children,
}: {
  toggleTheme(): void;
  isDark: boolean;
  children: ComponentChildren;
}) {
  const player = identity.value?.player;
  return (
    <>
      <header class="site">
        <a class="brand" href="#/">
          <span>Battleship</span>
        </a>
        <nav aria-label="Main">
          <a href="#/ladder">Ladder</a>
          <a href="#/scores">Scores</a>
          {player && (
            <a class="me" href="#/me">
              <Name>{player.name}</Name>
            </a>
          )}
          <button type="button" class="theme" aria-label="Dark theme" aria-pressed={isDark} onClick={toggleTheme} />
        </nav>
      </header>
      <main class="page">
        {isForgetful.value && (
          <p class="warning">
            This browser will not store your player, so closing or reloading the page loses it. Keep a{' '}
            <a href="#/me">recovery key</a>.
          </p>
        )}
        {children}
      </main>
    </>
  );
}

function pageFor(screen: string, argument: string) {
  const player = identity.value?.player;
  if (screen === 'scores') return <ScoresScreen />;
  if (screen === 'ladder') return <LadderScreen />;
  if (screen === 'player' && argument) return <ProfileScreen id={argument} />;
  if (screen === 'join' && argument) return <Join code={argument} />;
  if (!player) return <Welcome />;
  if (screen === 'me') return <Account player={player} />;
  if (screen === 'search' && isSearch(argument)) return <Search kind={argument} />;
  if (screen === '') return <Home />;
  return (
    <div class="narrow">
      <Title>There is nothing at this address</Title>
      <a href="#/">All games</a>
    </div>
  );
}

/** It lies over the top bar and never the board, and takes its own taps. */
function Notice() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="assertive">
      {!online.value && <p class="notice offline">Connection lost. Reconnecting…</p>}
      {online.value && notice.value && (
        <button type="button" class="notice" onClick={() => notify()}>
          {notice.value}
        </button>
      )}
    </aside>
  );
}

export function App() {
  const [isDark = matchMedia('(prefers-color-scheme: dark)').matches, setDark] = useRemembered<boolean>('dark');
  useEffect(() => {
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
  }, [isDark]);
  const [screen = '', argument = ''] = route.value;
  const playerId = identity.value?.player.id;
  // An invite's screen outlasts the sign-up that it holds.
  const key = [screen, argument, screen === 'join' ? '' : playerId].join();

  function content() {
    if (screen === 'watch' && argument) return <WatchScreen key={key} code={argument} />;
    if (screen === 'game' && argument && playerId) return <GameScreen key={key} id={argument} />;
    return (
      <Page key={key} isDark={isDark} toggleTheme={() => setDark(!isDark)}>
        {pageFor(screen, argument)}
      </Page>
    );
  }
  return (
    <>
      <Notice />
      {content()}
    </>
  );
}
