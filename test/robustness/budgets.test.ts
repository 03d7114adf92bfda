import { build } from 'esbuild';
import { beforeEach, describe, expect, it } from 'vitest';
import { meter, total } from '../../bench/support/capacity.ts';
import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { ROUTES } from '../../functions/contract/routes.ts';
import { tally } from '../support/api.ts';
import { beatIn, openArena } from '../support/arenas.ts';
import { useBackend } from '../support/backend.ts';
import { OPERATIONS } from '../support/contract.ts';
import { useIssuers } from '../support/issuer.ts';
import { across, finish, nearlyFinish, pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';
import { beat, pair, ratedPlayer } from '../support/ratings.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ proxied: true, accounts: issuers.accounts, rateLimits: DEFAULT_RATE_LIMITS });
const usages = [];
const metered = meter(usages);
beforeEach(() => {
  backend.proxy.intercept = metered;
});

async function usedBy(work) {
  usages.length = 0;
  await work();
  return [...usages];
}

/** Moves are most of the traffic and of the bill, so their DynamoDB calls are pinned exactly. */
const MOVE_CALLS = {
  placeShip: '1 Get, 1 Put',
  placeFleet: '1 BatchGet, 2 Get, 2 Update',
  startGame: '1 Get, 1 Put',
  fire: '1 Get, 1 Put',
  fireSalvo: '1 BatchGet, 1 Get, 1 Update',
  resign: '3 BatchGet, 2 Delete, 3 Get, 3 Put, 1 Update',
};

/** The most DynamoDB calls that each other route may make. Each leaves about a fifth to spare, or at least one call. */
const CALL_CEILINGS = {
  accept: 10,
  addFriend: 23,
  block: 24,
  createGame: 4,
  createLinkCode: 8,
  createRecoveryKey: 6,
  createSocketTicket: 5,
  deleteData: 4,
  deleteGame: 3,
  deleteMe: 23,
  exportMe: 24,
  getArena: 5,
  getArenaStanding: 6,
  getArenaStandings: 16,
  getData: 3,
  getGame: 2,
  getHealth: 0,
  getInbox: 8,
  getLadder: 15,
  getLadderStanding: 6,
  getLeaderboard: 15,
  getMe: 3,
  getOpenApi: 0,
  getPresence: 4,
  getProfile: 8,
  getScore: 6,
  getService: 2,
  getSharedGame: 6,
  getStanding: 6,
  joinGame: 12,
  linkIdentity: 14,
  listArenas: 5,
  listBlocks: 5,
  listData: 4,
  listFriends: 7,
  listGames: 6,
  listIdentities: 4,
  listRatings: 5,
  listRuleSets: 0,
  listSeasons: 4,
  listSessions: 3,
  previewInvite: 6,
  putData: 6,
  rematch: 22,
  removeFriend: 7,
  renameMe: 6,
  replaceToken: 6,
  report: 14,
  saveGame: 6,
  sendEmote: 6,
  shareGame: 8,
  signIn: 6,
  signOut: 4,
  signUp: 8,
  unblock: 4,
  unlinkIdentity: 12,
  unsaveGame: 6,
  unshareGame: 8,
};

it('each move makes exactly its DynamoDB calls, and each other route stays under its ceiling', async () => {
  const calls = {};
  const totals = {};
  async function call(player, operationId, id = '', body?, query = '') {
    const { method, path } = OPERATIONS.find((operation) => operation.operationId === operationId);
    const ids = [id].flat();
    let answer;
    const used = await usedBy(
      async () =>
        (answer = await player.ok(
          method,
          path.replace('{board}', 'ten-shot').replace(/\{\w+\}/g, () => ids.shift()) + query,
          body,
        )),
    );
    const counts = Object.entries(tally(used.map(({ call }) => call.operation.replace('Item', '')))).sort();
    calls[operationId] ??= counts.map(([operation, count]) => `${count} ${operation}`).join(', ');
    totals[operationId] ??= used.length;
    return answer;
  }
  await backend.sweep();
  for (const operationId of ['getHealth', 'getOpenApi', 'listRuleSets', 'getService'])
    await call(backend.anyone, operationId);
  await call(backend.anyone, 'signUp', '', { name: 'Ada' });
  const [ada, bob] = [await backend.signUp(), await backend.signUp()];
  // A token's first use is a write, which ends the time in which its sign-up can be repeated.
  for (const player of [ada, bob]) await player.ok('GET', '/v1/players/me');
  await call(ada, 'getMe');
  await call(ada, 'renameMe', '', { name: 'Ada L.' });
  await call(ada, 'createSocketTicket');
  await call(ada, 'putData', 'theme', { value: 'dark' });
  for (const operationId of ['getData', 'listData', 'deleteData']) await call(ada, operationId, 'theme');

  const { id } = await call(ada, 'createGame', '', { mode: 'practice' });
  await call(ada, 'placeShip', id, across(0, 0, 3));
  await call(ada, 'startGame', id);
  await call(ada, 'fire', id, { row: 0, col: 0 });
  for (const operationId of ['saveGame', 'unsaveGame', 'getGame', 'listGames', 'deleteGame'])
    await call(ada, operationId, id);

  await call(ada, 'getScore', (await finish(backend, ada)).id);
  await call(ada, 'getLeaderboard');
  await call(ada, 'getStanding', ada.id);

  const { invite } = await ada.create({ mode: 'duel', opponent: 'friend', rules: { fleet: [2], salvo: true } });
  await call(backend.anyone, 'previewInvite', invite);
  const duel = await call(bob, 'joinGame', '', { invite });
  await call(bob, 'getInbox');
  await call(bob, 'getPresence', duel.id);
  await call(bob, 'sendEmote', duel.id, { emote: 'hello' });
  for (const operationId of ['addFriend', 'listFriends', 'removeFriend']) await call(ada, operationId, bob.id);
  for (const player of [ada, bob])
    await player.act(await call(player, 'placeFleet', duel.id, { random: true }), 'start');
  await call(duel.first === 'you' ? bob : ada, 'fireSalvo', duel.id, { shots: [{ row: 0, col: 0 }] });
  for (const operationId of ['resign', 'rematch']) await call(ada, operationId, duel.id);
  await call(backend.anyone, 'getSharedGame', (await call(ada, 'shareGame', duel.id)).code);
  await call(ada, 'unshareGame', duel.id);
  const [champion, rival] = [await ratedPlayer(backend, 1800), await ratedPlayer(backend, 1800)];
  await beat(champion, rival);
  await call(rival, 'accept', (await champion.create({ mode: 'duel', opponent: 'friend', playerId: rival.id })).id);
  for (const operationId of ['getProfile', 'listRatings', 'getLadder', 'getLadderStanding'])
    await call(backend.anyone, operationId, champion.id);
  const arena = await openArena(backend.staff.perform, backend.clock.time);
  await call(backend.anyone, 'listArenas');
  await beatIn(arena, champion, rival);
  for (const operationId of ['listSeasons', 'getArena', 'getArenaStandings'])
    await call(backend.anyone, operationId, arena.id);
  await call(backend.anyone, 'getArenaStanding', [arena.id, champion.id]);
  await call(backend.anyone, 'signIn', '', { code: (await call(ada, 'createLinkCode')).code });
  await call(ada, 'signOut', (await call(ada, 'listSessions')).items[1].id);
  await call(ada, 'linkIdentity', '', { provider: 'acme', idToken: await issuers.acme.tokenFor('ada') });
  await call(ada, 'report', '', { playerId: bob.id, reason: 'name' });
  for (const operationId of ['block', 'listBlocks', 'listIdentities', 'createRecoveryKey', 'exportMe', 'unblock'])
    await call(ada, operationId, bob.id);
  await call(ada, 'unlinkIdentity', 'acme');
  await call(bob, 'replaceToken');
  await call(await backend.signUp(), 'deleteMe');

  expect(Object.keys(calls).sort()).toEqual(OPERATIONS.map(({ operationId }) => operationId).sort());
  const isUnlimited = ({ limit, boundedBy, readUnits, method }) =>
    !limit && !boundedBy && !(readUnits && method === 'GET');
  const writers = Object.keys(calls).filter((id) => /Put|Update|Delete/.test(calls[id]));
  expect(writers.filter((id) => isUnlimited(ROUTES[id]))).toEqual(['fire', 'fireSalvo']);
  expect(calls).toMatchObject(MOVE_CALLS);
  const others = Object.keys(calls).filter((id) => !(id in MOVE_CALLS));
  expect(others.sort(), 'Every other route has a ceiling').toEqual(Object.keys(CALL_CEILINGS).sort());
  for (const id of others) expect.soft(totals[id], `${id}: ${calls[id]}`).toBeLessThanOrEqual(CALL_CEILINGS[id]);
});

it('two new players who search for a stranger make 32 calls between them', async () => {
  const players = [await backend.signUp(), await backend.signUp()];
  const used = await usedBy(async () => {
    for (const player of players) await player.create({ mode: 'duel', opponent: 'anyone', rules: { fleet: [4] } });
  });
  expect(used.length).toBeLessThanOrEqual(32);
});

describe('a shot that does not end the game costs one read unit, one write unit and no index write', () => {
  const units = (used, table) =>
    ['read', 'write', 'index'].map((field) =>
      total(
        used.filter((usage) => usage.table === table),
        field,
      ),
    );

  it.each(['ten-shot', 'practice'])('in %s', async (mode) => {
    const player = await backend.signUp();
    const game = await player.create({ mode });
    if (mode === 'practice') await player.act(await player.act(game, 'ships', across(0, 0, 3)), 'start');
    const used = await usedBy(() => player.act(game, 'shots', { row: 0, col: 0 }));
    expect([used.length, units(used, 'Games')]).toEqual([2, [1, 1, 0]]);
  });

  const DUELS = {
    async rematch() {
      const before = await startedDuel(backend);
      await before.first.act(before.game, 'resign');
      await before.second.act(before.game, 'rematch');
      return [before.first, before.second, await before.first.act(before.game, 'rematch')];
    },
    async 'rated duel'() {
      const [host, guest] = [await ratedPlayer(backend, 2400, 300), await ratedPlayer(backend, 1100, 300)];
      return [host, guest, await pair(host, guest)];
    },
  };

  it.each(Object.keys(DUELS))(
    'in the longest classic %s, whose item stays under 1 KB with all it can hold',
    async (kind) => {
      const [one, other, game] = await DUELS[kind]();
      const [first, second] = game.first === 'you' ? [one, other] : [other, one];
      for (const player of [first, second]) {
        await player.act(game, 'share');
        await player.act(game, 'fleet', { ships: stacked() });
        await player.act(game, 'start');
        await player.act(game, 'save', { label: 'x'.repeat(64) });
      }
      const shots = [...waterOf(stacked()), ...pointsOf(stacked())];
      for (const shot of shots.slice(0, -1)) {
        for (const player of [first, second]) {
          const used = await usedBy(() => player.act(game, 'shots', shot));
          // The two players' items are read for their names and sockets.
          expect([units(used, 'Games'), units(used, 'Players'), used.length]).toEqual([[1, 1, 0], [2, 0, 0], 3]);
        }
      }
      const used = await usedBy(async () => first.act((await first.act(game, 'shots', shots.at(-1))).game, 'rematch'));
      expect(Math.max(...used.filter(({ table }) => table === 'Games').map(({ bytes }) => bytes))).toBeLessThanOrEqual(
        1024,
      );
    },
  );
});

it('a finished game that is no improvement touches no tally', async () => {
  const player = await backend.signUp();
  await finish(backend, player, [1]);
  const { game, lastShot } = await nearlyFinish(backend, player, [5]);
  const used = await usedBy(() => player.act(game, 'shots', lastShot));
  expect(used.map(({ call, table }) => `${call.operation} ${table}`)).toEqual([
    'GetItem Games',
    'PutItem Games',
    'BatchGetItem Scores',
    'PutItem Games',
  ]);
});

it.each([
  ['api', 375],
  ['socket', 290],
  ['follower', 410],
  ['sweeper', 370],
  ['web', 10],
])('the %s function loads at most %i kB to start', async (name, limit) => {
  const options = { bundle: true, write: false, metafile: true, platform: 'node', format: 'esm' };
  const { inputs } = (await build({ entryPoints: [`dist/lambda/${name}/index.mjs`], ...options })).metafile;
  const loaded = new Set([`dist/lambda/${name}/index.mjs`]);
  for (const file of loaded) {
    for (const { path, kind, external } of inputs[file].imports)
      if (kind === 'import-statement' && !external) loaded.add(path);
  }
  expect([...loaded].reduce((bytes, file) => bytes + inputs[file].bytes, 0)).toBeLessThan(limit * 1000);
});
