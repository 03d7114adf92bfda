import { expect, it, vi } from 'vitest';
import { ADA, openTab, problem } from './support.ts';

/** A tab whose server keeps one item of player data, in `server.value`. */
async function openWith(value, stored = {}) {
  const server = { value, version: 1, isCut: false, beforeWrite() {} };
  async function answer(request) {
    if (server.isCut) throw new TypeError('Failed to fetch');
    if (request.url.endsWith('/me')) return Response.json(ADA.player);
    if (request.method === 'PUT') {
      server.beforeWrite();
      if (server.value && request.headers.get('if-match') !== `${server.version}`)
        return problem(412, 'precondition-failed');
      Object.assign(server, { value: (await request.json()).value, version: server.version + 1 });
    }
    return server.value ? Response.json({ value: server.value, etag: `${server.version}` }) : problem(404, 'not-found');
  }
  const tab = await openTab({
    stored: { 'battleship:credentials': ADA, ...stored },
    answer,
    alsoAnswers: 'web.settings',
  });
  await vi.advanceTimersByTimeAsync(10);
  return { tab, server };
}

it("a new device takes the player's settings, and ignores a value that is no switch", async () => {
  const { tab, server } = await openWith({ sound: false, vibration: 'loud' }, { 'battleship:sound': true });
  expect([tab.isOn('sound'), tab.isOn('vibration')]).toEqual([false, true]);
  expect(server.value.sound).toBe(false);
});

it('the theme that an earlier release stored goes to the server, and a player with no settings writes nothing', async () => {
  expect((await openWith(undefined, { 'battleship:dark': true })).server.value).toEqual({ dark: true });
  expect((await openWith(undefined)).server.value).toBeUndefined();
});

it("a change with no connection works at once, and later joins another device's change", async () => {
  const { tab, server } = await openWith({ sound: true, newer: 1 });
  server.isCut = true;
  tab.changeSetting('sound', false);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(tab.isOn('sound')).toBe(false);
  Object.assign(server, { isCut: false, value: { ...server.value, emotes: false } });
  tab.comeBack();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(server.value).toEqual({ sound: false, emotes: false, newer: 1 });

  server.value = { sound: true };
  tab.comeBack();
  await vi.advanceTimersByTimeAsync(10);
  expect(tab.isOn('sound')).toBe(true);
});

it('a write that loses a race keeps both changes', async () => {
  const { tab, server } = await openWith({ sound: true });
  server.beforeWrite = () =>
    Object.assign(server, { value: { sound: true, dark: true }, version: 7, beforeWrite() {} });
  tab.changeSetting('sound', false);
  await vi.advanceTimersByTimeAsync(10);
  expect(server.value).toEqual({ sound: false, dark: true });
});
