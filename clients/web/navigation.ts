import { signal } from '@preact/signals';
import { notify } from './notices.ts';

// Routes live in the fragment, so a code never reaches a server's log as part of the page's address.
// A shared link often comes back with a tracking query on its end.
const current = (): string[] => location.hash.replace(/\?.*/, '').split('/').slice(1);

export const route = signal(current());

addEventListener('hashchange', () => {
  notify();
  route.value = current();
});

export const gameLink = ({ id }: { id: string }): string => `#/game/${id}`;
export const playerLink = ({ id }: { id: string }): string => `#/player/${id}`;
export const searchLink = (kind: string): string => `#/search/${kind}`;
export const inviteLink = (code: string): string => `${location.origin}/#/join/${code}`;
export const watchLink = (code: string): string => `${location.origin}/#/watch/${code}`;

export const openGame = (game: { id: string }): void => location.assign(gameLink(game));
/** So that Back does not land on the search or the invite again. */
export const replaceWithGame = (game: { id: string }): void => location.replace(gameLink(game));
export const goHome = (): void => location.assign('#/');
