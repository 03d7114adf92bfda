import { begin } from './ratings.ts';

/** Makes an arena through a staff member's `perform`. */
export const openArena = (perform, startsAt, settings) =>
  perform('createArena', {
    name: 'Cup',
    ruleSet: 'classic',
    startsAt: new Date(startsAt).toISOString(),
    minutes: 60,
    ...settings,
  });

export const searchIn = ({ id }) => ({ mode: 'duel', opponent: 'anyone', arenaId: id });

/** A game in an arena after its first shot, so that it can be lost. */
export const beginIn = (arena, host, guest) => begin(host, guest, searchIn(arena));

export const beatIn = async (arena, winner, loser) => loser.act(await beginIn(arena, winner, loser), 'resign');

export const standingsOf = async (reader, { id }) =>
  (await reader.ok('GET', `/v1/arenas/${id}/standings?limit=100`)).items;
