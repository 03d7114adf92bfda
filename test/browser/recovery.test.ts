// The web game must not talk a player out of the recovery key that they wrote down.
import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { button, inspect, link, shows, signIn, useBrowser, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();
const REMINDER = 'Make a recovery key, or add another device';

const works = async (recoveryKey) =>
  (await backend.anyone.call('POST', '/v1/sessions', { recoveryKey })).status === 201;
const newKey = async (player) => (await player.ok('POST', '/v1/players/me/recovery-key')).recoveryKey;

const visit = visitsTo(backend, open);

/** Presses a button, says no to the question that follows, and gives that question. */
async function decline(page, name) {
  await page.evaluate(() => {
    globalThis.question = new Promise((resolve) => {
      globalThis.confirm = (text) => resolve(text) ?? false;
    });
  });
  await button(page, name).click();
  return page.evaluate(() => globalThis.question);
}

it('a player who has a recovery key is not urged to make one, and is asked before it is replaced', async () => {
  const player = await backend.signUp('Ada');
  const page = await visit(player);
  await link(page, REMINDER).click();
  await button(page, 'Make a recovery key').waitFor();
  // Another device makes a key while this page is open.
  const written = await newKey(player);
  expect(await decline(page, 'Make a recovery key')).toContain('stops working');

  await Promise.all([page.waitForResponse('**/players/me'), link(page, 'Battleship').click()]);
  await shows(page, 'Choose your battle');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect([await page.getByText(REMINDER).count(), await works(written)]).toEqual([0, true]);

  await page.goto(`${backend.url}/#/me`);
  await page.reload();
  await button(page, 'Replace my recovery key').click();
  const shown = await page.getByLabel('Your recovery key').inputValue();
  expect([await works(written), await works(shown)]).toEqual([false, true]);
});

it('a new recovery key whose answer was lost is still shown after a reload', async () => {
  const player = await backend.signUp('Ada');
  await newKey(player);
  const page = await visit(player, 'me');
  const lost = new Set();
  await page.route('**/recovery-key', async (route) => {
    lost.add((await (await route.fetch()).json()).recoveryKey);
    await route.fulfill({ status: 502 });
  });
  await button(page, 'Replace my recovery key').click();
  await shows(page, 'never arrived');
  await inspect(page, 'lost-recovery-key');
  expect(await decline(page, 'Sign out')).toContain('for good');

  await page.unroute('**/recovery-key');
  await page.goto(backend.url);
  await link(page, 'Get your new key').click();
  await button(page, 'Get my new recovery key').click();
  const shown = await page.getByLabel('Your recovery key').inputValue();
  expect([[...lost], await works(shown)]).toEqual([[shown], true]);
  expect(await decline(page, 'Sign out')).toContain('still have your recovery key');
});

it('a browser labels its session, and warns a guest that signing out loses the player', async () => {
  const page = await open({
    userAgent: 'Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Safari/537.36',
  });
  await signIn(page, backend.url, 'Ada');
  await link(page, 'Ada').click();
  expect(await decline(page, 'Sign out')).toContain('lose this player for good');
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem('battleship:credentials')));
  expect((await backend.as(token).ok('GET', '/v1/players/me/sessions')).items).toMatchObject([
    { label: 'Chrome on Android' },
  ]);
});
