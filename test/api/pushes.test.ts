import { expect, it, vi } from 'vitest';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { openSocket, startedDuel } from '../support/play.ts';

const backend = useBackend();

/** A finished duel whose players each have a socket, and a count of what a call pushes to each. */
async function scene() {
  const { first: ada, second: bob, game } = await startedDuel(backend);
  await ada.act(game, 'shots', { row: 0, col: 0 });
  await bob.ok('POST', `/v1/games/${game.id}/resign`, undefined, { key: 'resign' });
  for (const player of [ada, bob]) await openSocket(player);
  async function pushesOf(work) {
    const send = vi.spyOn(backend.services.sockets, 'send');
    await work();
    const winners = send.mock.calls.map(([, message]) => message.game.winner);
    send.mockRestore();
    return { ada: winners.filter((it) => it === 'you').length, bob: winners.filter((it) => it !== 'you').length };
  }
  return { ada, bob, game, pushesOf };
}

it.each([
  ['POST', 'save'],
  ['POST', 'share'],
  ['DELETE', 'save'],
  ['DELETE', 'share'],
])('%s %s is pushed to the caller alone, and not at all when it changes nothing', async (method, action) => {
  const { ada, game, pushesOf } = await scene();
  if (method === 'DELETE') await ada.act(game, action);
  const change = () => ada.ok(method, `/v1/games/${game.id}/${action}`);
  expect([await pushesOf(change), await pushesOf(change)]).toEqual([
    { ada: 1, bob: 0 },
    { ada: 0, bob: 0 },
  ]);
});

it('a repeated save is pushed to the caller alone', async () => {
  const { ada, game, pushesOf } = await scene();
  const save = () => ada.ok('POST', `/v1/games/${game.id}/save`, {}, { key: 'save' });
  await save();
  expect(await pushesOf(save)).toEqual({ ada: 1, bob: 0 });
});

it('saving does not earn a repeated move more pushes to the opponent', async () => {
  const { bob, game, pushesOf } = await scene();
  const pushes = await pushesOf(async () => {
    for (let round = 0; round < 5; round++) {
      await bob.act(game, 'save', { label: `Round ${round}` });
      await times(3, () => bob.ok('POST', `/v1/games/${game.id}/resign`, undefined, { key: 'resign' }));
    }
  });
  expect(pushes.ada).toBe(10);
});
