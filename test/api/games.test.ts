import { describe, expect, it } from 'vitest';
import { verify } from '../../clients/sdk/index.ts';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, down, finish, pointsOf, startedDuel, waterOf } from '../support/play.ts';

const backend = useBackend();
const corner = { row: 0, col: 0 };

describe('ten-shot', () => {
  it('hides the fleet until the tenth shot, and then proves it', async () => {
    const player = await backend.signUp();
    const created = await player.call('POST', '/v1/games', { mode: 'ten-shot' });
    let game = created.body;
    expect(created.status).toBe(201);
    expect(game).toMatchObject({ version: 1, status: 'playing', ranked: true, saved: false, shotsLeft: 10, score: 0 });
    const { ships } = (await backend.peek(game)).game;
    const [bow, second] = pointsOf([ships[0]]);

    const sunk = await player.act(game, 'shots', bow);
    expect([sunk.result, sunk.ship]).toEqual(['sunk', { name: 'Aircraft Carrier', length: 5, points: 2 }]);
    expect((await player.act(game, 'shots', second)).result).toBe('miss');
    for (const shot of waterOf(ships).slice(0, 8)) {
      expect(JSON.stringify(game)).not.toMatch(/"fleet"|"salt"|-b|b-/);
      game = (await player.act(game, 'shots', shot)).game;
    }

    expect(game).toMatchObject({ status: 'finished', shotsLeft: 0, score: 2, version: 11, fleet: ships });
    expect(verify(game, created.body.commitment)).toEqual({ ok: true });
    expect(await player.ok('GET', `/v1/games/${game.id}/score`)).toEqual({
      score: 2,
      sunk: [sunk.ship],
      shotsFired: 10,
      finished: true,
      ranked: true,
      rank: 1,
    });
  });

  it('ends early when all five are sunk', async () => {
    expect(await finish(backend, await backend.signUp(), [1, 2, 3, 4, 5])).toMatchObject({
      status: 'finished',
      score: 30,
      shotsLeft: 5,
    });
  });

  it.each([{ debug: true }, { seed: 'a' }, { seed: '' }])('does not rank a game made with %j', async (options) => {
    const player = await backend.signUp();
    const game = await player.create({ mode: 'ten-shot', ...options });
    expect([game.ranked, 'fleet' in game]).toEqual([false, 'debug' in options]);
    for (const { row, col } of (await backend.peek(game)).game.ships) await player.act(game, 'shots', { row, col });
    expect(await player.ok('GET', `/v1/games/${game.id}/score`)).toMatchObject({
      score: 30,
      finished: true,
      ranked: false,
    });
    expect(outcomeOf(await player.call('GET', `/v1/leaderboards/ten-shot/players/${player.id}`))).toBe('404 not-found');
  });

  it('gives one fleet for one seed, under different commitments', async () => {
    const player = await backend.signUp();
    const [a, b, c] = await Promise.all(
      ['x', 'x', 'y'].map((seed) => player.create({ mode: 'ten-shot', debug: true, seed })),
    );
    expect(a.fleet).toEqual(b.fleet);
    expect(a.fleet).not.toEqual(c.fleet);
    expect(a.commitment).not.toBe(b.commitment);
  });
});

describe('practice', () => {
  it('is placed, started and sunk', async () => {
    const player = await backend.signUp();
    const game = await player.create({ mode: 'practice' });
    expect((await player.act(game, 'ships', across(2, 3, 3))).grid[2]).toBe('---bbb----');
    const { commitment } = await player.act(game, 'start');
    const outcomes = [];
    for (const shot of [corner, ...pointsOf([across(2, 3, 3)])]) outcomes.push(await player.act(game, 'shots', shot));
    expect(outcomes.map(({ result }) => result)).toEqual(['miss', 'hit', 'hit', 'sunk']);
    expect(verify(outcomes[3].game, commitment)).toEqual({ ok: true });
  });
});

