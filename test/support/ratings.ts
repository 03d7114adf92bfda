import { expect } from 'vitest';
import { changePlayer } from '../../functions/players/store.ts';
import { times } from './api.ts';
import { stacked } from './play.ts';

export const RATED = { mode: 'duel', opponent: 'anyone', rated: true };

/** Makes it as if the player had just played their 20th rated game, but gives them no entry on the ladder yet. */
export async function giveRating(backend, player, value, deviation = 60, games = 20) {
  const rating = { value, deviation, volatility: 0.06, games, playedAt: backend.services.now() };
  await backend.inContext((context) => changePlayer(context, player.id, (it) => ({ ...it, rating })));
  return player;
}

export const ratedPlayer = async (backend, value, deviation?) =>
  giveRating(backend, await backend.signUp(), value, deviation);

export const newcomers = (backend, count) => times(count, () => backend.signUp());

/** The answer to a rated search. The wait is given up, so that it meets no later one. */
export async function askForRatedDuel(player) {
  const answer = await player.call('POST', '/v1/games', RATED);
  if (answer.status === 201) await player.ok('DELETE', `/v1/games/${answer.body.id}`);
  return answer;
}

export async function pair(host, guest, search = RATED) {
  const wait = await host.create(search);
  const game = await guest.create(search);
  expect(game).toMatchObject({ id: wait.id, status: 'placing' });
  return host.get(game);
}

/** A rated duel after its first shot, so that it can be lost. Both fleets are `stacked`. */
export async function begin(host, guest, search = RATED) {
  const game = await pair(host, guest, search);
  const ships = stacked(game.rules.fleet);
  for (const player of [host, guest]) await player.act(await player.act(game, 'fleet', { ships }), 'start');
  const last = (game.rules.size ?? 10) - 1;
  await (game.first === 'you' ? host : guest).act(game, 'shots', { row: last, col: last });
  return host.get(game);
}

/** Gives the game as the loser is answered. */
export const beat = async (winner, loser, search?) => loser.act(await begin(winner, loser, search), 'resign');

export const profileOf = (backend, { id }) => backend.anyone.ok('GET', `/v1/players/${id}`);
export const historyOf = async (backend, { id }) => (await backend.anyone.ok('GET', `/v1/players/${id}/ratings`)).items;
