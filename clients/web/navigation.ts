import { trouble } from './server.ts';
import { sharedState } from './shared-state.ts';

// Routes live in the fragment, so an invite code never reaches a server's log.
const current = (): string[] => location.hash.split('/').slice(1);

export const route = sharedState(current());

addEventListener('hashchange', () => {
  trouble.set(undefined);
  route.set(current());
});

export const gameLink = ({ id }: { id: string }): string => `#/game/${id}`;
export const inviteLink = (code: string): string => `${location.origin}/#/join/${code}`;
export const openGame = (game: { id: string }): void => location.assign(gameLink(game));
export const goHome = (): void => location.assign('#/');
