import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';
import { holdCall } from '../support/play.ts';
import { askForRatedDuel } from '../support/ratings.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({ proxied: true, accounts: { ...issuers.accounts, rated: { requireIdentity: true } } });
const IDENTITIES = '/v1/players/me/identities';

const link = (player, proof) => player.call('POST', IDENTITIES, proof);
const signIn = (body) => backend.anyone.call('POST', '/v1/sessions', body);

/** Each prepares, and gives the call to break. */
const CALLS = {
  'a first sign-in': async (_player, proof) => () => signIn({ ...proof, name: 'Ada' }),
  linking: async (player, proof) => () => link(player, proof),
  unlinking: (player, proof) => link(player, proof).then(() => () => player.call('DELETE', `${IDENTITIES}/acme`)),
  deletion: (player, proof) => link(player, proof).then(() => () => player.call('DELETE', '/v1/players/me')),
};

/** Each gives the identity to someone, and resolves to their id. */
const NEXT_USES = {
  'a sign-in': async (proof) => (await signIn({ ...proof, name: 'Bob' })).body.player.id,
  'a sign-in much later': (proof) => backend.after(2 * MINUTE, () => NEXT_USES['a sign-in'](proof)),
  async 'another player'(proof) {
    const other = await backend.signUp();
    return (await link(other, proof)).status === 201 ? other.id : (await signIn(proof)).body.player.id;
  },
};

const newProof = async () => ({ provider: 'acme', idToken: await issuers.acme.tokenFor(randomUUID()) });

async function expectOwner(proof, id) {
  const { player, token } = (await signIn(proof)).body;
  expect([player.id, (await backend.as(token).ok('GET', IDENTITIES)).items.length]).toEqual([id, 1]);
}

/** Makes the call with its `write`th write failing, and everything after that. False if it makes fewer writes. */
async function diesAt(write, call) {
  let writes = 0;
  backend.proxy.intercept = async (sent, forward) =>
    writes >= write || (isWrite(sent) && ++writes === write) ? awsError(500, 'InternalServerError') : forward();
  await call();
  backend.proxy.intercept = passThrough;
  return writes >= write;
}

describe.each(Object.keys(CALLS))('%s', (name) => {
  it.each(Object.keys(NEXT_USES))('that dies at each write leaves an identity that %s can use', async (use) => {
    let write = 0;
    for (let hasDied = true; hasDied; ) {
      write++;
      const proof = await newProof();
      const player = await backend.signUp();
      hasDied = await diesAt(write, await CALLS[name](player, proof));
      const owner = await NEXT_USES[use](proof);
      await backend.after(2 * MINUTE, backend.sweep);
      await expectOwner(proof, owner);
      // A fault neither skips the cooldown of an identity that has left a player, nor starts one for any other.
      const hasMoved = ['unlinking', 'deletion'].includes(name) && owner !== player.id;
      const answer = await askForRatedDuel(backend.as((await signIn(proof)).body.token));
      expect(outcomeOf(answer)).toBe(hasMoved ? '403 identity-required' : 201);
    }
    expect(write).toBeGreaterThan(2);
  });
});

it("a suspended player's deletion that dies at each write never frees their identity", async () => {
  let write = 0;
  for (let hasDied = true; hasDied; ) {
    write++;
    const [proof, player] = [await newProof(), await backend.signUp()];
    const deletion = await CALLS.deletion(player, proof);
    // As the last release left a suspended player, with no row on the identity.
    const suspension = { since: backend.clock.time };
    await backend.inContext((context) => changePlayer(context, player.id, (it) => ({ ...it, suspension })));
    hasDied = await diesAt(write, deletion);
    const refusal = write === 1 ? '409 identity-taken' : '403 suspended';
    expect(outcomeOf(await link(await backend.signUp(), proof))).toBe(refusal);
    await backend.after(2 * MINUTE, backend.sweep);
    expect(outcomeOf(await link(await backend.signUp(), proof))).toBe(refusal);
  }
  expect(write).toBeGreaterThan(4);
});

it.each(['a first sign-in', 'linking'])(
  '%s that is held at each step, and overtaken by a link, ends with one owner',
  async (name) => {
    for (let step = 1, isLast = false; !isLast; step++) {
      const [proof, slow, rival] = [await newProof(), await backend.signUp(), await backend.signUp()];
      let calls = 0;
      const hold = holdCall(backend.proxy, () => ++calls === step);
      const pending = (await CALLS[name](slow, proof))();
      isLast = await Promise.race([hold.reached.then(() => false), pending.then(() => true)]);
      if (isLast) hold.release();
      const hasRivalWon = (await link(rival, proof)).status === 201;
      hold.release();
      const { status, body } = await pending;
      const owner = hasRivalWon ? rival.id : (body.player?.id ?? slow.id);
      expect([status, body.player?.id ?? owner]).toEqual([name === 'linking' && hasRivalWon ? 409 : 201, owner]);
      await expectOwner(proof, owner);
      expect((await backend.dump('Players')).filter((it) => it.name && !it.secret && !it.sessions)).toEqual([]);
    }
  },
);
