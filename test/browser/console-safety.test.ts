// The staff console's sign-in, and how it behaves with hostile text, failures, double clicks and a keyboard.
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HOUR } from '../../functions/platform/time.ts';
import { listen, stopListening } from '../../local/listen.ts';
import { times } from '../support/api.ts';
import { beat } from '../support/ratings.ts';
import { card, confirm, dialog, heading, useConsole } from './console-support.ts';
import { button, inspect, link, says, shows } from './support.ts';

const scene = useConsole();
const perform = (...args) => scene.backend.staff.perform(...args);
const actionsOn = async ({ id }) => (await perform('listAudit', { playerId: id })).items.map(({ action }) => action);

describe('signing in', () => {
  it('uses PKCE, and leaves no token in the address, the history or lasting storage', async () => {
    const page = await scene.signInAs('viewer', '/reports');
    expect(scene.tokenRequests.at(-1)).toMatchObject({
      grant_type: 'authorization_code',
      code_verifier: expect.any(String),
    });
    expect(page.url()).toBe(`${scene.backend.staffUrl}/#/reports`);
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory');
    expect(entries.map(({ url }) => url).join()).not.toMatch(/code=|eyJ/);
    await page.reload();
    await heading(page, 'Open reports').waitFor();
    await button(page, 'Sign out').click();
    await button(page, 'Sign in').waitFor();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });

  it('is asked for again when the session expires, and returns to the same page', async () => {
    await scene.backend.signUp('Returner');
    const page = await scene.signInAs('viewer', '/players');
    await page.getByRole('searchbox').fill('returner');
    // A request that was still on its way would end the session before the search.
    await page.waitForLoadState('networkidle');
    scene.aheadMs += 2 * HOUR;
    await button(page, 'Search').click();
    await shows(page, 'Your session has ended');
    await inspect(page, 'console-sign-in');
    await button(page, 'Sign in').click();
    await link(page, 'Returner').waitFor();
    expect(page.url()).toMatch(/#\/players\?q=returner$/);
  });

  it('refuses a code that this tab did not ask for', async () => {
    const page = await scene.newPage();
    await page.goto(`${scene.backend.staffUrl}/?code=planted&state=planted`);
    await shows(page, 'Signing in failed');
    expect(page.url()).toBe(`${scene.backend.staffUrl}/`);
  });

  it('with no role says so', async () => shows(await scene.signInAs('payroll'), 'the token has no role'));

  it('works by the link that the local server prints, and takes its key out of the address', async () => {
    const page = await scene.newPage();
    await page.goto(`${scene.backend.staffUrl}/#${scene.backend.staffKey}`);
    await shows(page, 'local-key (admin)');
    expect(page.url()).toBe(`${scene.backend.staffUrl}/`);
  });
});

it('has a strict policy, and cannot be framed', async () => {
  const { staffUrl } = scene.backend;
  expect((await fetch(staffUrl)).headers.get('content-security-policy')).toBe(
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; " +
      `connect-src 'self' ${scene.issuer.provider.issuer}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  );
  const framer = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<iframe src="${staffUrl}"></iframe>`),
  );
  onTestFinished(() => stopListening(framer, 0));
  // This page has a context of its own, because the refusal is logged as a violation of the policy.
  const page = await (await scene.newPage()).context().browser().newPage();
  onTestFinished(() => page.close());
  await page.goto(await listen(framer));
  expect(await page.frames()[1].title()).not.toContain('Battleship');
});

