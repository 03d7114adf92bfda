import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { expectOneGameEach, ownQueue, seek } from '../support/matchmaking.ts';

const backend = useBackend();

/** Resolves once the player is waiting. */
async function startSearch({ token }, rules, options = {}) {
  const client = new BattleshipClient({ url: backend.url, token, WebSocket, ...options });
  const cancel = new AbortController();
  let found;
  const wait = await new Promise((onWaiting) => {
    found = client.findOpponent({ rules }, { signal: cancel.signal, onWaiting });
  });
  return { wait, found, cancel: () => cancel.abort() };
}

it('gives the game that a stranger joins', async () => {
  const [[ada, bob], rules] = [await times(2, () => backend.signUp()), ownQueue()];
  const { wait, found } = await startSearch(ada, rules);
  await seek(backend, bob, rules);
  expect(await found).toMatchObject({ id: wait.id, status: 'placing', opponent: { id: bob.id } });
});

it('meets a waiter who was away when it came, and who only watches, at its next ask', async () => {
  const [[ada, bob], rules] = [await times(2, () => backend.signUp()), ownQueue()];
  const away = await seek(backend, ada, rules);
  backend.clock.time += 21 * SECOND;
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const { found } = await startSearch(bob, rules);
  await backend.after(7 * SECOND, () => ada.get(away));
  const [askAgain] = timers.mock.calls.find(([, ms]) => ms === 7 * SECOND);
  askAgain();
  await expectOneGameEach(backend, [ada, bob], [away, await found]);
});

it('gives up the wait when it is cancelled', async () => {
  const [[ada, bob], rules] = [await times(2, () => backend.signUp()), ownQueue()];
  const { found, cancel } = await startSearch(ada, rules);
  cancel();
  await expect(found).rejects.toMatchObject({ code: 'cancelled', retryable: false });
  expect((await seek(backend, bob, rules)).status).toBe('waiting');
});

it('gives the game when a stranger joins just ahead of the cancellation', async () => {
  const [[ada, bob], rules] = [await times(2, () => backend.signUp()), ownQueue()];
  const joinFirst = async (request) => {
    if (request.method === 'DELETE') await seek(backend, bob, rules);
    return fetch(request);
  };
  const { found, cancel } = await startSearch(ada, rules, { fetch: joinFirst });
  cancel();
  expect(await found).toMatchObject({ status: 'placing', opponent: { id: bob.id } });
});

it('gives the finished game when nobody comes', async () => {
  const { found } = await startSearch(await backend.signUp(), ownQueue());
  await backend.after(121 * SECOND, backend.sweep);
  expect(await found).toMatchObject({ status: 'finished', abortReason: 'nobody-came' });
});

it('leaves the queue when it fails', async () => {
  const [[ada, bob], rules] = [await times(2, () => backend.signUp()), ownQueue()];
  const client = new BattleshipClient({ url: backend.url, token: ada.token });
  await expect(client.findOpponent({ rules }, { onWaiting: () => expect.fail('A bug') })).rejects.toThrow('A bug');
  expect((await seek(backend, bob, rules)).status).toBe('waiting');
});
