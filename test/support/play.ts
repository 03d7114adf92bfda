import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { gridOf, toPoint } from '../../functions/engine/index.ts';
import { expectDocumentedMessage } from './contract.ts';

export const across = (row, col, length) => ({ row, col, length, horizontal: true });
export const down = (row, col, length) => ({ row, col, length, horizontal: false });

/** One ship on every other row, against the left edge. */
export const stacked = (lengths = [5, 4, 3, 3, 2]) => lengths.map((length, index) => across(2 * index, 0, length));

export const pointsOf = (ships) =>
  ships.flatMap(({ row, col, length, horizontal }) =>
    Array.from({ length }, (_, step) => (horizontal ? { row, col: col + step } : { row: row + step, col })),
  );

export function waterOf(ships, size = 10) {
  const grid = gridOf({ size });
  const taken = grid.footprint(...ships);
  return grid.squares.filter((square) => !taken.has(square)).map(grid.toPoint);
}

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A ranked game, played up to its last shot, that will end with the ships of the given lengths sunk. */
export async function nearlyFinish(backend, player, lengths = []) {
  const game = await player.create();
  const { ships } = (await backend.peek(game)).game;
  const hits = ships.filter((ship) => lengths.includes(ship.length)).map(({ row, col }) => ({ row, col }));
  const shots = [...hits, ...waterOf(ships)].slice(0, hits.length === 5 ? 5 : 10);
  for (const shot of shots.slice(0, -1)) await player.act(game, 'shots', shot);
  return { game, lastShot: shots.at(-1) };
}

export async function finish(backend, player, lengths?) {
  const { game, lastShot } = await nearlyFinish(backend, player, lengths);
  return (await player.act(game, 'shots', lastShot)).game;
}

/** A ranked game, played blind. */
export async function playOut(player) {
  let game = await player.create();
  for (let square = 0; game.status === 'playing'; square++)
    game = (await player.act(game, 'shots', toPoint(square))).game;
  return game;
}

export async function joinedDuel(backend, rules?) {
  const [host, guest] = [await backend.signUp('Host'), await backend.signUp('Guest')];
  const { invite } = await host.create({ mode: 'duel', opponent: 'friend', rules });
  return { host, guest, game: await guest.ok('POST', '/v1/games/join', { invite }) };
}

/** Both fleets are `stacked`. `first` is to fire. */
export async function startedDuel(backend, rules?) {
  const { host, guest, game } = await joinedDuel(backend, rules);
  for (const player of [host, guest]) {
    await player.act(game, 'fleet', { ships: stacked(game.rules.fleet) });
    await player.act(game, 'start');
  }
  const [first, second] = game.first === 'you' ? [guest, host] : [host, guest];
  return { host, guest, first, second, game: await first.get(game) };
}

export async function openSocket(player, { hello = true, patches } = {}) {
  const { url, socketId } = await player.ok('POST', '/v1/socket-tickets');
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (data) => messages.push(expectDocumentedMessage(JSON.parse(data))));
  const closed = once(socket, 'close');
  await once(socket, 'open');
  const next = (matches) =>
    eventually(() => {
      const found = messages.find(matches);
      if (!found) throw new Error(`No such message among ${JSON.stringify(messages)}`);
      return found;
    });
  if (hello) {
    socket.send(JSON.stringify({ type: 'hello', patches }));
    await next(({ type }) => type === 'ready');
  }
  return {
    url,
    socketId,
    socket,
    messages,
    closed,
    next,
    pushed: async (matches) => (await next(({ game }) => game && matches(game))).game,
  };
}

/** Holds back the first DynamoDB call that `matches`, until `release` is called. */
export function holdCall(proxy, matches) {
  let arrive;
  let release;
  const reached = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  let armed = true;
  proxy.intercept = async (call, forward) => {
    if (armed && matches(call)) {
      armed = false;
      arrive();
      await released;
    }
    return forward();
  };
  return { reached, release };
}

/** The same player, signed in on another device. */
export async function secondDevice(backend, player) {
  const { code } = await player.ok('POST', '/v1/players/me/link-codes');
  return { ...player, ...backend.as((await backend.anyone.ok('POST', '/v1/sessions', { code })).token) };
}
