// What each of the staff's operations does for players, and what it answers.
import { describe, expect, it } from 'vitest';
import { OPERATIONS } from '../../functions/contract/staff/operations.ts';
import { DAY, SECOND } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { outcomeOf, times } from '../support/api.ts';
import { configWith, useBackend } from '../support/backend.ts';
import { finish, openSocket, stacked, startedDuel } from '../support/play.ts';
import { beat, historyOf, profileOf, ratedPlayer } from '../support/ratings.ts';
import { setStaffScene } from '../support/staff-scene.ts';

const backend = useBackend({ config: configWith({ ruleSets: { short: { title: 'Short', rules: { fleet: [2] } } } }) });
const perform = (...args) => backend.staff.perform(...args);
const refusal = async (...args) => outcomeOf(await backend.staff.attempt(...args));
const pair = () => times(2, () => backend.signUp());
const matchOf = (players, fields = {}) => ({ playerIds: players.map(({ id }) => id), ...fields });

it.each([
  ['http', perform],
  ['library', (id, input) => backend.admin[id](input)],
])('by %s, each change says what it did and has one audit entry, and a read has none', async (via, send) => {
  const { steps } = await setStaffScene(backend);
  const trail = async () => (await perform('listAudit', { limit: 100 })).items;
  for (const [id, input] of Object.entries(steps)) {
    const before = await trail();
    const { done, canUndo, undo } = await send(id, input);
    const added = (await trail()).slice(0, -before.length || undefined);
    if (OPERATIONS[id].method === 'GET') expect(added, id).toEqual([]);
    else {
      expect([typeof done, typeof canUndo, typeof undo], id).toEqual(['string', 'boolean', 'string']);
      expect(added, id).toMatchObject([{ action: id, via, done }]);
    }
  }
});

it("over HTTP, each of a moderator's changes needs a reason", async () => {
  const { steps } = await setStaffScene(backend);
  for (const [id, input] of Object.entries(steps).filter(([name]) => OPERATIONS[name].role === 'moderator'))
    for (const reason of [undefined, ' \n'])
      expect((await backend.staff.attempt(id, { ...input, reason })).body.detail, id).toMatch(/^reason is missing/);
});

it('an audit entry lasts a year', async () => {
  const { id } = await backend.signUp();
  await perform('banFromLeaderboards', { id });
  const count = async () => (await perform('listAudit', { playerId: id })).items.length;
  expect([await backend.after(364 * DAY, count), await backend.after(2 * DAY, count)]).toEqual([1, 0]);
});

describe.each([
  ['banFromLeaderboards', 'liftLeaderboardBan'],
  ['suspendPlayer', 'liftSuspension'],
])('after %s', (impose, lift) => {
  it('scores come back only when that is asked for, on every board', async () => {
    const player = await backend.signUp();
    const { id } = player;
    const { score } = await finish(backend, player, [5, 4]);
    const scores = () =>
      Promise.all(
        ['all', 'week', 'day'].map(async (period) => {
          const { body } = await backend.anyone.call('GET', `/v1/leaderboards/ten-shot/players/${id}?period=${period}`);
          return body.entry?.score;
        }),
      );
    await perform(impose, { id });
    await perform(lift, { id });
    expect(await scores()).toEqual([undefined, undefined, undefined]);
    await perform(lift, { id, restoreScores: true });
    expect(await scores()).toEqual([score, score, score]);
    await backend.expectCountsRight();
  });
});

it('an answer says what it replaced, and when it changed nothing', async () => {
  const { id } = await backend.signUp();
  await perform('suspendPlayer', { id });
  expect((await perform('suspendPlayer', { id, until: '2040-01-01T00:00:00Z' })).done).toContain(
    'replaces a suspension until further notice',
  );
  await backend.admin.putData({ id, key: 'coins', value: 1 });
  expect((await backend.admin.putData({ id, key: 'coins', value: 2 }, { ifMatch: 1 })).done).toContain('not public');
  expect((await perform('deleteData', { id, key: 'coin' })).done).toContain('nothing was deleted');
  await perform('putService', { minClient: { android: '2.1' } });
  expect((await perform('putService', {})).undo).toContain('android 2.1');
});

it('ending sessions closes sockets, and cancels tokens and link codes', async () => {
  const player = await backend.signUp();
  const { closed } = await openSocket(player);
  const { code } = await player.ok('POST', '/v1/players/me/link-codes');
  const { recoveryKey } = await player.ok('POST', '/v1/players/me/recovery-key');
  const signIn = async (body) => (await backend.anyone.call('POST', '/v1/sessions', body)).status;
  await perform('endSessions', { id: player.id });
  await closed;
  expect((await backend.after(61 * SECOND, () => player.call('GET', '/v1/games'))).status).toBe(401);
  expect([await signIn({ code }), await signIn({ recoveryKey })]).toEqual([401, 201]);
  await perform('endSessions', { id: player.id, removeRecoveryKey: true });
  expect(await signIn({ recoveryKey })).toBe(401);
});

