import { friendRequests } from './friends.ts';
import { address, HOME, linkTo } from './navigation.ts';
import { Name } from './player-tags.tsx';
import type { RouteName } from './routes.tsx';
import { identity } from './session.ts';
import { changeSetting, isOn } from './settings.ts';
import { siteLogo, siteTitle } from './site.ts';

const Tab = ({ route, title, count = 0 }: { route: RouteName; title: string; count?: number }) => (
  <a href={linkTo(route)} aria-current={address.value.name === route ? 'page' : undefined}>
    {title} {count > 0 && <span class="count">{count}</span>}
  </a>
);

export function SiteHeader() {
  const player = identity.value?.player;
  return (
    <header class="site">
      <a class="brand" href={HOME}>
        <img src={siteLogo()} alt="" />
        <span>{siteTitle()}</span>
      </a>
      <nav aria-label="Main">
        <Tab route="ladder" title="Ladder" />
        <Tab route="arenas" title="Arenas" />
        <Tab route="scores" title="Scores" />
        {player && <Tab route="friends" title="Friends" count={friendRequests.value} />}
      </nav>
      {player && (
        <a class="me" href={linkTo('me')}>
          <Name>{player.name}</Name>
        </a>
      )}
      <button
        type="button"
        class="theme"
        aria-label="Dark theme"
        aria-pressed={isOn('dark')}
        onClick={() => changeSetting('dark', !isOn('dark'))}
      />
    </header>
  );
}
