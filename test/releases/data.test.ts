import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { DAY } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { battleship } from '../support/cli.ts';
import { eventually, openSocket, playOut } from '../support/play.ts';
import { ANYONE, fill, GAME_KINDS } from './fill.ts';
import { MOMENTS, useFilledFolder } from './filled-folder.ts';
import { RELEASES } from './releases.ts';
import { itemsIn, NOW, serveFrom } from './servers.ts';

const BOARD = '/v1/leaderboards/ten-shot';

describe.each(RELEASES)('a data folder that release %s filled with games and scores', (release) => {
  const folder = useFilledFolder(release, { fill, kinds: GAME_KINDS });
  const { open } = folder;

  async function compareAnswers(time) {
    const { compare, comparePages, count } = await folder.openBoth(time);
    const players = Object.values(folder.stored.players);
    for (const { token } of players) {
      await compare(token, 'GET', '/v1/players/me');
      for (const { id } of await comparePages(token, '/v1/games?')) {
        for (const path of ['', '/score']) await compare(token, 'GET', `/v1/games/${id}${path}`);
      }
      for (const filter of ['saved=true', 'status=finished']) await comparePages(token, `/v1/games?${filter}`);
    }
    for (const period of ['period=all', 'period=week&date=2026-06-03', 'period=day&date=2026-06-03']) {
      expect(await comparePages(undefined, `${BOARD}?${period}`)).toHaveLength(4);
      await comparePages(undefined, `${BOARD}?${period}&players=${players.map(({ id }) => id)}`);
      for (const { id } of players) await compare(undefined, 'GET', `${BOARD}/players/${id}?${period}&around=2`);
    }
    if (time === NOW) for (const call of folder.stored.keyedCalls) await compare(...call);
    return count();
  }

  it('holds every kind of item', () => expect(folder.missingKinds).toEqual([]));

  it.each(MOMENTS)('gives on main the answers that the release gives, %s', async (_title, time) => {
    expect(await compareAnswers(time)).toBeGreaterThan(50);
  });

  it('lets every unfinished game go on', async () => {
    const { ada, bob, late } = await open('.');
    const { tenShot, seeded, practice, computer, playing, offered, waiting, invited } = folder.stored.games;
    const { pushed } = await openSocket(bob);

    expect((await ada.act(tenShot, 'shots', { row: 1, col: 1 })).game.shotsLeft).toBe(8);
    expect((await ada.create({ mode: 'ten-shot', seed: 'a seed', debug: true })).fleet).toEqual(seeded.fleet);
    expect((await ada.act(practice, 'shots', { row: 2, col: 3 })).result).toBe('hit');
    expect(await ada.act(computer, 'start')).toMatchObject({ commitment: computer.commitment });

    const second = (await ada.get(playing)).turn === 'you' ? ada : bob;
    expect((await second.act(playing, 'shots', { row: 0, col: 1 })).result).toBe('hit');
    expect(await pushed(({ id }) => id === playing.id)).toMatchObject({ label: 'With Ada', status: 'playing' });
    expect(await ada.act(offered, 'rematch')).toMatchObject({
      id: (await bob.get(offered)).rematchId,
      status: 'placing',
    });
    expect(await late.create(ANYONE)).toMatchObject({ id: waiting.id, status: 'placing' });
    expect((await late.ok('POST', '/v1/games/join', { invite: invited.invite })).id).toBe(invited.id);
  });

  it('has its abandoned duels ended, with no reader', async () => {
    const first = await open('.');
    await eventually(async () =>
      expect((await itemsIn(first.data, 'Lists')).some(({ isDone }) => isDone?.BOOL)).toBe(true),
    );
    await first.stop();
    const later = await serveFrom('.', ['--data', first.data], NOW + DAY);
    onTestFinished(() => later.stop('SIGKILL'));
    const stateOf = async ({ id }) => (await itemsIn(first.data, 'Games')).find((item) => item.id.S === id).state.S;
    await eventually(async () => expect(await stateOf(folder.stored.games.playing)).toContain('timeout'));
  });

  it('allows a new rematch where one was declined', async () => {
    const { as } = await open('.');
    const [offerer, decliner] = folder.stored.spurned.map(({ token }) => as(token));
    expect(await offerer.get(folder.stored.games.declined)).not.toHaveProperty('rematchId');
    const { id } = await offerer.act(folder.stored.games.declined, 'rematch');
    expect(await decliner.act(folder.stored.games.declined, 'rematch')).toMatchObject({ id, status: 'placing' });
  });

  it('lets a token add a second device, and then be signed out by it', async () => {
    const { ada, as } = await open('.');
    const { code } = await ada.ok('POST', '/v1/players/me/link-codes');
    const tablet = as((await as().ok('POST', '/v1/sessions', { code })).token);
    expect(await tablet.get(folder.stored.games.tenShot)).toEqual(await ada.get(folder.stored.games.tenShot));
    const { items } = await tablet.ok('GET', '/v1/players/me/sessions');
    expect(items.map(({ current }) => current)).toEqual([false, true]);
    await tablet.ok('DELETE', `/v1/players/me/sessions/${items[0].id}`);
    expect(outcomeOf(await ada.call('GET', '/v1/players/me'))).toBe('401 unauthorized');
  });

  it('keeps its tickets, new tokens, bans and counts', async () => {
    const { url, data, as, renewing, banned, late } = await open('.');
    const socket = new WebSocket(`${url}/live${folder.stored.ticket}`);
    await once(socket, 'open');
    socket.send('{"type":"hello"}');
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ type: 'ready' });
    socket.terminate();

    expect((await as(folder.stored.nextToken).ok('GET', '/v1/players/me')).name).toBe('Renewing');
    expect(outcomeOf(await renewing.call('GET', '/v1/players/me'))).toBe('401 unauthorized');

    await playOut(banned);
    await late.ok('DELETE', '/v1/players/me');
    const { items, total } = await as().ok('GET', BOARD);
    expect([items.map(({ player }) => player.name).sort(), total]).toEqual([['Ada', 'Renewing', '李小龍'], 3]);
    expect((await battleship(['admin', 'check', '--data', data])).code).toBe(0);
  });
});