describe('a refused move leaves the game unchanged', () => {
  const placing = [['ships', across(0, 0, 4)]];
  const playing = [['ships', across(0, 0, 3)], ['start']];
  const over = [...playing, ...pointsOf([across(0, 0, 3)]).map((shot) => ['shots', shot])];

  it.each([
    ['ten-shot', [], 'shots', '{"row": 1,', '400 invalid-request', 'not JSON'],
    ['ten-shot', [], 'shots', [], '400 invalid-request', 'must be a JSON object'],
    ['ten-shot', [], 'shots', { row: '1', col: 1 }, '400 invalid-request', 'row must be a whole number'],
    ['ten-shot', [], 'shots', { row: 1, col: 1.5 }, '400 invalid-request', 'col must be a whole number'],
    ['ten-shot', [], 'shots', { row: 1 }, '400 invalid-request', 'col is missing'],
    ['ten-shot', [], 'shots', { ...corner, score: 30 }, '400 invalid-request', 'unknown field, "score"'],
    ['ten-shot', [], 'shots', `${'['.repeat(5000)}${']'.repeat(5000)}`, '400 invalid-request', 'nested'],
    ['ten-shot', [], 'shots', Uint8Array.of(0x22, 0xff, 0x22), '400 invalid-request', 'UTF-8'],
    ['ten-shot', [], 'save', { label: '海'.repeat(22) }, '400 invalid-request', 'label must be at most 64 bytes'],
    ['ten-shot', [], 'shots', ' '.repeat(16_385), '413 too-large', '16384'],
    ['ten-shot', [], 'shots', { row: 10, col: 0 }, '422 off-board', 'Row 10'],
    ['ten-shot', [], 'shots', { row: 0, col: -1 }, '422 off-board', 'col -1'],
    ['ten-shot', [['shots', corner]], 'shots', corner, '409 already-fired', 'Row 0, col 0'],
    ['ten-shot', [], 'ships', across(0, 0, 3), '409 wrong-mode', 'ten-shot'],
    ['ten-shot', [], 'resign', undefined, '409 wrong-mode', 'ten-shot'],
    ['ten-shot', [], 'rematch', undefined, '409 wrong-mode', 'duel'],
    ['practice', placing, 'fleet', { random: true }, '409 wrong-mode', 'practice'],
    ['practice', placing, 'ships', down(0, 2, 2), '422 overlap', 'row 0, col 2'],
    ['practice', placing, 'ships', down(8, 2, 3), '422 off-board', 'leaves the grid'],
    ['practice', placing, 'ships', down(5, 5, 0), '422 wrong-length', 'at least 1'],
    ['practice', placing, 'start', undefined, '409 fleet-incomplete', 'length 3'],
    ['practice', placing, 'shots', corner, '409 not-started', 'Start'],
    ['practice', playing, 'ships', across(5, 5, 2), '409 already-started', 'Placing'],
    ['practice', playing, 'start', undefined, '409 already-started', 'Placing'],
    ['practice', over, 'shots', { row: 9, col: 9 }, '409 game-over', 'over'],
  ])('case %#: %s', async (mode, moves, action, body, outcome, detail) => {
    const player = await backend.signUp();
    const game = await player.create({ mode });
    for (const move of moves) await player.act(game, ...move);
    const before = await backend.peek(game);
    const answer = await player.attempt(game, action, body);
    expect([outcomeOf(answer), answer.body.detail]).toEqual([outcome, expect.stringContaining(detail)]);
    expect(await backend.peek(game)).toEqual(before);
  });

  it.each([
    [{}, 'mode'],
    [{ mode: 'chess' }, 'mode must be one of'],
    [{ mode: 'practice', debug: true }, 'debug'],
    [{ mode: 'ten-shot', seed: 7 }, 'seed must be text'],
    [{ mode: 'duel' }, 'opponent'],
    [{ mode: 'duel', opponent: 'friend', level: 'hard' }, 'level'],
    [{ mode: 'duel', opponent: 'friend', rules: { fleet: [] } }, 'rules.fleet must be at least 1 long'],
    [{ mode: 'duel', opponent: 'friend', rules: { fleet: [9] } }, 'rules.fleet.0 must be at most 8'],
    [{ mode: 'duel', opponent: 'friend', rules: { fleet: [5, 5, 5, 5, 1], touching: false } }, '21 squares'],
    [{ mode: 'duel', opponent: 'friend', rules: { salvo: true, extraShot: true } }, 'salvo and extraShot'],
    [{ mode: 'duel', opponent: 'friend', rules: { turnSeconds: 4 } }, 'rules.turnSeconds'],
  ])('and %j makes none', async (body, detail) => {
    const player = await backend.signUp();
    const answer = await player.call('POST', '/v1/games', body);
    expect([outcomeOf(answer), answer.body.detail]).toEqual(['400 invalid-request', expect.stringContaining(detail)]);
    expect((await player.ok('GET', '/v1/games')).items).toEqual([]);
  });
});

