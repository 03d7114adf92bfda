import { expect, it } from 'vitest';
import { passThrough } from '../../bench/support/proxy.ts';
import { SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { expectOneGameEach, ownQueue, seek } from '../support/matchmaking.ts';
import { holdCall } from '../support/play.ts';

const backend = useBackend({ proxied: true });

/** Ada and Bob are both waiting, and present. */
async function bothWaiting() {
  const players = await times(3, () => backend.signUp());
  const [ada, bob] = players;
  const rules = ownQueue();
  const ask = (player) => seek(backend, player, rules);
  const waits = [await ask(ada), await backend.after(21 * SECOND, () => ask(bob))];
  await backend.after(5 * SECOND, () => ada.get(waits[0]));
  return { players, ask, waits };
}

it("two waiters who each leave for the other's game end in one", async () => {
  const { players, ask } = await bothWaiting();
  const pair = players.slice(0, 2);
  const locks = [];
  // Neither goes on until both have chosen, and then not until both have locked.
  const barrier = (waiting) =>
    new Promise((resolve) => waiting.push(resolve) >= 2 && waiting.forEach((go) => void go()));
  const chosen = [];
  backend.proxy.intercept = async ({ input: { Item } }, forward) => {
    if (!Item?.state || !Item.intent || locks.length === 2) return forward();
    await barrier(chosen);
    const reply = await forward();
    await barrier(locks);
    return reply;
  };
  const games = await Promise.all(pair.map(ask));
  expect([locks.length, games.some(({ status }) => status === 'placing')]).toEqual([2, true]);
  await expectOneGameEach(backend, pair, await Promise.all(pair.map(ask)));
});

it('a guest who chose a game before its host tried to leave does not take that seat later', async () => {
  const { players, ask, waits } = await bothWaiting();
  const [ada, bob, eve] = players;
  const hold = holdCall(
    backend.proxy,
    ({ input }) => input.Item?.intent?.M.join?.S === waits[0].id && !input.Item.state,
  );
  const arriving = ask(eve);
  await hold.reached;
  const leaving = holdCall(backend.proxy, ({ input }) => input.Item?.player1?.S === ada.id);
  const moving = ask(ada);
  await leaving.reached;
  backend.proxy.intercept = passThrough;
  hold.release();
  await arriving;
  leaving.release();
  await moving;
  await expectOneGameEach(backend, players, [await ask(ada), await ask(bob), await ask(eve)]);
});

it('a waiter whose call dies as it leaves is moved by the next to look', async () => {
  const { players, ask, waits } = await bothWaiting();
  const [ada, bob] = players;
  const hold = holdCall(backend.proxy, ({ input }) => input.Item?.player1?.S === ada.id);
  const moving = ask(ada);
  await hold.reached;
  await backend.after(5 * SECOND, () => ask(bob));
  expect((await bob.get(waits[1])).opponent?.id).toBe(ada.id);
  hold.release();
  expect((await moving).id).toBe(waits[1].id);
});

it('a waiter who cancels too late, while moving, is told of the game that they are in', async () => {
  const { players, ask, waits } = await bothWaiting();
  const [ada] = players;
  const hold = holdCall(backend.proxy, ({ input }) => input.Item?.player1?.S === ada.id);
  const moving = ask(ada);
  await hold.reached;
  await ada.ok('DELETE', `/v1/games/${waits[0].id}`);
  hold.release();
  expect([(await moving).id, (await ask(ada)).id]).toEqual([waits[1].id, waits[1].id]);
});

/** Bob's call stores its intent to join Ada's long wait, and then stalls before it takes the seat. */
async function stalledGuest() {
  const [ada, bob] = await times(2, () => backend.signUp());
  const rules = ownQueue();
  const wait = await seek(backend, ada, rules, { waitSeconds: 86_400 });
  const hold = holdCall(backend.proxy, ({ input }) => input.Item?.player1?.S === bob.id);
  const stalled = seek(backend, bob, rules);
  await hold.reached;
  function resume() {
    hold.release();
    return stalled;
  }
  return { ada, bob, wait, retry: () => seek(backend, bob, rules), resume };
}

it.each([1, 3 * 3_600])(
  'a retry %i s after the host blocked the guest takes no seat, nor does the first call',
  async (seconds) => {
    const { ada, bob, wait, retry, resume } = await stalledGuest();
    await ada.ok('PUT', `/v1/players/me/blocks/${bob.id}`);
    const own = await backend.after(seconds * SECOND, retry);
    expect([own.status, (await resume()).id, (await ada.get(wait)).status]).toEqual(['waiting', own.id, 'waiting']);
  },
);

it.each([1, 3 * 3_600])('a retry after %i s joins a host who still suits, once', async (seconds) => {
  const { ada, bob, wait, retry, resume } = await stalledGuest();
  const games = [await backend.after(seconds * SECOND, retry), await resume()];
  expect(games.map(({ id }) => id)).toEqual([wait.id, wait.id]);
  await expectOneGameEach(backend, [ada, bob], games);
});