it("a player's text stays text on every page", async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const { backend } = scene;
  const [player, reporter] = [await backend.signUp(markup), await backend.signUp(markup)];
  const game = await beat(player, reporter);
  await reporter.ok('POST', '/v1/reports', { playerId: player.id, reason: 'name', note: markup, gameId: game.id });
  await player.ok('PUT', '/v1/players/me/data/motto', { value: markup });
  const { code } = await player.ok('POST', '/v1/players/me/link-codes');
  await backend.anyone.ok('POST', '/v1/sessions', { code, label: markup });
  await perform('banFromLeaderboards', { id: player.id, reason: markup });

  const page = await scene.signInAs('admin', `/players/${player.id}`);
  for (const name of ['Reports about them', 'Games', 'Sessions', 'Data', 'Audit trail'])
    await card(page, name).getByText(markup).first().waitFor();
  await button(page, 'Suspend').click();
  await dialog(page).getByText(markup).waitFor();
  await confirm(page);
  await says(page, markup);
  expect(await page.locator('img').count()).toBe(0);
  for (const path of ['/reports', `/games/${game.id}`, '/audit', `/players?${new URLSearchParams({ q: markup })}`]) {
    await page.goto(`${backend.staffUrl}/#${path}`);
    await page.reload();
    await shows(page, markup);
    expect(await page.locator('img').count(), path).toBe(0);
  }
});

it('a reporter cannot stretch the page or write as the server, and a copied or changed name is told apart', async () => {
  const [player, reporter] = await times(2, () => scene.backend.signUp('Twin'));
  const game = await beat(player, reporter);
  const report = (note) => reporter.ok('POST', '/v1/reports', { playerId: player.id, reason: 'other', note });
  await report('rude\n\nReported again as "Forged", for name.');
  await report(`1${'\n'.repeat(998)}.`);
  const page = await scene.signInAs('moderator', `/games/${game.id}`);
  await button(page, 'Void result').click();
  for (const { id } of [player, reporter])
    await dialog(page)
      .getByText(`Twin [${id.slice(0, 6)}]`)
      .waitFor();
  await player.ok('PATCH', '/v1/players/me', { name: 'Quiet' });
  await page.goto(`${scene.backend.staffUrl}/#/reports`);
  const group = page.getByRole('article').filter({ hasText: /Quiet.*reported as .Twin/ });
  expect((await group.boundingBox()).height).toBeLessThan(400);
  expect(await group.locator('.addition').allTextContents()).toEqual([expect.not.stringContaining('Forged')]);
});

describe('a long history', () => {
  it('is paged in every list', async () => {
    const { backend } = scene;
    const player = await backend.signUp('Veteran');
    const others = await times(101, () => backend.signUp('Crowd'));
    for (const other of others) await other.ok('POST', '/v1/reports', { playerId: player.id, reason: 'other' });
    for (const other of others.slice(0, 11))
      await beat(...(others.indexOf(other) % 2 ? [player, other] : [other, player]));
    await times(26, (value) => perform('putData', { id: player.id, key: `server.${value}`, value }));

    const page = await scene.signInAs('viewer', `/players/${player.id}`);
    async function expectPages(list, first, second, more = 'Show more') {
      const rows = () => list.locator('tbody tr').count();
      await expect.poll(rows).toBe(first);
      await list.getByRole('button', { name: more }).dblclick();
      await expect.poll(rows).toBe(second);
    }
    for (const [name, ...counts] of [
      ['Reports about them', 25, 50],
      ['Games', 10, 11],
      ['Ratings', 10, 11],
      ['Audit trail', 10, 20],
    ])
      await expectPages(card(page, name), ...counts);
    await link(page, 'Reports').click();
    await expectPages(page.getByRole('main'), 100, (await backend.admin.reports()).length);
    await page.goto(`${backend.staffUrl}/#/players?q=crowd`);
    await expectPages(page.getByRole('main'), 25, 50, 'Search further');
  });
});

