import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { passThrough, startProxy } from '../../bench/support/proxy.ts';
import { SECOND } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { countWaiting, expectOneGameEach, ownQueue, seek } from '../support/matchmaking.ts';

const backend = useBackend();
const ASKS_AGAIN_AFTER = 7 * SECOND;

async function proxiedInstance() {
  const proxy = await startProxy(backend.databaseUrl);
  onTestFinished(proxy.close);
  return { proxy, instance: await backend.addInstance({ dynamodbUrl: proxy.url, transport: undefined }) };
}

/** Each sets up the queue that the victim's call meets, and gives the others who are in it. */
const QUEUES = {
  'nobody is waiting': async () => [],
  'its neighbour is waiting': ({ ask, other }) => ask(other).then(() => [other]),
  'someone has waited a while': ({ ask, other }) => ask(other).then(() => backend.after(3 * SECOND, () => [other])),
  async 'it is waiting too, and will move'({ ask, other, victim }) {
    await ask(other);
    await backend.after(21 * SECOND, () => ask(victim));
    await backend.after(3 * SECOND, () => other.ok('GET', '/v1/inbox').then(({ items }) => other.get(items[0])));
    return [other];
  },
};

it.each(Object.keys(QUEUES))(
  'a call that stops at each step, when %s, strands nobody and ends in one game',
  async (queue) => {
    const { proxy, instance } = await proxiedInstance();
    let step = 0;
    for (let wasReached = true; wasReached; ) {
      step++;
      const [victim, other, rival] = await times(3, () => backend.signUp());
      const rules = ownQueue();
      const ask = (player) => seek(backend, player, rules);
      const present = [...(await QUEUES[queue]({ ask, other, victim })), rival];
      if (present.length === 1) present.push(other);

      let [calls, resume, reach] = [0, undefined, undefined];
      const resumed = new Promise((resolve) => (resume = resolve));
      const reached = new Promise((resolve) => (reach = resolve));
      proxy.intercept = (_call, forward) => {
        if (++calls < step) return forward();
        reach(true);
        return resumed.then(forward);
      };
      const stalled = seek(instance, victim, rules);
      wasReached = await Promise.race([reached, stalled.then(() => false)]);

      // As far as the others can tell, it is dead. They only ask once, and still no two of them are left waiting.
      const told = new Map();
      for (const player of present)
        told.set(
          player,
          player === other && queue !== 'nobody is waiting'
            ? (await other.ok('GET', '/v1/inbox')).items[0]
            : await ask(player),
        );
      expect(await countWaiting(backend, [...told.values()]), `step ${step}`).toBeLessThan(2);

      // Its client tries again, and then the first copy wakes up.
      const retried = await ask(victim);
      resume();
      const woken = await stalled;
      proxy.intercept = passThrough;
      const players = [victim, ...present];
      backend.clock.time += ASKS_AGAIN_AFTER;
      for (const player of players) await ask(player);
      const games = await Promise.all(players.map(ask));
      for (const { id, status } of [retried, woken]) if (status !== 'waiting') expect(id).toBe(games[0].id);
      expect(await countWaiting(backend, games), `step ${step}`).toBe(1);
      await expectOneGameEach(backend, players, games);
    }
    expect(step).toBeGreaterThan(10);
  },
  300_000,
);

it.each([1, 2])(
  'copies of calls, with delays and lost replies, pair everyone once within 15 s (seed %i)',
  async (seed) => {
    const random = fastRandom(seed);
    const { proxy, instance } = await proxiedInstance();
    proxy.intercept = async (_call, forward) => {
      await sleep(random(10) === 0 ? random(200) : 0);
      const reply = await forward();
      return random(25) === 0 ? 'drop' : reply;
    };
    const players = await times(12, () => backend.signUp());
    const rules = ownQueue();
    const askAll = () =>
      Promise.all(players.map((player) => times(1 + random(3), () => seek(instance, player, rules))));
    const answers = [await askAll()];
    for (let again = 0; again < 2; again++) answers.push(await backend.after(ASKS_AGAIN_AFTER, askAll));

    proxy.intercept = passThrough;
    const waiting = (await backend.dump('Games')).filter(
      ({ player0, player1, state }) =>
        players.some(({ id }) => id === player0) && !player1 && !state.includes('aborted'),
    );
    expect(waiting).toEqual([]);
    const games = await Promise.all(players.map((player) => seek(backend, player, rules)));
    await expectOneGameEach(backend, players, games);
    for (const round of answers) {
      for (const [index, copies] of round.entries())
        for (const { id, status } of copies) if (status !== 'waiting') expect(id).toBe(games[index].id);
    }
  },
);
