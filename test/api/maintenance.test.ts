import { afterEach, describe, expect, it } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { HOUR, MINUTE, SECOND, toIso } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { eventually, openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();
const MISS = { row: 9, col: 9 };
const message = 'Back at noon';
const set = (settings) => backend.staff.perform('putService', settings);
const msLeft = (game) => Date.parse(game.deadline) - backend.clock.time;
afterEach(() => set({}));

describe('in maintenance', () => {
  it('games cannot be made or changed, and everything else goes on', async () => {
    const { first, second, game } = await startedDuel(backend);
    await set({ maintenance: { message } });
    const refused = [
      await first.attempt(game, 'shots', MISS),
      await first.attempt(game, 'resign'),
      await first.call('POST', '/v1/games', { mode: 'ten-shot' }),
      await backend.staff.attempt('createMatch', { playerIds: [first.id, second.id] }),
    ];
    for (const answer of refused) expect([outcomeOf(answer), answer.body.detail]).toEqual(['503 maintenance', message]);
    expect((await backend.anyone.ok('GET', '/v1/service')).maintenance).toMatchObject({ message });
    expect((await first.get(game)).status).toBe('playing');
    await openSocket(await backend.signUp());
    await first.ok('PUT', '/v1/players/me/data/theme', { value: 'dark' });
  });

  it('another instance stops within 15 s, and starts again at once', async () => {
    const player = (await backend.addInstance()).as((await backend.signUp()).token);
    const create = async () => outcomeOf(await player.call('POST', '/v1/games', { mode: 'ten-shot' }));
    expect(await create()).toBe(201);
    await set({ maintenance: { message } });
    expect(await backend.after(15 * SECOND, create)).toBe('503 maintenance');
    await set({});
    expect(await create()).toBe(201);
  });

  it.each([
    [10, 50],
    [55, 30],
  ])('a turn that had used %i s of its 60 has %i s afterwards', async (used, left) => {
    const { first, game } = await startedDuel(backend, { turnSeconds: 60 });
    await backend.after(used * SECOND, () => set({ maintenance: { message } }));
    await backend.after(HOUR, backend.sweep);
    expect((await first.get(game)).status).toBe('playing');
    await backend.after(HOUR, () => set({}));
    expect(msLeft(await first.get(game))).toBe(left * SECOND);
  });

  it('`until` ends it with no further call', async () => {
    const { first, game } = await startedDuel(backend, { turnSeconds: 60 });
    await set({ maintenance: { message, until: toIso(backend.clock.time + 10 * MINUTE) } });
    expect((await first.attempt(game, 'shots', MISS)).headers.get('retry-after')).toBe('600');
    await backend.after(10 * MINUTE + 59 * SECOND, () => first.act(game, 'shots', MISS));
    expect(await backend.anyone.ok('GET', '/v1/service')).toEqual({ minClient: {} });
  });

  it('the SDK throws the message at once, and its watch goes on afterwards', async () => {
    const { first, second, game } = await startedDuel(backend);
    let requests = 0;
    const counting = (request) => {
      requests++;
      return fetch(request);
    };
    const mover = new BattleshipClient({ url: backend.url, token: first.token, fetch: counting });
    const watcher = new BattleshipClient({ url: backend.url, token: second.token });
    await set({ maintenance: { message } });
    const turns = [];
    const watching = (async () => {
      for await (const { turn } of watcher.follow(await watcher.game(game.id), { pollMs: 20 }))
        if (turns.push(turn) && turn === 'you') break;
    })();
    await eventually(() => expect(turns).toEqual(['opponent']));
    await expect(mover.fire(game.id, MISS)).rejects.toMatchObject({ code: 'maintenance', message });
    expect(requests).toBe(1);

    const open = mover.service.waitUntilOpen({ pollMs: 20 }).then(() => mover.fire(game.id, MISS));
    await eventually(() => expect(requests).toBeGreaterThan(2));
    await set({});
    await Promise.all([open, watching]);
  });
});

describe('with a minimum version', () => {
  it.each([
    ['ios/1.9.9', '426 upgrade-required'],
    ['iOS/1.2', '426 upgrade-required'],
    ['ios/1.10.0-beta.1', '426 upgrade-required'],
    ['ios/1.10', 200],
    ['ios/2', 200],
    ['ios/1.10 (42)', 200],
    ['android/0.1', 200],
    ['constructor/0.1', 200],
    ['ios', '400 invalid-request'],
  ])('%s gets %s', async (client, outcome) => {
    await set({ minClient: { ios: '1.10.0' } });
    const headers = { 'client-version': client };
    expect(outcomeOf(await backend.anyone.call('GET', '/v1/ladder', undefined, { headers }))).toBe(outcome);
  });

  it('an old app gets an error to show, and can still read the status', async () => {
    await set({ minClient: { ios: '2.0' } });
    const client = new BattleshipClient({ url: backend.url, client: 'ios/1.4.2' });
    await expect(client.account.signUp('Ada')).rejects.toMatchObject({
      code: 'upgrade-required',
      message: expect.stringContaining('2.0'),
    });
    expect(await client.service.get()).toEqual({ minClient: { ios: '2.0' } });
  });
});
