// What an identity carries from one player to the next, on a server that asks rated players for one.
import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { sha256 } from '../../functions/platform/crypto.ts';
import { DAY, MINUTE, SECOND, toIso } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { useIssuers } from '../support/issuer.ts';
import { askForRatedDuel } from '../support/ratings.ts';

const issuers = useIssuers(() => backend.clock.time, 'acme', 'other');
const backend = useBackend({ accounts: { ...issuers.accounts, rated: { requireIdentity: true } } });
const ME = '/v1/players/me';
const [NOT_ADMITTED, SUSPENDED] = ['403 identity-required', '403 suspended'];
const ANONYMOUS = { firebase: { sign_in_provider: 'anonymous' } };
const BY_PASSWORD = { firebase: { sign_in_provider: 'password' } };

const proofOf = async (sub, claims?, provider = 'acme') => ({
  provider,
  idToken: await issuers[provider].tokenFor(sub, claims),
});
const link = async (player, ...identity) =>
  outcomeOf(await player.call('POST', `${ME}/identities`, await proofOf(...identity)));
const signIn = async (...identity) =>
  backend.anyone.call('POST', '/v1/sessions', { ...(await proofOf(...identity)), name: 'New' });
const unlink = (player) => player.ok('DELETE', `${ME}/identities/acme`);
const erase = (player) => player.ok('DELETE', ME);
const sweep = () => backend.after(2 * MINUTE, backend.sweep);
const admission = async (player) => outcomeOf(await askForRatedDuel(player));

async function holderOf(...identity) {
  const player = await backend.signUp();
  expect(await link(player, ...identity)).toBe(201);
  return player;
}

async function itemsAbout(sub) {
  const items = [...(await backend.dump('Players')), ...(await backend.dump('Lists'))];
  return items.filter((item) => JSON.stringify(item).includes(sha256(`acme ${sub}`).slice(0, 32)));
}

describe.each([
  ['is unlinked', unlink],
  ['loses its player', erase],
])('an identity that %s', (_title, leave) => {
  it.each([
    ['links it', holderOf],
    ['signs in with it', async (sub) => backend.as((await signIn(sub)).body.token)],
  ])('admits the next player, who %s, after 30 days and not before', async (_title, take) => {
    const sub = randomUUID();
    const first = await holderOf(sub);
    expect(await admission(first)).toBe(201);
    await leave(first);
    const end = backend.clock.time + 30 * DAY;
    await sweep();
    const next = await take(sub);
    backend.clock.time = end - SECOND;
    const refusal = await askForRatedDuel(next);
    expect([outcomeOf(refusal), refusal.body.detail]).toEqual([
      NOT_ADMITTED,
      expect.stringContaining(`another player's, and does not count until ${toIso(end)}`),
    ]);
    expect(await backend.after(SECOND, () => admission(next))).toBe(201);
  });
});

it('an identity that is passed round admits only its first player, even when another links it twice', async () => {
  const sub = randomUUID();
  const [ada, bob] = [await holderOf(sub), await backend.signUp()];
  await unlink(ada);
  const outcomes = [];
  for (const player of [bob, bob, ada]) {
    await link(player, sub);
    outcomes.push(await admission(player));
    await unlink(player);
  }
  expect(outcomes).toEqual([NOT_ADMITTED, NOT_ADMITTED, 201]);
});

it('one identity that admits is enough', async () => {
  const player = await holderOf(randomUUID(), ANONYMOUS);
  await link(player, randomUUID(), {}, 'other');
  expect(await admission(player)).toBe(201);
});

describe('an anonymous Firebase user', () => {
  it.each([
    ['signs in', (_player, sub) => signIn(sub, BY_PASSWORD)],
    ['links', (player, sub) => link(player, sub, BY_PASSWORD)],
  ])('is admitted only once the user %s with a full account, and then for good', async (_title, upgrade) => {
    const sub = randomUUID();
    const player = backend.as((await signIn(sub, ANONYMOUS)).body.token);
    const refusal = await askForRatedDuel(player);
    expect([outcomeOf(refusal), refusal.body.detail]).toEqual([NOT_ADMITTED, expect.stringContaining('anonymous')]);
    await upgrade(player, sub);
    expect([outcomeOf(await signIn(sub, ANONYMOUS)), await admission(player)]).toEqual([201, 201]);
  });

  it('whom the last release linked is found out at their next sign-in', async () => {
    const sub = randomUUID();
    const player = await holderOf(sub, ANONYMOUS);
    const asReleased = (it) => ({ ...it, identities: it.identities.map(({ isAnonymous: _, ...rest }) => rest) });
    await backend.inContext((context) => changePlayer(context, player.id, asReleased));
    expect(await admission(player)).toBe(201);
    await signIn(sub, ANONYMOUS);
    expect(await admission(player)).toBe(NOT_ADMITTED);
  });
});

