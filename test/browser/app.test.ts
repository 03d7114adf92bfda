// The web game as an app: with no connection, across versions, in a studio's colours, and with its ways of signing in.
import { encode } from 'uqr';
import { describe, expect, it, onTestFinished } from 'vitest';
import { configWith, startBackend } from '../support/backend.ts';
import { AUDIENCE, startIssuer } from '../support/issuer.ts';
import { startedDuel } from '../support/play.ts';
import { button, inspect, link, PHONE, passTime, says, shows, signIn, useBrowser, visitAs } from './support.ts';

const open = useBrowser();
const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" style="fill:${fill}"/></svg>`;

async function serve(options = {}) {
  const backend = await startBackend({ now: Date.now, config: configWith(options) });
  onTestFinished(backend.close);
  return backend;
}

describe('with its service worker, the game', () => {
  async function visitOnce(backend) {
    const page = await open({ ...PHONE, serviceWorkers: 'allow' });
    await signIn(page, backend.url, 'Ada');
    await page.evaluate(() => navigator.serviceWorker.ready);
    return page;
  }

  it('opens with no connection, and says so', async () => {
    const backend = await startBackend({ now: Date.now });
    const page = await visitOnce(backend);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await backend.close();
    await page.reload();
    await shows(page, 'No connection');
    await link(page, 'Ada').waitFor();
    await inspect(page, 'opened-offline');
  });

  it('takes a new version at the next screen, and keeps no old file', async () => {
    const backend = await serve();
    const page = await visitOnce(backend);
    await page.reload();
    const logoPath = () =>
      page
        .locator('.brand img')
        .getAttribute('src')
        .then((src) => new URL(src).pathname);
    const old = await logoPath();
    backend.services.config.branding.logo = logo('red');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await shows(page, 'There is a newer version');
    await inspect(page, 'outdated');
    await Promise.all([page.waitForEvent('load'), link(page, 'Ladder').click()]);
    expect(await logoPath()).not.toBe(old);
    const isKept = (path) => page.evaluate(async (it) => !!(await caches.match(it, { ignoreVary: true })), path);
    await expect.poll(async () => [await isKept(old), await isKept(await logoPath())]).toEqual([false, true]);
  });
});

it.each(['#ffeb3b', '#e91e63', '#00e676', '#000'])(
  "a studio's title, logo and colour %s show, and can be read",
  async (accent) => {
    const backend = await serve({
      branding: { title: 'Krakens', colors: { accent, sea: '#009688' }, logo: logo(accent) },
    });
    const page = await open(PHONE);
    await signIn(page, backend.url, 'Ada');
    await button(page, 'Play ten-shot').waitFor();
    expect(await page.title()).toBe('Krakens');
    expect(await button(page, 'Play ten-shot').evaluate((it) => getComputedStyle(it).backgroundColor)).toMatch(
      /^oklch/,
    );
    await inspect(page, `branded-${accent.slice(1)}`);
  },
);

it('maintenance stops the clock on the screen, and says why', async () => {
  const backend = await serve();
  const { first, game } = await startedDuel(backend);
  const page = await open(PHONE);
  await page.clock.install();
  await visitAs(page, backend.url, first, `game/${game.id}`);
  await page.getByRole('timer').waitFor();
  await backend.staff.perform('putService', { maintenance: { message: 'New <b>engines</b>.' } });
  await page.clock.fastForward(61_000);
  await shows(page, 'New <b>engines</b>.');
  await shows(page, /^Paused$/);
  await says(page, 'Paused for maintenance');
  await inspect(page, 'maintenance');
  await backend.staff.perform('putService', {});
  await passTime(page, 6_000);
  await page.getByRole('timer').waitFor();
});

it("a link code's QR code signs another device in, and the settings follow", async () => {
  const backend = await serve();
  const [page, other] = [await open(), await open(PHONE)];
  await visitAs(page, backend.url, await backend.signUp('Ada'), 'me');
  await Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'PUT'),
    page.getByLabel('Sound').uncheck(),
  ]);
  await button(page, 'Add another device').click();
  const url = `${backend.url}/#/link/${await page.locator('.code').textContent()}`;
  const drawn = await page.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d');
  const dark = encode(url, { ecc: 'M', border: 4 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
  );
  expect(drawn.match(/\d+ \d+/g)).toEqual(dark);

  await other.goto(url);
  await inspect(other, 'link');
  await button(other, 'Sign in').tap();
  await link(other, 'Ada').tap();
  await other.getByRole('checkbox', { name: 'Sound', checked: false }).waitFor();
});

it('a player signs up, signs in and links with an identity provider', async () => {
  const issuer = await startIssuer();
  onTestFinished(issuer.close);
  let sub = 'ada';
  issuer.server.service.on('beforeTokenSigning', ({ payload }) => Object.assign(payload, { sub }));
  const backend = await serve({
    identityProviders: { acme: { ...issuer.provider, webClientId: AUDIENCE, title: 'Acme ID' } },
  });
  async function arrive(route = '') {
    const page = await open(PHONE);
    await page.goto(`${backend.url}/#/${route}`);
    await button(page, 'Continue with Acme ID').tap();
    await page.waitForURL((url) => url.hash !== `#/${route}`, { waitUntil: 'commit' });
    return page;
  }
  const first = await arrive('friends');
  await first.getByRole('heading', { name: 'Sign in' }).waitFor();
  await first.getByLabel('Your name').fill('Ada');
  await inspect(first, 'provider-name');
  await button(first, 'Set sail').tap();
  await shows(first, 'No friends yet');
  expect(first.url()).toBe(`${backend.url}/#/friends`);
  await link(await arrive(), 'Ada').waitFor();

  const guest = await open(PHONE);
  await visitAs(guest, backend.url, await backend.signUp('Bob'), 'me');
  await button(guest, 'Link Acme ID').tap();
  await says(guest, 'belongs to another player');
  await button(guest, 'Go back').tap();
  sub = 'bob';
  await button(guest, 'Link Acme ID').press('Enter');
  await shows(guest, 'You can sign in with Acme ID');
  await button(guest, 'Unlink').tap();
  await shows(guest, 'Make a recovery key first');

  issuer.server.service.once('beforeAuthorizeRedirect', ({ url }) => url.searchParams.set('error', 'access_denied'));
  await shows(await arrive(), 'Signing in with Acme ID did not work');
});
