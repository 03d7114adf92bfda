// Friends, when a request dies at each of its writes, and when the other player acts at each of its calls.
import { describe, expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { passThrough } from '../../bench/support/proxy.ts';
import { addWish } from '../../functions/friends/wishes.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { dieAt, eachWrite, refusal } from '../support/faults.ts';
import { ask, befriend, FRIENDS, statusesOf, unfriend } from '../support/friends.ts';
import { holdCall } from '../support/play.ts';

const backend = useBackend({ proxied: true });
const block = (player, other, method = 'PUT') => player.call(method, `/v1/players/me/blocks/${other.id}`);

const AGREEMENTS = [',', 'friend,friend', 'sent,received', 'received,sent'];
const ACTIONS = { ask, unfriend, block };
const STARTS = {
  strangers: async () => {},
  'a request sent': (ada, bob) => ask(ada, bob),
  'a request received': (ada, bob) => ask(bob, ada),
  friends: befriend,
};

async function twoWho(start) {
  const pair = await times(2, () => backend.signUp());
  await STARTS[start](...pair);
  return pair;
}

/** Lifting the block shows that the friendship is gone, and not only hidden. */
async function expectBlockHasWon(blocker, other) {
  expect(await statusesOf(blocker, other)).toEqual([undefined, undefined]);
  await block(blocker, other, 'DELETE');
  expect(await statusesOf(blocker, other)).not.toContain('friend');
}

const CASES = Object.keys(STARTS).flatMap((start) => Object.keys(ACTIONS).map((action) => [start, action]));

describe.each(['before', 'after'])('dying %s each write', (when) => {
  it.each(CASES)('from %s, %s never leaves one friend, and its retry settles the rest', (start, action) =>
    eachWrite(0, async (step) => {
      const [ada, bob] = await twoWho(start);
      const { hasDied } = await dieAt(backend, step, when, () => ACTIONS[action](ada, bob));
      const [own, theirs] = await statusesOf(ada, bob);
      expect(own === 'friend', `at write ${step}`).toBe(theirs === 'friend');
      expect((await ACTIONS[action](ada, bob)).status).toBe(204);
      const asked = ['strangers', 'a request sent'].includes(start) ? 'sent,received' : 'friend,friend';
      expect(`${await statusesOf(ada, bob)}`).toBe(action === 'ask' ? asked : ',');
      return hasDied;
    }),
  );
});

it.each(CASES.flatMap(([start, action]) => Object.keys(ACTIONS).map((other) => [start, action, other])))(
  "from %s, %s with the other player's %s at each of its calls ends in agreement",
  (start, action, otherAction) =>
    eachWrite(1, async (step) => {
      const [ada, bob] = await twoWho(start);
      let calls = 0;
      const { reached, release } = holdCall(backend.proxy, () => ++calls === step);
      const acting = ACTIONS[action](ada, bob);
      const wasHeld = await Promise.race([reached.then(() => true), acting.then(() => false)]);
      backend.proxy.intercept = passThrough;
      backend.clock.time++;
      await ACTIONS[otherAction](bob, ada);
      release();
      await acting;
      expect(AGREEMENTS, `at call ${step}`).toContain(`${await statusesOf(ada, bob)}`);
      if (action === 'block' && otherAction !== 'block') await expectBlockHasWon(ada, bob);
      if (action !== 'block' && otherAction === 'block') await expectBlockHasWon(bob, ada);
      return wasHeld;
    }),
);

it('when both act at once and calls fail at random, neither is ever a friend alone', async () => {
  const random = fastRandom(1);
  const seen = new Set();
  const pairs = await times(10, () => twoWho('strangers'));
  for (let round = 0; round < 12; round++) {
    backend.proxy.intercept = async (_call, forward) => (random(12) === 0 ? refusal() : forward());
    const act = (one, other) => [ask, ask, ask, unfriend][random(4)](one, other);
    await Promise.all(pairs.flatMap(([ada, bob]) => [act(ada, bob), act(bob, ada)]));
    backend.proxy.intercept = passThrough;
    backend.clock.time += 300 * MINUTE;
    for (const pair of pairs) seen.add(`${(await statusesOf(...pair)).map((status) => status === 'friend')}`);
  }
  expect([...seen].sort()).toEqual(['false,false', 'true,true']);
});

it('a page takes the same calls with 10 friends and with 200', async () => {
  async function callsWith(count) {
    const [ada, ...others] = await times(count + 1, () => backend.signUp());
    const directions = others.flatMap(({ id }) => [
      { from: ada.id, to: id },
      { from: id, to: ada.id },
    ]);
    await backend.inContext((context) => Promise.all(directions.map((it) => addWish(context, it, { at: 0 }))));
    await ada.ok('GET', '/v1/players/me');
    let calls = 0;
    backend.proxy.intercept = (_call, forward) => ++calls && forward();
    expect((await ada.ok('GET', `${FRIENDS}?limit=100`)).items).toHaveLength(Math.min(count, 100));
    return calls;
  }
  expect([await callsWith(10), await callsWith(200)]).toEqual([4, 4]);
});
