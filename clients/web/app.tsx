import { useEffect, useState } from 'preact/hooks';
import { GameScreen } from './game/screen.tsx';
import { recall, remember } from './memory.ts';
import { route } from './navigation.ts';
import { isRuleSet } from './rule-sets.ts';
import { Home } from './screens/home.tsx';
import { Join } from './screens/join.tsx';
import { LeaderboardScreen } from './screens/leaderboard.tsx';
import { Profile, Welcome } from './screens/player.tsx';
import { Search } from './screens/search.tsx';
import { identity, online, trouble } from './server.ts';

function ThemeButton() {
  const [dark, setDark] = useState(recall<boolean>('dark') ?? matchMedia('(prefers-color-scheme: dark)').matches);
  useEffect(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  }, [dark]);
  const toggle = () => {
    remember('dark', !dark);
    setDark(!dark);
  };
  return <button type="button" class="theme" aria-label="Dark theme" aria-pressed={dark} onClick={toggle} />;
}

function Screen() {
  const [screen, argument = ''] = route.value;
  const player = identity.value?.player;
  if (screen === 'scores') return <LeaderboardScreen playerId={player?.id} />;
  if (!player) return <Welcome invited={screen === 'join'} />;
  if (screen === 'game') return <GameScreen key={argument} id={argument} />;
  if (screen === 'join') return <Join key={argument} code={argument} />;
  if (screen === 'search' && isRuleSet(argument)) return <Search ruleSet={argument} />;
  return screen === 'me' ? <Profile player={player} /> : <Home />;
}

export function App() {
  const player = identity.value?.player;
  const isOnline = online.value;
  const message = trouble.value;
  return (
    <>
      <header>
        <a class="brand" href="#/">
          Battleship
        </a>
        <nav aria-label="Main">
          <a href="#/scores">Scores</a>
          {player && (
            <a class="me" href="#/me">
              <bdi>{player.name}</bdi>
            </a>
          )}
          <ThemeButton />
        </nav>
      </header>
      <main>
        <div class="notices" role="alert">
          {!isOnline && <p class="notice">Connection lost. Reconnecting…</p>}
          {isOnline && message && <p class="notice">{message}</p>}
        </div>
        <Screen />
      </main>
    </>
  );
}
