import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { CLI } from '../../bench/support/process.ts';
import { tableOf } from '../../bench/support/proxy.ts';
import { across, playOut, stacked } from '../support/play.ts';
import { withFailingCalls } from './servers.ts';

export const GAME_KINDS = {
  Players: ['secret', 'nextSecret', 'sockets', 'scoreDays', 'banned', 'deletedAt'],
  Games: ['state', 'saved0', 'saved1', 'invite', 'rematch', 'after', 'owed', 'deletedBy', 'intent'],
  Scores: ['tally#', 'entry#', 'position', 'clearedAt'],
  // The first release has a slot where later ones have a queue.
  Transient: ['invite#', 'slot#|queue#', 'ticket#', 'connection#', 'rate#'],
};

export const ANYONE = { mode: 'duel', opponent: 'anyone' };
export const FRIEND = { mode: 'duel', opponent: 'friend' };

async function startDuel(host, guest, rules) {
  const game = await guest.ok('POST', '/v1/games/join', { invite: (await host.create({ ...FRIEND, rules })).invite });
  for (const player of [host, guest]) {
    await player.act(game, 'fleet', { ships: stacked(game.rules.fleet) });
    await player.act(game, 'start');
  }
  return { id: game.id, first: game.first === 'you' ? guest : host };
}

export async function wonDuel(host, guest) {
  const game = await startDuel(host, guest, { fleet: [1], salvo: true });
  await game.first.act(game, 'salvos', { shots: [{ row: 0, col: 0 }] });
  return game;
}

async function soloGames(ada, keyed) {
  await playOut(ada);
  const tenShot = await keyed(ada, 'POST', '/v1/games', { mode: 'ten-shot', debug: false });
  await keyed(ada, 'POST', `/v1/games/${tenShot.id}/shots`, { row: 0, col: 0 });
  await keyed(ada, 'POST', `/v1/games/${tenShot.id}/save`, { label: 'Lunch 🍜' });
  const seeded = await keyed(ada, 'POST', '/v1/games', { seed: 'a seed', debug: true, mode: 'ten-shot' });
  const practice = await ada.create({ mode: 'practice' });
  await keyed(ada, 'POST', `/v1/games/${practice.id}/ships`, across(2, 3, 3));
  await ada.act(practice, 'start');
  await keyed(ada, 'DELETE', `/v1/games/${(await ada.create()).id}`);
  const rules = { turnSeconds: 600, touching: false, extraShot: true, fleet: [2, 3] };
  const computer = await keyed(ada, 'POST', '/v1/games', { rules, level: 'hard', opponent: 'computer', mode: 'duel' });
  await keyed(ada, 'PUT', `/v1/games/${computer.id}/fleet`, { random: true });
  return { tenShot, seeded, practice, computer };
}

async function duels(ada, bob, keyed) {
  const playing = await startDuel(ada, bob, { turnSeconds: 60 });
  await keyed(playing.first, 'POST', `/v1/games/${playing.id}/shots`, { row: 0, col: 0 });
  await ada.act(playing, 'save');
  await bob.act(playing, 'save', { label: 'With Ada' });
  await bob.act(await wonDuel(ada, bob), 'save');

  const [offered, rematched] = [await wonDuel(ada, bob), await wonDuel(bob, ada)];
  await keyed(bob, 'POST', `/v1/games/${offered.id}/rematch`);
  await ada.act(rematched, 'rematch');
  await ada.act(await bob.act(rematched, 'rematch'), 'resign');

  await keyed(ada, 'POST', '/v1/games', ANYONE);
  await keyed(bob, 'POST', '/v1/games', ANYONE);
  return { playing, offered, waiting: await bob.create(ANYONE), invited: await ada.create(FRIEND) };
}

const readsScores = (call) => call.operation === 'BatchGetItem' && tableOf(call).endsWith('Scores');

/** Has the running `server` of a release store all that games and boards keep. Resolves to what a later server is asked about. */
export async function fill(release, server, data) {
  const players = {};
  for (const name of ['Ada', '李小龍', 'Renewing', 'Banned', 'Leaving', 'Late'])
    players[name] = await server.signUp(name);
  const { Ada: ada, 李小龍: bob, Renewing: renewing, Banned: banned, Leaving: leaving, Late: late } = players;

  const keyedCalls = [];
  function keyed(player, method, target, body?) {
    const call = [method, target, body, { key: `key ${keyedCalls.length}` }];
    keyedCalls.push([player.token, ...call]);
    return player.ok(...call);
  }
  const games = { ...(await soloGames(ada, keyed)), ...(await duels(ada, bob, keyed)) };

  for (const player of [bob, renewing, banned, leaving]) await playOut(player);
  execFileSync(process.execPath, [`${release}/${CLI}`, 'admin', 'ban', banned.id, '--data', data]);
  await startDuel(bob, leaving, { fleet: [2] });
  await leaving.ok('DELETE', '/v1/players/me');
  const { token: nextToken } = await renewing.ok('POST', '/v1/players/me/token');

  const socket = new WebSocket((await bob.ok('POST', '/v1/socket-tickets')).url).on('error', () => {});
  await once(socket, 'open');
  socket.send('{"type":"hello"}');
  await once(socket, 'message');
  const ticket = new URL((await ada.ok('POST', '/v1/socket-tickets')).url).search;

  // Main answers otherwise about these two, on purpose, so they are not among the players whose answers are compared.
  const spurned = [await server.signUp('Offerer'), await server.signUp('Decliner')];
  games.declined = await wonDuel(...spurned);
  await spurned[1].ok('DELETE', `/v1/games/${(await spurned[0].act(games.declined, 'rematch')).id}`);

  // This score stays owed.
  await withFailingCalls(release, data, readsScores, ({ as }) => playOut(as(late.token)));
  return { spurned, players: { ada, bob, renewing, banned, leaving, late }, games, keyedCalls, nextToken, ticket };
}
