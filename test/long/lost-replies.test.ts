import { expect, it } from 'vitest';
import { awsError, isWrite, passThrough, tableOf } from '../../bench/support/proxy.ts';
import { OVER_HTTP, useBackend } from '../support/backend.ts';
import { causeEveryEvent } from '../support/follower.ts';
import { nearlyFinish, startedDuel } from '../support/play.ts';

const backend = useBackend({ proxied: true, ...OVER_HTTP });

const isFollowedWrite = (call) => isWrite(call) && /(Games|Players)$/.test(tableOf(call));
const newTypes = async () => (await backend.newEvents()).map(({ type }) => type).sort();

it('the local stream gives every event when each write lands and loses its reply', async () => {
  await causeEveryEvent(backend);
  const expected = await newTypes();
  backend.proxy.intercept = async (call, forward) => {
    const reply = await forward();
    return isFollowedWrite(call) && reply.status === 200 ? 'drop' : reply;
  };
  await causeEveryEvent(backend);
  expect(await newTypes()).toEqual(expected);
});

it.each([
  ['lands', (forward) => forward().then(() => 'drop'), ['game.finished']],
  ['never lands', async () => awsError(500, 'InternalServerError'), []],
])('a write that %s, in a request that fails, gives only the events that it should', async (_title, answer, types) => {
  const player = await backend.signUp();
  const { game, lastShot } = await nearlyFinish(backend, player);
  await backend.newEvents();
  backend.proxy.intercept = (call, forward) => (isFollowedWrite(call) ? answer(forward) : forward());
  expect((await player.attempt(game, 'shots', lastShot)).status).toBe(503);
  backend.proxy.intercept = passThrough;
  expect(await newTypes()).toEqual(types);
});

it('a write gives its event even if another replaces it before its reply is known to be lost', async () => {
  const { first, second, game } = await startedDuel(backend, { turnSeconds: 300 });
  await backend.newEvents();
  backend.proxy.intercept = async (call, forward) => {
    if (!isFollowedWrite(call)) return forward();
    backend.proxy.intercept = passThrough;
    await forward();
    await second.act(game, 'resign');
    return 'drop';
  };
  await first.attempt(game, 'shots', { row: 9, col: 9 });
  expect(await newTypes()).toEqual(['game.finished', 'turn.started']);
});
