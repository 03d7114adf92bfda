// Every screen that has an address. An address is `#/<name>` or `#/<name>/<argument>`.
import type { VNode } from 'preact';
import type { Player } from '../sdk/index.ts';
import { GameScreen } from './game/screen.tsx';
import { WatchScreen } from './game/watch-screen.tsx';
import type { Address } from './navigation.ts';
import { Account } from './screens/account.tsx';
import { ArenaScreen, ArenaSearch, ArenasScreen } from './screens/arenas.tsx';
import { FriendsScreen } from './screens/friends.tsx';
import { Home } from './screens/home.tsx';
import { Join } from './screens/join.tsx';
import { LadderScreen } from './screens/ladder.tsx';
import { NotFound } from './screens/not-found.tsx';
import { ProfileScreen } from './screens/profile.tsx';
import { SigningIn } from './screens/providers.tsx';
import { ScoresScreen } from './screens/scores.tsx';
import { Search } from './screens/search.tsx';
import { LinkScreen } from './screens/sign-in.tsx';
import { Welcome } from './screens/welcome.tsx';

interface Route {
  /** Gives no screen if the route needs an argument or a signed-in player, and there is none. */
  screen(argument: string, player: Player | undefined): VNode | false | '' | undefined;
  /** The screen fills the window, without the site's header. */
  readonly fillsWindow?: true;
  /** The screen has a sign-up form of its own, so it keeps its state when the player changes. */
  readonly survivesSignIn?: true;
}

const ROUTES = {
  '': { screen: (_, player) => player && <Home /> },
  me: { screen: (_, player) => player && <Account player={player} /> },
  search: { screen: (setId, player) => player && setId && <Search setId={setId} /> },
  rated: { screen: (setId, player) => player && <Search setId={setId || undefined} isRated /> },
  arenas: { screen: () => <ArenasScreen /> },
  arena: { screen: (id) => id && <ArenaScreen id={id} /> },
  'arena-search': { screen: (id, player) => player && id && <ArenaSearch id={id} /> },
  friends: { screen: (_, player) => player && <FriendsScreen player={player} /> },
  game: { screen: (id, player) => player && id && <GameScreen id={id} />, fillsWindow: true },
  watch: { screen: (code) => code && <WatchScreen code={code} />, fillsWindow: true },
  join: { screen: (code) => code && <Join code={code} />, survivesSignIn: true },
  player: { screen: (ids) => ids && <ProfileScreen id={ids.split('.')[0]!} gameId={ids.split('.')[1]} /> },
  link: { screen: (code) => code && <LinkScreen code={code} />, survivesSignIn: true },
  'signing-in': { screen: () => <SigningIn />, survivesSignIn: true },
  ladder: { screen: () => <LadderScreen /> },
  scores: { screen: () => <ScoresScreen /> },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

const routesByName = new Map<string, Route>(Object.entries(ROUTES));

/** What to show at an address. The screen starts afresh whenever `key` changes. */
export function resolveRoute({ name, argument }: Address, player: Player | undefined) {
  const route = routesByName.get(name);
  const key = [name, argument, route?.survivesSignIn ? '' : player?.id].join();
  const screen = route?.screen(argument, player);
  if (screen) return { key, screen, fillsWindow: route?.fillsWindow ?? false };
  return { key, screen: player ? <NotFound /> : <Welcome />, fillsWindow: false };
}
