import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { DAY, HOUR, MINUTE } from '../../functions/platform/time.ts';
import { changePlayer, loadPlayer } from '../../functions/players/store.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { eventually, joinedDuel, openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();
const socketsOf = async ({ id }) => (await backend.inContext((context) => loadPlayer(context, id))).sockets;
const refusalOf = (url) =>
  once(new WebSocket(url), 'open').then(
    () => 'It opened.',
    (error) => error.message,
  );

describe('a socket', () => {
  it('opens once for each ticket, within a minute, and has no token in its URL', async () => {
    const player = await backend.signUp();
    const { url } = await openSocket(player);
    expect(url).not.toContain(player.token.split('.')[1]);
    const unused = await player.ok('POST', '/v1/socket-tickets');
    expect(await refusalOf(url)).toContain('401');
    expect(await refusalOf(url.split('?')[0])).toContain('401');
    backend.clock.time += MINUTE;
    expect(await refusalOf(unused.url)).toContain('401');
  });

  it('answers a ping, and says what is wrong with other messages', async () => {
    const { socket, next } = await openSocket(await backend.signUp());
    socket.send('{"type":"ping"}');
    socket.send('fire!');
    expect(await next(({ type }) => type === 'pong')).toEqual({ type: 'pong' });
    expect((await next(({ type }) => type === 'error')).code).toBe('invalid-request');
  });

  it('is closed for a binary frame, with the reason', async () => {
    const { socket, closed } = await openSocket(await backend.signUp());
    socket.send(Buffer.from('{"type":"ping"}'));
    expect((await closed).map(String)).toEqual(['1003', 'Send text frames, not binary ones.']);
  });

  it('brings each player their own view of a move', async () => {
    const { first, second, game } = await startedDuel(backend);
    const sockets = [await openSocket(first), await openSocket(second)];
    await first.act(game, 'shots', { row: 0, col: 0 });
    const pushed = await Promise.all(sockets.map(({ pushed }) => pushed(({ version }) => version > game.version)));
    expect(pushed).toEqual([await first.get(game), await second.get(game)]);
  });

  it("is spared the echo of its own client's shot, on request, while the player's other sockets are told", async () => {
    const { first, second, game } = await startedDuel(backend);
    const [spared, other] = [await openSocket(first), await openSocket(first)];
    await first.attempt(game, 'shots', { row: 0, col: 0 }, { headers: { 'skip-socket': spared.socketId } });
    await second.act(game, 'resign');
    for (const { pushed } of [spared, other]) await pushed(({ endedBy }) => endedBy);
    expect([spared.messages.length, other.messages.length]).toEqual([2, 3]);
  });

  it.each([
    ['a resignation', 'resigned', ({ second, game }) => second.act(game, 'resign')],
    ['a timeout that the opponent saw', 'timeout', ({ second, game }) => backend.after(MINUTE, () => second.get(game))],
  ])('hears of %s', async (_title, endedBy, end) => {
    const duel = await startedDuel(backend, { turnSeconds: 60 });
    await duel.first.act(duel.game, 'shots', { row: 9, col: 9 });
    const { pushed } = await openSocket(duel.first);
    await end(duel);
    expect(await pushed(({ status }) => status === 'finished')).toMatchObject({ endedBy, winner: 'you' });
  });

  it('hears of an abort, a rematch offer, and its withdrawal', async () => {
    const { host, guest, game } = await joinedDuel(backend);
    const { pushed } = await openSocket(host);
    await guest.act(game, 'resign');
    const rematch = await guest.act(game, 'rematch');
    await guest.ok('DELETE', `/v1/games/${rematch.id}`);
    expect(await pushed(({ rematchId }) => rematchId)).toMatchObject({ id: game.id, endedBy: 'aborted' });
    expect((await pushed(({ id, status }) => id === rematch.id && status === 'finished')).endedBy).toBe('aborted');
  });

  it('is forgotten when it closes, or is found dead, and the move stands', async () => {
    const { first, second, game } = await startedDuel(backend, { turnSeconds: DAY / 1000 });
    (await openSocket(first)).socket.close();
    await eventually(async () => expect(await socketsOf(first)).toEqual([]));
    const sockets = [{ id: 'never-said-goodbye', socketId: 'gone', until: backend.clock.time + HOUR }];
    await backend.inContext((context) => changePlayer(context, second.id, (player) => ({ ...player, sockets })));
    expect((await first.attempt(game, 'shots', { row: 0, col: 0 })).status).toBe(200);
    expect(await socketsOf(second)).toEqual([]);
  });

  it('displaces the oldest of eight', async () => {
    const player = await backend.signUp();
    const oldest = await openSocket(player);
    for (let count = 0; count < 8; count++) await openSocket(player);
    await oldest.closed;
    expect(await socketsOf(player)).toHaveLength(8);
  });

  it('counts towards the eight before it says hello, and is pushed nothing until then', async () => {
    const { first, second, game } = await startedDuel(backend);
    const sockets = [];
    for (let count = 0; count < 10; count++) sockets.push(await openSocket(second, { hello: false }));
    await Promise.all([sockets[0].closed, sockets[1].closed]);
    await first.act(game, 'shots', { row: 0, col: 0 });
    const { socket, next, messages } = sockets[2];
    socket.send('{"type":"hello"}');
    await next(({ type }) => type === 'ready');
    expect([messages, (await socketsOf(second)).length]).toEqual([[{ type: 'ready' }], 8]);
  });

  it('is one of at most eight, however many are opened at once', async () => {
    const player = await backend.signUp();
    const tickets = await times(30, () => player.ok('POST', '/v1/socket-tickets'));
    const sockets = tickets.map(({ url }) => new WebSocket(url).on('error', () => {}));
    const countOf = (state) => sockets.filter(({ readyState }) => readyState === state).length;
    await eventually(() => expect(countOf(WebSocket.CLOSED)).toBeGreaterThanOrEqual(22));
    await eventually(() => expect(countOf(WebSocket.CONNECTING)).toBe(0));
    expect(countOf(WebSocket.OPEN)).toBeGreaterThan(0);
    for (const socket of sockets) socket.terminate();
  });

  it('is closed on hello if its player has been deleted meanwhile', async () => {
    const player = await backend.signUp();
    const { socket, closed, messages } = await openSocket(player, { hello: false });
    await player.ok('DELETE', '/v1/players/me');
    socket.send('{"type":"hello"}');
    await closed;
    expect(messages).toEqual([]);
  });
});

describe('a replaced token', () => {
  async function replaceToken(player) {
    const renewed = backend.as((await player.ok('POST', '/v1/players/me/token')).token);
    await renewed.ok('GET', '/v1/players/me');
    return renewed;
  }

  it('loses a socket that has not said hello yet', async () => {
    const player = await backend.signUp();
    const { socket, closed, messages } = await openSocket(player, { hello: false });
    await replaceToken(player);
    socket.send('{"type":"hello"}');
    await eventually(() => expect(socket.readyState).toBe(WebSocket.CLOSED));
    await closed;
    expect(messages).toEqual([]);
  });

  it('loses its unused tickets, while the new token gets a live feed', async () => {
    const { first, second, game } = await startedDuel(backend);
    const { url } = await second.ok('POST', '/v1/socket-tickets');
    const { pushed } = await openSocket(await replaceToken(second));
    expect(await refusalOf(url)).toContain('401');
    await first.act(game, 'shots', { row: 0, col: 0 });
    expect((await pushed(({ id }) => id === game.id)).incoming).toHaveLength(1);
  });
});