describe('a suspension', () => {
  const suspend = (player, days?) =>
    backend.admin.suspend(player.id, { until: days && new Date(backend.clock.time + days * DAY) });
  const comeBack = async (sub) => [outcomeOf(await signIn(sub)), await link(await backend.signUp(), sub)];
  /** The sign-in makes a player, so the link after it finds the identity taken. */
  const BACK = [201, '409 identity-taken'];

  it.each([
    ['deletes the account', (player) => suspend(player, 90).then(() => erase(player))],
    ['unlinked it just before', (player) => unlink(player).then(() => suspend(player, 90))],
    [
      'does both',
      (player) =>
        unlink(player)
          .then(() => suspend(player, 90))
          .then(() => erase(player)),
    ],
  ])('stays with the identity until it ends, though its player %s', async (_title, evade) => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    const end = backend.clock.time + 90 * DAY;
    await evade(player);
    expect((await signIn(sub)).body.detail).toContain(`${player.id}, who is suspended until ${toIso(end)}`);
    await sweep();
    backend.clock.time = end - SECOND;
    expect(await comeBack(sub)).toEqual([SUSPENDED, SUSPENDED]);
    expect(await backend.after(SECOND, () => comeBack(sub))).toEqual(BACK);
  });

  it('keeps a guest who took the identity just before out of rated play, until it is lifted', async () => {
    const sub = randomUUID();
    const first = await holderOf(sub);
    await unlink(first);
    const guest = await holderOf(sub);
    await suspend(first);
    expect(await backend.after(31 * DAY, () => admission(guest))).toBe(SUSPENDED);
    await backend.admin.unsuspend(first.id);
    expect(await admission(guest)).toBe(201);
  });

  it('is not shaken off by unlinking many anonymous users', async () => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    await unlink(player);
    for (let count = 0; count < 10; count++) await link(player, randomUUID(), ANONYMOUS).then(() => unlink(player));
    await suspend(player);
    expect(await comeBack(sub)).toEqual([SUSPENDED, SUSPENDED]);
  });

  it('does not reach an identity that was unlinked 30 days before', async () => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    await unlink(player);
    await backend.after(30 * DAY, () => suspend(player));
    expect(await comeBack(sub)).toEqual(BACK);
  });

  it('does not reach an identity that only an earlier, lifted suspension covered', async () => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    await suspend(player);
    await backend.admin.unsuspend(player.id);
    await unlink(player);
    await backend.after(30 * DAY, () => suspend(player));
    expect(await comeBack(sub)).toEqual(BACK);
  });

  it('keeps no name of a deleted player, and nothing past its end', async () => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    const end = (backend.clock.time + 90 * DAY) / SECOND;
    await suspend(player, 90);
    await erase(player);
    await sweep();
    const items = await itemsAbout(sub);
    expect(items.map(({ expires }) => (expires - end) * SECOND).sort()).toEqual([-60 * DAY, 0, 0]);
    expect(items.filter(({ name, cleanup }) => name ?? cleanup)).toEqual([]);
  });

  it("can be lifted from a deleted player's identities, which leaves only the cooldown", async () => {
    const sub = randomUUID();
    const player = await holderOf(sub);
    await suspend(player);
    await erase(player);
    await sweep();
    expect(await backend.admin.unsuspend(player.id)).toMatchObject({ id: player.id, suspended: false });
    await expect(backend.admin.unsuspend(player.id)).rejects.toThrow('No player has the id');
    await sweep();
    expect(await itemsAbout(sub)).toMatchObject([{ id: 'cooldown' }]);
    expect(await comeBack(sub)).toEqual(BACK);
  });
});