describe('null stands for a field that is absent', () => {
  const NOTHING = { debug: null, seed: null, opponent: null, level: null, rules: null };

  it.each([
    [{ mode: 'ten-shot' }, { ranked: true }],
    [{ mode: 'practice', debug: false }, { status: 'placing' }],
    [
      { mode: 'duel', opponent: 'friend', debug: false, rules: { fleet: null, salvo: true, turnSeconds: null } },
      { rules: { fleet: [5, 4, 3, 3, 2], salvo: true, turnSeconds: 259_200 } },
    ],
  ])('beside %j', async (body, expected) => {
    expect(await (await backend.signUp()).create({ ...NOTHING, ...body })).toMatchObject(expected);
  });

  it('in a fleet, a label and a repeat, and is missing where the field is needed', async () => {
    const player = await backend.signUp();
    const game = await player.create({ mode: 'duel', opponent: 'computer' });
    expect((await player.act(game, 'fleet', { ships: null, random: true })).ownFleet).toHaveLength(5);
    await player.act(game, 'save', { label: 'Kept' });
    const save = (body) => player.attempt(game, 'save', body, { key: 'k' });
    expect((await save({ label: null })).body).toMatchObject({ ...(await save({})).body, label: 'Kept' });
    expect((await player.attempt(game, 'shots', { row: null, col: 0 })).body.detail).toBe('row is missing.');
  });
});

describe('idempotency keys', () => {
  it('give a repeat the first result and the present game', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const { row, col } = (await backend.peek(game)).game.ships[4];
    const first = await player.attempt(game, 'shots', { row, col }, { key: 'k' });
    const saved = await player.act(game, 'save');
    const repeat = await player.attempt(game, 'shots', ` {"col": ${col}, "row": ${row}}`, { key: 'k' });
    expect(repeat.body).toEqual({ result: 'sunk', ship: first.body.ship, game: saved });
  });

  it('refuse another request under the same key, and do not remember a refusal', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const attempt = async (action, body) => outcomeOf(await player.attempt(game, action, body, { key: 'k' }));
    expect(await attempt('shots', { row: 10, col: 0 })).toBe('422 off-board');
    expect(await attempt('shots', corner)).toBe(200);
    expect(await attempt('shots', { row: 1, col: 1 })).toBe('422 idempotency-mismatch');
    expect(await attempt('save', {})).toBe('422 idempotency-mismatch');
  });

  it('are remembered for eight calls', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const fire = async () => outcomeOf(await player.attempt(game, 'shots', corner, { key: 'k' }));
    await fire();
    for (let call = 0; call < 7; call++) await player.act(game, 'save');
    expect(await fire()).toBe(200);
    await player.act(game, 'save');
    expect(await fire()).toBe('409 already-fired');
  });

  it('make one game for each player and key, and delete it once', async () => {
    const [ada, bob] = [await backend.signUp(), await backend.signUp()];
    const create = (player, mode = 'ten-shot') => player.call('POST', '/v1/games', { mode }, { key: 'k' });
    const { body: game } = await create(ada);
    expect(await create(ada)).toMatchObject({ status: 201, body: game });
    expect((await create(bob)).body.id).not.toBe(game.id);
    expect(outcomeOf(await create(ada, 'practice'))).toBe('422 idempotency-mismatch');

    const erase = async (key) => outcomeOf(await ada.call('DELETE', `/v1/games/${game.id}`, undefined, { key }));
    expect([await erase('d'), await erase('d'), await erase('e')]).toEqual([204, 204, '404 not-found']);
    expect(outcomeOf(await create(ada))).toBe('404 not-found');
    backend.clock.time += 2 * DAY;
    expect((await create(ada)).body.commitment).not.toBe(game.commitment);
  });
});

