import { playerLink } from './navigation.ts';
import { shownName } from './shown-name.ts';

/** Shows text that a player wrote, so that it cannot change the direction of its line or draw outside it. */
export const Name = ({ children }: { children: string }) => <bdi class="name-tag">{children}</bdi>;

/** A player's name, which leads to their profile. The computer and a deleted player have none. */
export const PlayerLink = ({ player: { id, name } }: { player: { id?: string | undefined; name: string } }) =>
  id ? (
    <a href={playerLink({ id })}>
      <Name>{shownName({ name })}</Name>
    </a>
  ) : (
    <Name>{name}</Name>
  );

/** The two states differ in shape, so that neither depends on colour. */
export const OnlineMark = ({ isOnline }: { isOnline: boolean }) => (
  <span class={isOnline ? 'presence online' : 'presence'}>{isOnline ? 'Online' : 'Away'}</span>
);
