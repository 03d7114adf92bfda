import { signal } from '@preact/signals';
import { trouble } from './server.ts';

// Routes live in the fragment, so an invite code never reaches a server's log.
const current = (): string[] => location.hash.split('/').slice(1);

export const route = signal(current());

addEventListener('hashchange', () => {
  trouble.value = undefined;
  route.value = current();
});

export const gameLink = ({ id }: { id: string }): string => `#/game/${id}`;
export const inviteLink = (code: string): string => `${location.origin}/#/join/${code}`;
export const openGame = (game: { id: string }): void => location.assign(gameLink(game));
export const goHome = (): void => location.assign('#/');
export const openSearch = (ruleSet: string): void => location.assign(`#/search/${ruleSet}`);