describe('a failure', () => {
  it('of any read says what happened, and Retry mends it', async () => {
    const [player, other] = await times(2, () => scene.backend.signUp('Patient'));
    const game = await beat(player, other);
    const page = await scene.signInAs('admin');
    await heading(page, 'Overview').waitFor();
    const isPart = ({ pathname }) => /^\/admin\/v1\/(?!me|players\/\w+$)/.test(pathname);
    const pages = {
      '/': 1,
      '/reports': 1,
      '/service': 1,
      '/audit': 1,
      '/players?q=patient': 2,
      [`/games/${game.id}`]: 1,
      [`/players/${player.id}`]: 7,
      '/ladders': 3,
      '/arenas': 2,
    };
    for (const [path, parts] of Object.entries(pages)) {
      await page.route(isPart, (route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }));
      await page.goto(`${scene.backend.staffUrl}/#${path}`);
      await page.reload();
      const failures = page.getByRole('alert').filter({ hasText: 'failed, with status 502' });
      await expect.poll(() => failures.count(), path).toBe(parts);
      await page.unrouteAll();
      for (let left = parts; left > 0; left--) {
        await button(page, 'Retry').first().click();
        await expect.poll(() => page.getByRole('alert').count(), path).toBe(left - 1);
      }
    }
  });

  it('of a change keeps what was typed, and Retry goes on from the report that failed', async () => {
    const player = await scene.backend.signUp('Twice');
    for (const reporter of await times(3, () => scene.backend.signUp()))
      await reporter.ok('POST', '/v1/reports', { playerId: player.id, reason: 'other' });
    const page = await scene.signInAs('moderator', `/players/${player.id}`);
    let calls = 0;
    await page.route('**/resolve', (route) => (++calls === 2 ? route.abort() : route.continue()));
    await button(page, 'Close 3 reports').click();
    await page.getByLabel('Reason').fill('No fault found');
    await page.keyboard.press('Enter');
    await dialog(page).getByText('The server did not answer').waitFor();
    await button(page, 'Retry').click();
    await says(page, 'Closed 3 reports');
    expect((await perform('listAudit', { playerId: player.id })).items.map(({ reason }) => reason)).toEqual(
      Array(3).fill('No fault found'),
    );
  });
});

it('a double click, or Enter twice, does nothing twice', async () => {
  const player = await scene.backend.signUp('Clicked');
  const page = await scene.signInAs('admin', `/players/${player.id}`);
  await button(page, 'Make link code').dblclick();
  await page.getByLabel('Reason').fill('Lost phone');
  await dialog(page).locator('[type=submit]').dblclick();
  await says(page, 'link code');
  await button(page, 'Ban from leaderboards').click();
  await page.getByLabel('Reason').fill('Cheat');
  await page.locator('dialog form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await says(page, 'Banned');
  expect(await actionsOn(player)).toEqual(['banFromLeaderboards', 'createLinkCode']);
});

it('the keyboard alone finds a player, replays a game, suspends them and undoes it', async () => {
  const [player, other] = [await scene.backend.signUp('Typist'), await scene.backend.signUp()];
  await beat(player, other);
  const page = await scene.signInAs('moderator');
  const { keyboard } = page;
  async function reach(target, key = 'Tab') {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press(key);
    }
  }
  const press = (target, key?) => reach(target, key).then(() => keyboard.press('Enter'));

  await heading(page, 'Overview').waitFor();
  await press(link(page, 'Players'), 'Shift+Tab');
  await reach(page.getByRole('searchbox'));
  await keyboard.type('typist\n');
  await press(link(page, 'Typist'));
  await press(link(page, 'Rated duel'));
  await reach(page.getByRole('slider'));
  await keyboard.press('ArrowLeft');
  await shows(page, 'Shot 1 of 1');
  const deck = page.locator('.board .hull .deck').first();
  expect(await deck.evaluate((path) => getComputedStyle(path).fill)).not.toBe('rgb(0, 0, 0)');
  await press(link(page, 'Typist'), 'Shift+Tab');
  await press(button(page, 'Suspend'));
  await reach(page.getByLabel('Reason'));
  await keyboard.type('Abuse\n');
  await press(button(page, 'Undo'));
  await press(dialog(page).locator('[type=submit]'));
  await says(page, 'may play again');
  expect(await actionsOn(player)).toEqual(['liftSuspension', 'suspendPlayer']);
});
