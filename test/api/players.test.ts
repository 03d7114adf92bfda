import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { describe, expect, it } from 'vitest';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { needsToken, OPERATIONS } from '../support/contract.ts';
import { finish, openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();
const ME = '/v1/players/me';

describe('names', () => {
  it.each([
    ['  Ada\r\n', 'Ada'],
    ['Zoe\u0308', 'Zoë'],
    ['李小龍', '李小龍'],
    ['مريم\u200f', 'مريم\u200f'],
    ['👩‍🚀'.repeat(20), '👩‍🚀'.repeat(20)],
    ['x'.repeat(32), 'x'.repeat(32)],
    ['<b>"; DROP', '<b>"; DROP'],
  ])('keeps %j as %j', async (typed, stored) => {
    const player = await backend.signUp(typed);
    expect(await player.ok('GET', ME)).toEqual({
      id: player.id,
      name: stored,
      hasRecoveryKey: false,
      challenges: 'anyone',
      hidden: false,
    });
  });

  it.each([
    ['', 'visible'],
    ['\u200b\u3164\u2800', 'visible'],
    ['x'.repeat(33), '32 characters'],
    ['👩‍🚀'.repeat(24), '256 bytes'],
    ['a\u001b[31m', 'control'],
    ['a\u202eb', 'direction-override'],
    ['a\ud800', 'control'],
    [7, 'must be text'],
  ])('refuses %j', async (name, cause) => {
    const answer = await backend.anyone.call('POST', '/v1/players', { name });
    expect(outcomeOf(answer)).toBe('400 invalid-request');
    expect(answer.body.detail).toMatch(new RegExp(`^name .*${cause}`));
  });
});

describe('tokens', () => {
  it('are stored only as hashes', async () => {
    const { token } = await backend.signUp();
    expect(JSON.stringify(await backend.dump('Players'))).not.toContain(token.split('.')[1]);
  });

  it('keep working until their replacement is first used, however late that is', async () => {
    const player = await backend.signUp();
    const lost = await player.ok('POST', `${ME}/token`);
    backend.clock.time += DAY;
    const { token } = await player.ok('POST', `${ME}/token`);
    expect(outcomeOf(await backend.as(lost.token).call('GET', ME))).toBe('401 unauthorized');
    expect((await backend.as(token).ok('GET', ME)).id).toBe(player.id);
    expect(outcomeOf(await player.call('GET', ME))).toBe('401 unauthorized');
  });

  it('cannot, once replaced, take the player back from a cache, or keep a socket', async () => {
    const player = await backend.signUp();
    const { closed } = await openSocket(player);
    const { token } = await player.ok('POST', `${ME}/token`);
    await backend.as(token).ok('GET', ME);
    expect(outcomeOf(await player.call('POST', `${ME}/token`))).toBe('401 unauthorized');
    await closed;
  });
});

describe('every route', () => {
  const guarded = OPERATIONS.filter(needsToken);

  it('needs a token, but for these', () => {
    const open = OPERATIONS.filter((operation) => !guarded.includes(operation)).map(({ operationId }) => operationId);
    expect(open.sort()).toEqual([
      'getArena',
      'getArenaStanding',
      'getArenaStandings',
      'getHealth',
      'getLadder',
      'getLadderStanding',
      'getLeaderboard',
      'getOpenApi',
      'getProfile',
      'getService',
      'getSharedGame',
      'getStanding',
      'listArenas',
      'listRatings',
      'listRuleSets',
      'listSeasons',
      'previewInvite',
      'signIn',
      'signUp',
    ]);
  });

  it.each(guarded)(
    '$method $path refuses missing, forged, replaced and deleted tokens, and strangers',
    async (operation) => {
      const [owner, stranger, deleted] = [await backend.signUp(), await backend.signUp(), await backend.signUp()];
      const game = await owner.create();
      const body = operation.requestBody?.content['application/json'].example;
      const ask = async (token) =>
        outcomeOf(await backend.as(token).call(operation.method, operation.path.replace(/\{\w+\}/, game.id), body));
      await deleted.ok('DELETE', ME);
      const { token } = await owner.ok('POST', `${ME}/token`);
      await backend.as(token).ok('GET', ME);
      backend.clock.time += MINUTE;

      const forged = [`${owner.id}.${stranger.token.split('.')[1]}`, `${'f'.repeat(3000)}.x`, owner.id, 'é.é'];
      for (const bad of [undefined, ...forged, owner.token, deleted.token])
        expect(await ask(bad)).toBe('401 unauthorized');
      // These name something of the caller's own, which need not exist yet.
      if (
        operation.path.includes('{') &&
        !['unblock', 'removeFriend', 'putData', 'deleteData'].includes(operation.operationId)
      )
        expect(await ask(stranger.token)).toBe('404 not-found');
      expect(await backend.as(token).get(game)).toEqual(game);
    },
  );
});

describe('deleting a player', () => {
  it('erases them, their solo games and their scores, and resigns their duels', async () => {
    const { first: leaver, second: stayer, game } = await startedDuel(backend);
    await leaver.act(game, 'shots', { row: 9, col: 9 });
    await leaver.act(game, 'save', { label: 'A private note' });
    const solo = [await finish(backend, leaver, [1]), await leaver.create({ mode: 'duel', opponent: 'computer' })];
    const [theirs, ours] = [await openSocket(leaver), await openSocket(stayer)];

    expect((await leaver.call('DELETE', ME)).status).toBe(204);

    await theirs.closed;
    expect(await ours.pushed(({ status }) => status === 'finished')).toMatchObject({
      winner: 'you',
      endedBy: 'resigned',
    });
    expect((await stayer.get(game)).opponent).toEqual({ name: 'Deleted player' });
    expect(outcomeOf(await stayer.attempt(game, 'rematch'))).toBe('404 not-found');
    expect(JSON.stringify(await backend.dump('Games'))).not.toContain('A private note');
    for (const gone of solo) expect(await backend.peek(gone)).toBeUndefined();
    expect(await backend.anyone.ok('GET', '/v1/leaderboards/ten-shot')).toEqual({ items: [], total: 0 });
  });

  it('gets past a damaged game', async () => {
    const player = await backend.signUp();
    const [damaged, whole] = [await player.act(await player.create(), 'save'), await player.create()];
    const Item = { ...(await backend.dump('Games')).find(({ id }) => id === damaged.id), state: '[' };
    await backend.services.dynamodb.send(new PutCommand({ TableName: tableName(backend.services, 'Games'), Item }));
    await player.ok('DELETE', ME);
    await backend.after(2 * MINUTE, backend.sweep);
    expect([await backend.peek(whole), (await backend.dump('Players')).some(({ id }) => id === player.id)]).toEqual([
      undefined,
      false,
    ]);
  });

  it('also erases a game that a cached token made afterwards', async () => {
    const player = await backend.signUp();
    const elsewhere = (await backend.addInstance()).as(player.token);
    await elsewhere.ok('GET', '/v1/games');
    await player.ok('DELETE', ME);
    await backend.sweep();
    const late = await elsewhere.create();

    backend.clock.time += 2 * MINUTE;
    await backend.sweep();

    expect(await backend.peek(late)).toBeUndefined();
    expect((await backend.dump('Players')).map(({ id }) => id)).not.toContain(player.id);
  });
});
