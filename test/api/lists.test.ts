import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();
// Until the first sweep, a list would make up for any row that a write had failed to add.
beforeAll(() => backend.sweep());
const FRIEND = { mode: 'duel', opponent: 'friend' };

const inbox = async (player) => (await player.ok('GET', '/v1/inbox')).items;
const idsIn = async (player, query) => (await player.ok('GET', `/v1/games?${query}`)).items.map(({ id }) => id);
const rowsOf = async ({ id }) =>
  (await backend.dump('Lists')).filter(({ list }) => list.endsWith(id) && !list.startsWith('walks'));

describe('the inbox', () => {
  it('says whom a duel needs at each stage, and drops it at the end', async () => {
    const [host, guest] = [await backend.signUp('Host'), await backend.signUp('Guest')];
    const stage = () =>
      Promise.all(
        [host, guest].map(async (it) => (await inbox(it)).map((item) => `${item.status} ${item.needsYou}`).join()),
      );
    const game = await host.create(FRIEND);
    const { id, version, status, rules, deadline, invite } = game;
    expect(await inbox(host)).toEqual([
      { id, version, status, rules, ruleSet: 'classic', deadline, invite, needsYou: false },
    ]);
    await guest.ok('POST', '/v1/games/join', { invite });
    await host.act(await host.act(game, 'fleet', { random: true }), 'start');
    expect(await stage()).toEqual(['placing false', 'placing true']);
    const { turn } = await guest.act(await guest.act(game, 'fleet', { random: true }), 'start');
    expect(await stage()).toEqual([`playing ${turn !== 'you'}`, `playing ${turn === 'you'}`]);
    await host.act(game, 'resign');
    expect([await rowsOf(host), await rowsOf(guest)]).toEqual([[], []]);

    await host.act(game, 'rematch');
    expect(await stage()).toEqual(['waiting false', 'waiting true']);
    expect(await inbox(guest)).toMatchObject([{ rematchOf: id, opponent: { id: host.id, name: 'Host' } }]);
  });

  it('puts what needs the caller first, soonest deadline first, and has no solo or overdue game', async () => {
    const player = await backend.signUp();
    const against = (turnSeconds) => player.create({ mode: 'duel', opponent: 'computer', rules: { turnSeconds } });
    const [, sooner, later] = [await against(5), await against(900), await against(9_000)];
    await player.create();
    const waiting = await player.create({ mode: 'duel', opponent: 'anyone', rules: { fleet: [1] }, waitSeconds: 600 });
    backend.clock.time += 4 * MINUTE;
    expect((await inbox(player)).map(({ id }) => id)).toEqual([sooner.id, later.id, waiting.id]);
  });
});

it('the game list filters by mode, alone and with the other filters', async () => {
  const { host, game: duel } = await joinedDuel(backend);
  const [tenShot, practice, invited] = [
    await host.create(),
    await host.create({ mode: 'practice' }),
    await host.create(FRIEND),
  ];
  for (const game of [tenShot, duel]) await host.act(game, 'save');
  const expected = {
    'mode=ten-shot': [tenShot],
    'mode=practice': [practice],
    'mode=duel': [duel, invited],
    'mode=duel&status=placing': [duel],
    'status=placing': [duel, practice],
    'status=waiting': [invited],
    'mode=duel&saved=true': [duel],
    'mode=duel&saved=false': [invited],
  };
  for (const [query, games] of Object.entries(expected))
    expect((await idsIn(host, query)).sort(), query).toEqual(games.map(({ id }) => id).sort());
  expect((await host.call('GET', '/v1/games?mode=chess')).body.detail).toContain('mode');
});

it('saved games come in pages, newest first', async () => {
  const player = await backend.signUp();
  const saved = [];
  for (let count = 0; count < 5; count++)
    saved.unshift(await player.act(await backend.after(1, player.create), 'save'));
  const first = await player.ok('GET', '/v1/games?saved=true&limit=3');
  const second = await player.ok('GET', `/v1/games?saved=true&limit=3&cursor=${first.nextCursor}`);
  expect([first.items, second]).toEqual([saved.slice(0, 3), { items: saved.slice(3) }]);
});

describe('unsaving', () => {
  const unsave = (player, game, key?) => player.ok('DELETE', `/v1/games/${game.id}/save`, undefined, { key });

  it("drops the label, starts the 30 days, and leaves the opponent's save", async () => {
    const { host, guest, game } = await startedDuel(backend);
    await host.act(game, 'resign');
    for (const player of [host, guest]) await player.act(game, 'save', { label: 'Kept' });
    backend.clock.time += 40 * DAY;
    const { pushed } = await openSocket(host);
    const unsaved = await unsave(host, game);
    expect([unsaved.saved, unsaved.label, Date.parse(unsaved.expiresAt)]).toEqual([
      false,
      undefined,
      backend.clock.time + 30 * DAY,
    ]);
    expect([await pushed(() => true), await unsave(host, game)]).toEqual([unsaved, unsaved]);
    expect([await idsIn(host, 'saved=true'), await rowsOf(host)]).toEqual([[], []]);

    backend.clock.time += 31 * DAY;
    expect(outcomeOf(await host.call('GET', `/v1/games/${game.id}`))).toBe('404 not-found');
    expect(await idsIn(guest, 'saved=true')).toEqual([game.id]);
    expect((await unsave(guest, game)).saved).toBe(false);
    expect(await backend.peek(game)).toBeUndefined();
  });

  it('is not done again by a late retry, and is for the players alone', async () => {
    const player = await backend.signUp();
    const game = await player.act(await player.create(), 'save');
    await unsave(player, game, 'k');
    await player.act(game, 'save');
    expect((await unsave(player, game, 'k')).saved).toBe(true);
    expect(outcomeOf(await (await backend.signUp()).call('DELETE', `/v1/games/${game.id}/save`))).toBe('404 not-found');
  });
});
