import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { HOUR, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { openSocket, secondDevice } from '../support/play.ts';

const backend = useBackend();
const ME = '/v1/players/me';
const REFUSED = '401 unauthorized';

const signIn = (body, key?) => backend.anyone.call('POST', '/v1/sessions', body, { key });
const sessionsOf = async (player) => (await player.ok('GET', `${ME}/sessions`)).items;
const ownSession = async (player) => (await sessionsOf(player)).find(({ current }) => current);
const works = async ({ token }) => (await backend.as(token).call('GET', ME)).status === 200;

describe('sessions', () => {
  it('are listed oldest first, and an eleventh ends the oldest', async () => {
    const devices = [await backend.signUp()];
    while (devices.length < 11) devices.push(await backend.after(SECOND, () => secondDevice(backend, devices.at(-1))));
    const sessions = await sessionsOf(devices[3]);
    expect(sessions.map(({ current }) => current)).toEqual(devices.slice(1).map((device) => device === devices[3]));
    expect(Date.parse(sessions.at(-1).createdAt)).toBe(backend.clock.time);
    expect([await works(devices[0]), await works(devices[1])]).toEqual([false, true]);
  });

  it.each([0, 1])(
    'ending session %i takes its sockets, tickets and link codes at once, and its token in a minute',
    async (which) => {
      const first = await backend.signUp();
      const devices = [first, await secondDevice(backend, first)];
      const [leaver, stayer] = [devices[which], devices[1 - which]];
      const [theirs, ours] = [await openSocket(leaver), await openSocket(stayer)];
      const { url } = await leaver.ok('POST', '/v1/socket-tickets');
      const { code } = await leaver.ok('POST', `${ME}/link-codes`);
      const cached = (await backend.addInstance()).as(leaver.token);
      await cached.ok('GET', '/v1/inbox');

      await stayer.ok('DELETE', `${ME}/sessions/${(await ownSession(leaver)).id}`);
      await theirs.closed;
      await expect(once(new WebSocket(url), 'open')).rejects.toThrow('401');
      expect([outcomeOf(await signIn({ code })), outcomeOf(await cached.call('POST', `${ME}/recovery-key`))]).toEqual([
        REFUSED,
        REFUSED,
      ]);
      expect(outcomeOf(await backend.after(MINUTE, () => cached.call('GET', '/v1/inbox')))).toBe(REFUSED);
      const { id } = await stayer.create({ mode: 'duel', opponent: 'friend' });
      await ours.pushed((game) => game.id === id);
    },
  );

  it("replacing a token leaves the other sessions' tokens and sockets", async () => {
    const phone = await backend.signUp();
    const tablet = await secondDevice(backend, phone);
    const [before, [theirs, ours]] = [await ownSession(tablet), [await openSocket(tablet), await openSocket(phone)]];
    const renewed = backend.as((await tablet.ok('POST', `${ME}/token`)).token);
    expect([await ownSession(renewed), await works(tablet), await works(phone)]).toEqual([before, false, true]);
    await theirs.closed;
    await renewed.create({ mode: 'duel', opponent: 'friend' });
    await ours.pushed(() => true);
  });

  it("of which two end each other at once leave one, and another player's cannot be ended", async () => {
    const [phone, stranger] = [await backend.signUp(), await backend.signUp()];
    const devices = [phone, await secondDevice(backend, phone)];
    const ids = (await sessionsOf(phone)).map(({ id }) => id);
    expect(outcomeOf(await stranger.call('DELETE', `${ME}/sessions/${ids[0]}`))).toBe('404 not-found');
    await times(2, (index) => devices[index].call('DELETE', `${ME}/sessions/${ids[1 - index]}`));
    expect((await Promise.all(devices.map(works))).sort()).toEqual([false, true]);
  });
});

describe.each([
  ['code', 'link-codes'],
  ['recoveryKey', 'recovery-key'],
])('a %s', (field, path) => {
  const issue = async (player) => (await player.ok('POST', `${ME}/${path}`))[field];

  it.each([
    ['as shown', (text) => text],
    ['in small letters, with spaces', (text) => ` ${text.toLowerCase().replaceAll('-', ' ')}\r\n`],
    ['in quotes, with long dashes', (text) => `“${text.replaceAll('-', '–')}”.`],
    ['with O for 0 and l for 1', (text) => text.replaceAll('0', 'O').replaceAll('1', 'l')],
  ])('signs in when typed %s', async (_title, type) => {
    const player = await backend.signUp('Zoë');
    const { status, body } = await signIn({ [field]: type(await issue(player)) });
    expect([status, body.player, await works(body)]).toEqual([201, { id: player.id, name: 'Zoë' }, true]);
  });

  it('is refused when wrong, or once its player is deleted, and is stored only as a hash', async () => {
    const player = await backend.signUp();
    const text = await issue(player);
    const stored = JSON.stringify(await Promise.all(TABLE_NAMES.map(backend.dump)));
    expect(stored).not.toContain(text.replaceAll('-', '').slice(-10));
    for (const wrong of ['', 'x', text.slice(0, -1) + (text.endsWith('2') ? '3' : '2'), player.token])
      expect((await signIn({ [field]: wrong })).body).toMatchObject({ status: 401, code: 'unauthorized', field });
    await player.ok('DELETE', ME);
    expect(outcomeOf(await signIn({ [field]: text }))).toBe(REFUSED);
  });
});

it('a link code works once, for 10 minutes, and a retry with its key gets the same token', async () => {
  const player = await backend.signUp();
  const [raced, retried, late] = await times(3, () => player.ok('POST', `${ME}/link-codes`));
  expect(tally((await times(5, () => signIn({ code: raced.code }, randomUUID()))).map(outcomeOf))).toEqual({
    201: 1,
    [REFUSED]: 4,
  });

  const key = randomUUID();
  const copies = await times(3, async () => (await signIn({ code: retried.code }, key)).body);
  expect([new Set(copies.map(({ token }) => token)).size, (await sessionsOf(player)).length]).toEqual([1, 3]);
  await player.ok('DELETE', `${ME}/sessions/${(await ownSession(backend.as(copies[0].token))).id}`);
  expect(outcomeOf(await signIn({ code: retried.code }, key))).toBe(REFUSED);

  expect(Date.parse(late.expiresAt)).toBe(backend.clock.time + 10 * MINUTE);
  expect(outcomeOf(await backend.after(10 * MINUTE, () => signIn({ code: late.code })))).toBe(REFUSED);
});

it('a recovery key works again and again, until the next replaces it', async () => {
  const player = await backend.signUp();
  const old = await player.ok('POST', `${ME}/recovery-key`);
  expect([(await signIn(old)).status, (await signIn(old)).status]).toEqual([201, 201]);
  const next = await player.ok('POST', `${ME}/recovery-key`);
  expect([(await signIn(old)).status, (await signIn(next)).status]).toEqual([401, 201]);
});

it('guesses are limited for each address', async () => {
  const { as } = await backend.addInstance({ rateLimits: { ...NO_RATE_LIMITS, signIns: 2 } });
  backend.clock.time += HOUR;
  const answers = await times(3, () => as().call('POST', '/v1/sessions', { code: '23456789AB' }));
  expect(tally(answers.map(outcomeOf))).toEqual({ [REFUSED]: 2, '429 rate-limited': 1 });
});

it.each([
  {},
  { code: 'a', recoveryKey: 'b' },
  { provider: 'a' },
  { code: 'a', name: 'Ada' },
  { provider: 'none', idToken: 'a' },
])('a sign-in with %j is a 400', async (body) => expect(outcomeOf(await signIn(body))).toBe('400 invalid-request'));

describe('a repeated sign-up', () => {
  const signUp = (key, name = 'Ada') => backend.anyone.ok('POST', '/v1/players', { name }, { key });

  it('gives one player and one token, however many copies race', async () => {
    const key = 'k'.repeat(22);
    await backend.newEvents();
    const copies = [
      ...(await times(5, () => signUp(key))),
      await backend.after(9 * MINUTE, () => signUp(key, ' Ada ')),
    ];
    expect(new Set(copies.map((copy) => JSON.stringify(copy))).size).toBe(1);
    expect([await works(copies[0]), (await backend.newEvents('player.created')).length]).toEqual([true, 1]);
  });

  it.each([
    ['a short key', 'k'.repeat(21), () => {}],
    ['another name', randomUUID(), () => 'Bob'],
    ['10 minutes', randomUUID(), () => backend.after(10 * MINUTE, () => {})],
    ["the token's first use", randomUUID(), (first) => works(first).then(() => {})],
    [
      "the player's erasure",
      randomUUID(),
      (first) =>
        backend.admin
          .delete(first.player.id)
          .then(() => backend.after(2 * MINUTE, backend.sweep))
          .then(() => {}),
    ],
  ])('makes a new player with or after %s', async (_title, key, between) => {
    const first = await signUp(key);
    const second = await signUp(key, await between(first));
    expect([second.player.id === first.player.id, await works(second)]).toEqual([false, true]);
  });
});
