import { expect } from 'vitest';
import { tableOf } from '../../bench/support/proxy.ts';
import { beat, begin, pair, RATED } from '../support/ratings.ts';
import { ANYONE } from './fill.ts';
import { signUpAll, withFailingCalls } from './servers.ts';

export const RATING_KINDS = {
  Players: ['rating', 'mayBeOnLadder', 'counted', 'aborts'],
  Games: ['rated0', 'rated1', 'owed', 'intent'],
  Scores: ['entry#ladder', 'tally#ladder'],
  Transient: ['queue#', 'search#'],
  Lists: ['ratings#', 'ladder-checks#', 'meetings#', 'waiting#rated', 'waiting#'],
};

export const LONG_WAIT = { ...ANYONE, rules: { salvo: true }, waitSeconds: 3 * 86_400 };

/** Wins and loses in turn, three games to an opponent, until the player is on the ladder. */
async function reachLadder(server, player) {
  for (let opponents = 0; opponents < 20; opponents++) {
    const opponent = await server.signUp('Sparring');
    for (const game of [0, 1, 2]) await ((opponents + game) % 2 ? beat(player, opponent) : beat(opponent, player));
    if ((await player.ok('GET', `/v1/players/${player.id}`)).rating.rank) return;
  }
  expect.fail('Sixty rated games did not put the player on the ladder.');
}

const writesTo = (players) => (call) =>
  tableOf(call).endsWith('Players') && players.some(({ id }) => call.input.Item?.id.S === id);

/** Has the running `server` of a release store what ratings and matchmaking keep. It uses the public API alone. */
export async function fillRatings(release, server, data) {
  const names = ['veteran', 'rival', 'nemesis', 'quitter', 'waiter', 'patient', 'playing', 'placing', 'placingToo'];
  const owing = ['owedWinner', 'owedLoser', 'countedWinner', 'uncountedLoser'];
  const players = await signUpAll(server, Object.fromEntries([...names, ...owing].map((name) => [name, name])));
  const { veteran, rival, nemesis, quitter, waiter, patient, playing, placing, placingToo } = players;
  const { owedWinner, owedLoser, countedWinner, uncountedLoser } = players;

  await reachLadder(server, veteran);
  for (let game = 0; game < 3; game++) await beat(rival, nemesis);
  for (let game = 0; game < 3; game++) await quitter.act(await pair(await server.signUp('Left'), quitter), 'resign');

  const games = {
    owed: await begin(owedWinner, owedLoser),
    halfCounted: await begin(countedWinner, uncountedLoser),
    playing: await begin(veteran, playing),
    placing: await pair(placing, placingToo),
    longWait: await patient.create(LONG_WAIT),
  };
  // A blocked player takes the next place in that queue and leaves, so that only the pool leads to the long wait.
  await patient.ok('PUT', `/v1/players/me/blocks/${quitter.id}`);
  await quitter.ok('DELETE', `/v1/games/${(await quitter.create(LONG_WAIT)).id}`);
  const search = ['POST', '/v1/games', RATED, { key: 'search' }];
  games.waiting = await waiter.ok(...search);

  // Any sweep pays what is owed, so these duels end last, on a server that can count the result for one player only.
  await withFailingCalls(release, data, writesTo([owedWinner, owedLoser, uncountedLoser]), async ({ as }) => {
    await as(owedLoser.token).act(games.owed, 'resign');
    await as(uncountedLoser.token).act(games.halfCounted, 'resign');
  });
  const gamesCounted = {};
  for (const name of owing)
    gamesCounted[name] = (await server.as().ok('GET', `/v1/players/${players[name].id}`)).duels.played;
  return { players, games, search, gamesCounted };
}