describe('a match', () => {
  it('is in both inboxes, and its tag comes back in its event but never to a player', async () => {
    const players = await pair();
    const socket = await openSocket(players[1]);
    const match = await perform('createMatch', matchOf(players, { ruleSet: 'short', tag: 'semi-final' }));
    await socket.pushed(({ id }) => id === match.id);
    for (const player of players) {
      expect((await player.ok('GET', '/v1/inbox')).items).toMatchObject([{ id: match.id, status: 'placing' }]);
      const game = await player.act(await player.act(match, 'fleet', { ships: stacked([2]) }), 'start');
      expect(JSON.stringify(game)).not.toContain('semi-final');
    }
    const [first, second] = (await players[0].get(match)).first === 'you' ? players : players.toReversed();
    await first.act(match, 'shots', { row: 9, col: 9 });
    await first.act(match, 'resign');
    expect((await backend.newEvents('game.finished')).at(-1)).toMatchObject({
      gameId: match.id,
      tag: 'semi-final',
      ruleSet: 'short',
      rules: { fleet: [2] },
      winnerId: second.id,
      shots: { [first.id]: 1, [second.id]: 0 },
    });
  });

  it('is made once for one key, from HTTP and the library at once', async () => {
    const players = await pair();
    const [input, once] = [matchOf(players), { idempotencyKey: 'final' }];
    const answers = await times(6, (at) =>
      at % 2 ? perform('createMatch', input, once) : backend.admin.createMatch(input, once),
    );
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await players[0].ok('GET', '/v1/games')).items).toHaveLength(1);
    expect(await refusal('createMatch', { ...input, tag: 'other' }, once)).toBe('422 idempotency-mismatch');
  });

  it('is refused across a block, with a suspended or unknown player, and with bad fields', async () => {
    const [[ada, bob], [eve, sam]] = [await pair(), await pair()];
    await bob.ok('PUT', `/v1/players/me/blocks/${ada.id}`);
    await perform('suspendPlayer', { id: sam.id });
    const outcomes = {
      '409 blocked': [matchOf([ada, bob]), matchOf([bob, ada]), matchOf([eve, sam])],
      '404 not-found': [matchOf([eve, { id: 'f'.repeat(32) }])],
      '400 invalid-request': [
        matchOf([ada, ada]),
        ...[{ tag: 'é'.repeat(33) }, { ruleSet: 'none' }, { rated: true, rules: { fleet: [1] } }].map((fields) =>
          matchOf([ada, eve], fields),
        ),
      ],
    };
    for (const [outcome, inputs] of Object.entries(outcomes))
      for (const input of inputs) expect(await refusal('createMatch', input), JSON.stringify(input)).toBe(outcome);
    expect((await perform('listAudit', { playerId: ada.id })).items).toEqual([]);
  });
});

describe('voiding', () => {
  it("takes off that duel's points and record, once, and leaves later games alone", async () => {
    const [ada, bob, eve] = await times(3, () => ratedPlayer(backend, 1800));
    const voided = await beat(ada, bob);
    await beat(eve, ada);
    const [{ change: later }] = await historyOf(backend, ada);
    await times(3, () => perform('voidGame', { id: voided.id }));
    await perform('voidGame', { id: voided.id });
    expect(await profileOf(backend, ada)).toMatchObject({
      rating: { value: 1800 + later },
      duels: { played: 1, won: 0 },
    });
    expect(await profileOf(backend, bob)).toMatchObject({ rating: { value: 1800 }, duels: { played: 0 } });
    expect((await backend.anyone.ok('GET', `/v1/ladder/players/${bob.id}`)).entry.rating).toBe(1800);
    expect(await bob.get(voided)).toMatchObject({ voided: true });
    await backend.expectCountsRight();
  });

  it('leaves no place on the ladder to a player with few other games', async () => {
    const [ada, bob] = await times(2, () => ratedPlayer(backend, 1800));
    const game = await beat(ada, bob);
    await backend.inContext((context) => changePlayer(context, ada.id, (it) => ({ ...it, voidedGames: 11 })));
    await perform('voidGame', { id: game.id });
    const standing = async ({ id }) => (await backend.anyone.call('GET', `/v1/ladder/players/${id}`)).status;
    expect([await standing(ada), await standing(bob)]).toEqual([404, 200]);
  });

  it('is refused for a game in play, and for one that nobody won', async () => {
    const { host, game } = await startedDuel(backend);
    expect(await refusal('voidGame', { id: game.id })).toBe('409 not-finished');
    await host.act(game, 'resign');
    for (const { id } of [game, await finish(backend, host)])
      expect(await refusal('voidGame', { id })).toBe('409 no-result');
  });
});

it('a search finds a name in any case and without its accents, in pages', async () => {
  const wanted = await Promise.all(['Zoë', 'ZOE', 'Zoey', 'Miss Zoé', 'zoe 2'].map((name) => backend.signUp(name)));
  const found = [];
  let cursor;
  do {
    const page = await perform('findPlayers', { name: ' zoe ', limit: 2, cursor });
    expect(page.items.length).toBeLessThanOrEqual(2);
    found.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  expect((await perform('findPlayers', { name: wanted[0].id.slice(0, 6) })).items).toMatchObject([{ name: 'Zoë' }]);
  expect(found.sort()).toEqual(wanted.map(({ id }) => id).sort());
});
