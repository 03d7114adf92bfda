export { folderOf } from '../../bench/support/release.ts';

/** The commit of every release, oldest first. Each guard in this folder runs against each of them. */
export const RELEASES = [
  '6afc1fd', // Solo games, duels and the ten-shot boards.
  '9ad3ce3', // Accounts, moderation, ratings, sharing and events.
];

/** For the guard of a feature: the release that brought it, and all later ones. */
export const releasesSince = (first) => RELEASES.slice(RELEASES.indexOf(first));
