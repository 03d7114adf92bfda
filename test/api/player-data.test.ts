import { describe, expect, it } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { profileOf } from '../support/ratings.ts';

const backend = useBackend();
const DATA = '/v1/players/me/data';
const put = (player, key, value, options?) => player.call('PUT', `${DATA}/${key}`, { value }, options);
const putAsServer = (player, key, value, fields = {}) =>
  backend.staff.attempt('putData', { id: player.id, key, value, ...fields });

it.each([null, false, 0, '', 1e300, ' é\u0000 ', [null], { a: { b: null } }, JSON.parse('{"__proto__":1}')])(
  'the value %j comes back as it was sent, to its player alone',
  async (value) => {
    const [ada, bob] = [await backend.signUp(), await backend.signUp()];
    await put(ada, 'key', value);
    expect(JSON.stringify((await ada.ok('GET', `${DATA}/key`)).value)).toBe(JSON.stringify(value));
    expect(outcomeOf(await bob.call('GET', `${DATA}/key`))).toBe('404 not-found');
  },
);

describe('If-Match', () => {
  it('lets one of several devices win', async () => {
    const ada = await backend.signUp();
    const headers = { 'if-match': (await put(ada, 'coins', 0)).headers.get('etag') };
    const answers = await times(5, (coins) => put(ada, 'coins', coins + 1, { headers }));
    expect(tally(answers.map(outcomeOf))).toEqual({ 200: 1, '412 precondition-failed': 4 });
  });

  it('does not take a retry for a stale write, or a new item for the deleted one', async () => {
    const ada = await backend.signUp();
    const headers = { 'if-match': (await put(ada, 'coins', 0)).body.etag };
    for (let tries = 0; tries < 2; tries++)
      expect((await put(ada, 'coins', 1, { headers, key: 'once' })).body.version).toBe(2);
    await ada.ok('DELETE', `${DATA}/coins`);
    await put(ada, 'coins', 0);
    expect((await put(ada, 'coins', 1, { headers })).status).toBe(412);
  });
});

it('a retry does not undo a later write', async () => {
  const ada = await backend.signUp();
  for (const [theme, key] of [
    ['dark', 'phone'],
    ['light', 'tablet'],
    ['dark', 'phone'],
  ])
    await put(ada, 'theme', theme, { key });
  expect(await ada.ok('GET', `${DATA}/theme`)).toMatchObject({ value: 'light', version: 2 });
});

it('racing for the last keys erases no write that was accepted', async () => {
  const ada = await backend.signUp();
  await times(30, (at) => put(ada, `key${at}`, at));
  const answers = await times(24, (at) => put(ada, `race${at % 4}`, at));
  const kept = (await ada.ok('GET', DATA)).items.map(({ key }) => key);
  expect(kept.length).toBeLessThanOrEqual(32);
  for (const { body } of answers.filter(({ status }) => status === 200)) expect(kept).toContain(body.key);
});

it("a player reads the server's keys, and can never write or delete one", async () => {
  const ada = await backend.signUp();
  await putAsServer(ada, 'server.coins', 5);
  for (const key of ['server.coins', 'server.new', 'SERVER.coins']) {
    expect(outcomeOf(await put(ada, key, 99)), key).toBe('403 forbidden');
    expect(outcomeOf(await ada.call('DELETE', `${DATA}/${key}`)), key).toBe('403 forbidden');
  }
  expect((await ada.ok('GET', DATA)).items).toMatchObject([{ key: 'server.coins', value: 5 }]);
});

it('a player has 32 keys even when racing, and cannot use up those of the server', async () => {
  const ada = await backend.signUp();
  await times(28, (at) => put(ada, `key${at}`, at));
  await times(12, (at) => put(ada, `race${at}`, at));
  expect((await ada.ok('GET', DATA)).items.length).toBeLessThanOrEqual(32);
  for (let at = 0; at < 4; at++) await put(ada, `last${at}`, at);
  expect(outcomeOf(await put(ada, 'more', 1))).toBe('409 limit-reached');
  expect([(await put(ada, 'key0', 1)).status, (await putAsServer(ada, 'server.prize', 1)).status]).toEqual([200, 200]);
  expect((await ada.ok('GET', DATA)).items).toHaveLength(33);
});

it('a value has up to 8 KB, and a key has a plain form', async () => {
  const ada = await backend.signUp();
  expect((await put(ada, 'big', 'é'.repeat(4095))).status).toBe(200);
  expect((await put(ada, 'big', 'é'.repeat(4096))).body.detail).toMatch(/8192 bytes/);
  for (const key of ['a%23b', '-a', 'a'.repeat(65)]) expect((await put(ada, key, 1)).body.detail).toMatch(/^A key is/);
});

it('a profile shows the public values, which total 1 KB', async () => {
  const ada = await backend.signUp();
  await putAsServer(ada, 'server.skin', 'gold', { public: true });
  await putAsServer(ada, 'server.coins', 5);
  expect(outcomeOf(await putAsServer(ada, 'server.long', 'x'.repeat(1020), { public: true }))).toBe(
    '409 limit-reached',
  );
  expect(outcomeOf(await putAsServer(ada, 'own', 1, { public: true }))).toBe('400 invalid-request');
  expect((await profileOf(backend, ada)).data).toEqual({ 'server.skin': 'gold' });
});

it('data is in the export, and goes with its player', async () => {
  const ada = await backend.signUp();
  await put(ada, 'theme', 'sea-green');
  await putAsServer(ada, 'server.skin', 'sea-green');
  expect((await backend.admin.export(ada.id)).data.map(({ key }) => key)).toEqual(['server.skin', 'theme']);
  await ada.ok('DELETE', '/v1/players/me');
  expect(JSON.stringify(await backend.dump('Lists'))).not.toContain('sea-green');
});

it('the SDK writes only if nothing has changed, when asked to', async () => {
  const { data } = new BattleshipClient({ url: backend.url, token: (await backend.signUp()).token });
  expect(await data.get('theme')).toBeUndefined();
  const first = await data.put('theme', 'dark', { ifUnchanged: null });
  await data.put('theme', 'light', { ifUnchanged: first });
  for (const ifUnchanged of [null, first])
    await expect(data.put('theme', 'red', { ifUnchanged })).rejects.toMatchObject({ code: 'precondition-failed' });
  expect(await data.list()).toMatchObject([{ key: 'theme', value: 'light', version: 2 }]);
  await data.delete('theme');
  expect(await data.list()).toEqual([]);
});