describe('Shots-Before', () => {
  const after = (count, key?) => ({ key, headers: { 'shots-before': String(count) } });

  it('keeps a shot that was held up out of a later turn, and lets a repeat through', async () => {
    const { first, second, game } = await startedDuel(backend);
    const fire = async (player, col, options) =>
      outcomeOf(await player.attempt(game, 'shots', { row: 9, col }, options));
    expect([await fire(first, 0, after(0, 'k')), await fire(second, 0, after(0))]).toEqual([200, 200]);
    expect(await fire(first, 1, after(0))).toBe('409 not-your-turn');
    expect(await fire(first, 1, after(2))).toBe('409 not-your-turn');
    expect([await fire(first, 0, after(0, 'k')), await fire(first, 2, after(1))]).toEqual([200, 200]);
    expect((await first.get(game)).shots.map(({ col }) => col)).toEqual([0, 2]);
  });

  it('leaves a finished game to say so', async () => {
    const player = await backend.signUp();
    expect(outcomeOf(await player.attempt(await finish(backend, player), 'shots', corner, after(9)))).toBe(
      '409 game-over',
    );
  });

  it('counts each shot of a salvo', async () => {
    const { first, second, game } = await startedDuel(backend, { salvo: true });
    const fire = async (player, row, count) => {
      const shots = [0, 1, 2, 3, 4].map((col) => ({ row, col }));
      return outcomeOf(await player.attempt(game, 'salvos', { shots }, after(count)));
    };
    expect([await fire(first, 9, 0), await fire(second, 9, 0)]).toEqual([200, 200]);
    expect([await fire(first, 8, 1), await fire(first, 8, 5)]).toEqual(['409 not-your-turn', 200]);
  });

  it.each(['-1', '1.5', 'one', '225', '0, 0'])('is not %j', async (count) => {
    const player = await backend.signUp();
    const { status, body } = await player.attempt(await player.create(), 'shots', corner, after(count));
    expect([status, body.detail]).toEqual([400, 'Shots-Before must be a whole number from 0 to 224.']);
  });
});

describe('keeping games', () => {
  it('lets a game expire 30 days after its last move, unless it is saved', async () => {
    const player = await backend.signUp();
    const [kept, left] = [await player.create(), await player.create()];
    await player.act(kept, 'save', { label: ' Lunch ' });
    expect(await player.act(kept, 'save')).toMatchObject({ saved: true, label: 'Lunch' });
    backend.clock.time += 29 * DAY;
    const { game } = await player.act(left, 'shots', corner);
    expect(Date.parse(game.expiresAt)).toBe(backend.clock.time + 30 * DAY);

    backend.clock.time += 30 * DAY;
    expect(outcomeOf(await player.call('GET', `/v1/games/${left.id}`))).toBe('404 not-found');
    expect((await player.ok('GET', '/v1/games')).items).toEqual([await player.get(kept)]);
    expect(await player.get(kept)).not.toHaveProperty('expiresAt');
  });

  it('keeps the score of a deleted game', async () => {
    const player = await backend.signUp();
    await player.ok('DELETE', `/v1/games/${(await finish(backend, player, [2])).id}`);
    expect((await player.ok('GET', '/v1/games')).items).toEqual([]);
    expect((await player.ok('GET', `/v1/leaderboards/ten-shot/players/${player.id}`)).entry.score).toBe(8);
  });

  it('lists games from both seats, newest first, in pages and through filters', async () => {
    const [player, host] = [await backend.signUp(), await backend.signUp()];
    const ids = [];
    for (let count = 0; count < 7; count++) {
      backend.clock.time++;
      const { invite } = count % 2 ? await host.create({ mode: 'duel', opponent: 'friend' }) : {};
      ids.unshift((await (invite ? player.ok('POST', '/v1/games/join', { invite }) : player.create())).id);
    }
    await player.act({ id: ids[3] }, 'save');
    async function list(query, cursor?) {
      const { items, nextCursor } = await player.ok('GET', `/v1/games?${query}${cursor ? `&cursor=${cursor}` : ''}`);
      return [...items.map(({ id }) => id), ...(nextCursor ? await list(query, nextCursor) : [])];
    }
    expect(await list('limit=2')).toEqual(ids);
    expect(await list('limit=1&status=placing')).toEqual([ids[1], ids[3], ids[5]]);
    expect(await list('saved=true')).toEqual([ids[3]]);
    expect(await list('saved=false&status=placing')).toEqual([ids[1], ids[5]]);

    const { nextCursor } = await player.ok('GET', '/v1/games?limit=1');
    for (const query of [
      `cursor=${nextCursor}`,
      'cursor=abc',
      'cursor=',
      'limit=0',
      'limit=101',
      'limit=1.5',
      'saved=1',
      'sort=old',
    ]) {
      expect(outcomeOf(await host.call('GET', `/v1/games?${query}`)), query).toBe('400 invalid-request');
    }
  });
});
