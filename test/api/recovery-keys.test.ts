// Knowing that a player has a recovery key, and repeating the call that makes one.
import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { secondDevice } from '../support/play.ts';

const backend = useBackend();
const ME = '/v1/players/me';

const ask = (player, key?) => player.call('POST', `${ME}/recovery-key`, undefined, { key });
const issue = async (player, key?) => (await ask(player, key)).body.recoveryKey;
const works = async (recoveryKey) =>
  (await backend.anyone.call('POST', '/v1/sessions', { recoveryKey })).status === 201;

it('each device is told whether the player has a recovery key, and other players are not', async () => {
  const phone = await backend.signUp();
  const tablet = await secondDevice(backend, phone);
  expect((await tablet.ok('GET', ME)).hasRecoveryKey).toBe(false);
  await issue(phone);
  const me = { id: phone.id, name: 'Ada', hasRecoveryKey: true, challenges: 'anyone', hidden: false };
  expect([await tablet.ok('PATCH', ME, { name: 'Ada' }), await tablet.ok('GET', ME)]).toEqual([me, me]);
  expect(await backend.anyone.ok('GET', `/v1/players/${phone.id}`)).not.toHaveProperty('hasRecoveryKey');
});

describe('a repeated call for a recovery key', () => {
  it('gives one key that works, however many copies race, and stores no secret', async () => {
    const [player, key] = [await backend.signUp(), randomUUID()];
    const copies = await times(5, () => issue(player, key));
    copies.push(await backend.after(10 * MINUTE - SECOND, () => issue(player, key)));
    expect([new Set(copies).size, await works(copies[0])]).toEqual([1, true]);
    const stored = JSON.stringify(await backend.dump('Players'));
    for (const secret of [key, copies[0].replaceAll('-', '').slice(-24)]) expect(stored).not.toContain(secret);
  });

  it('neither destroys a newer recovery key nor brings back its own', async () => {
    const [player, key] = [await backend.signUp(), randomUUID()];
    const [older, newer] = [await issue(player, key), await issue(player)];
    expect(outcomeOf(await ask(player, key))).toBe('422 idempotency-mismatch');
    expect([await works(older), await works(newer)]).toEqual([false, true]);
  });

  it.each([
    ['with a short idempotency key', 'k'.repeat(21), (player) => player],
    ['after 10 minutes', randomUUID(), (player) => backend.after(10 * MINUTE, () => player)],
    ['from another session', randomUUID(), (player) => secondDevice(backend, player)],
  ])('is a new call %s', async (_title, key, nextCaller) => {
    const player = await backend.signUp();
    const first = await issue(player, key);
    const second = await issue(await nextCaller(player), key);
    expect([await works(first), await works(second)]).toEqual([false, true]);
  });

  it("leaves at most 5 receipts on the player's item", async () => {
    const player = await backend.signUp();
    for (let count = 0; count < 7; count++) await issue(player, randomUUID());
    expect((await backend.dump('Players')).find(({ id }) => id === player.id).recoveryReceipts).toHaveLength(5);
  });
});
