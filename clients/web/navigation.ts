// The address lives in the URL's fragment, so an invite's code never reaches a server's log as part of the page's URL.
import { signal } from '@preact/signals';
import { notify } from './notices.ts';
import type { RouteName } from './routes.tsx';

const TAP_TO_SCREEN_MS = 2_000;

export interface Address {
  readonly name: string;
  readonly argument: string;
}

export function parseAddress(hash: string): Address {
  // A shared link often comes back with a tracking query on its end.
  const [, name = '', argument = ''] = hash.replace(/\?.*/, '').split('/');
  return { name, argument };
}

export const address = signal<Address>({ name: '', argument: '' });

/** Marks this entry in the history as one that the player chose within the game. The mark outlasts a reload. */
export const markAsChosen = (): void => history.replaceState({ isChosen: true }, '');
/** False for an address that came from outside, as in a link that someone has sent. */
export const wasChosen = (): boolean => history.state?.isChosen === true;

export function startNavigation(): void {
  let tappedAt = Number.NEGATIVE_INFINITY;
  addEventListener('click', () => (tappedAt = Date.now()), { capture: true });
  address.value = parseAddress(location.hash);
  addEventListener('hashchange', () => {
    if (Date.now() - tappedAt < TAP_TO_SCREEN_MS) markAsChosen();
    tappedAt = Number.NEGATIVE_INFINITY;
    notify();
    address.value = parseAddress(location.hash);
  });
}

export const linkTo = (name: RouteName, argument?: string): string =>
  argument === undefined ? `#/${name}` : `#/${name}/${argument}`;

export const HOME = linkTo('');
export const gameLink = ({ id }: { id: string }): string => linkTo('game', id);
export const playerLink = ({ id }: { id: string }): string => linkTo('player', id);
/** An opponent's profile, which also knows the game that the two played. */
export const opponentLink = (playerId: string, gameId: string): string => linkTo('player', `${playerId}.${gameId}`);
export const searchLink = (setId: string): string => linkTo('search', setId);
/** The address that previews an invite. Players paste the code, with or without its space, or the whole link. */
export function joinLink(pasted: string): string {
  const code = pasted.includes('#') ? parseAddress(pasted.slice(pasted.indexOf('#'))).argument : pasted;
  return linkTo('join', encodeURIComponent(code.replace(/\s/g, '')));
}
/** A link with its origin, to send to another person or device. */
export const fullLink = (name: RouteName, argument: string): string => `${location.origin}/${linkTo(name, argument)}`;

export const openGame = (game: { id: string }): void => location.assign(gameLink(game));
/** Opens the game in place of this screen, so that Back does not land on the search or the invite again. */
export const replaceWithGame = (game: { id: string }): void => location.replace(gameLink(game));
export const goHome = (): void => location.assign(HOME);
