// Clumsy fingers, bad connections, more than one tab, and a wrong clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { across, finish, nearlyFinish, startedDuel } from '../support/play.ts';
import {
  button,
  fire,
  gameOf,
  link,
  PHONE,
  passTime,
  placeAtRandom,
  says,
  shows,
  signIn,
  square,
  useBrowser,
  visitAs,
  visitsTo,
} from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();
const A1 = { row: 0, col: 0 };
const TAKE_OVER_AND_RESEND_MS = 4_500;
const SHOTS = '**/shots';
const cell = (page, shot = A1) => square(page, 'Enemy waters', shot);

const visit = visitsTo(backend, open, { device: PHONE });

async function inTenShot(options?) {
  const player = await backend.signUp();
  const game = await player.create();
  const page = await visit(player, `game/${game.id}`, options);
  await says(page, 'Pick a square');
  return { page, player, game, shots: async () => (await player.get(game)).shots.length };
}

/** Taps a place, and again as soon as the screen has changed under the finger. */
async function doubleTap(page, target, changed) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function press(timestamp) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await cdp.send('Input.dispatchMouseEvent', {
        type,
        timestamp,
        x: x + width / 2,
        y: y + height / 2,
        button: 'left',
        clickCount: 1,
      });
  }
  await press(start);
  await changed();
  // With the time of a real second tap, however slow this machine was to change the screen.
  await press(start + 0.25);
  await sleep(500);
}

describe('a double tap', () => {
  it('on Play ten-shot fires no shot in the new game', async () => {
    const player = await backend.signUp();
    const page = await visit(player);
    await button(page, 'Play ten-shot').evaluate((it) => it.scrollIntoView({ block: 'center' }));
    await doubleTap(page, button(page, 'Play ten-shot'), () => says(page, 'Pick a square'));
    expect((await player.ok('GET', '/v1/games')).items).toMatchObject([{ shots: [] }]);
  });

  it('on the last shot starts no game', async () => {
    const player = await backend.signUp();
    const { game, lastShot } = await nearlyFinish(backend, player);
    const page = await visit(player, `game/${game.id}`);
    await doubleTap(page, cell(page, lastShot), () => says(page, 'You scored'));
    expect((await player.ok('GET', '/v1/games')).items).toHaveLength(1);
  });

  it('on a hit that keeps the turn fires once', async () => {
    const { first, game } = await startedDuel(backend, { extraShot: true });
    const page = await visit(first, `game/${game.id}`);
    await doubleTap(page, cell(page), () => says(page, 'fire again'));
    expect((await first.get(game)).shots).toHaveLength(1);
  });
});

describe('a shot', () => {
  it('that takes 3 s is shown on its way, and a second one follows it', async () => {
    const { page, shots } = await inTenShot({ fakeClock: true });
    const held = [];
    await page.route(SHOTS, (route) => held.push(route));
    await cell(page).tap();
    await says(page, 'Firing at A1');
    await cell(page, { row: 5, col: 5 }).tap({ force: true });
    await passTime(page, 3_000);
    expect(held).toHaveLength(1);
    await held[0].continue();
    await expect.poll(() => held).toHaveLength(2);
    await held[1].continue();
    await says(page, /You: A1.*You: F6/);
    expect(await shots()).toBe(2);
  });

  it('is sent after 30 s offline, and the notice covers no board or button, and does not outlast its cause', async () => {
    const { page, shots } = await inTenShot({ fakeClock: true });
    await page.context().setOffline(true);
    await cell(page).tap();
    const notice = await page.getByText('No connection. Reconnecting…').boundingBox();
    const [back, more] = [await link(page, 'All games').boundingBox(), await button(page, 'More').boundingBox()];
    expect([back.x + back.width < notice.x, notice.x + notice.width < more.x]).toEqual([true, true]);
    expect(notice.y + notice.height).toBeLessThan((await page.locator('.status').boundingBox()).y + 1);
    await passTime(page, 30_000);
    await says(page, 'Firing at A1');
    await page.context().setOffline(false);
    await says(page, /You: A1/);
    await page.locator('.notice').waitFor({ state: 'detached' });
    expect(await shots()).toBe(1);
  });

  it('outlasts 502s and a reload, and can be given up', async () => {
    const { page, shots } = await inTenShot({ fakeClock: true });
    let failures = 0;
    await page.route(SHOTS, (route) => ++failures && route.fulfill({ status: 502, body: 'Bad Gateway' }));
    await cell(page).tap();
    await passTime(page, 5_000);
    await expect.poll(() => failures, { timeout: 20_000 }).toBeGreaterThan(4);
    await button(page, 'Give up this shot').tap();
    await shows(page, 'Gave up firing at A1');
    await cell(page, { row: 1, col: 1 }).tap();
    await page.reload();
    await says(page, 'Firing at B2');
    await page.unroute(SHOTS);
    await says(page, /You: B2/);
    expect(await shots()).toBe(1);
  });

  it('that was held up is dropped once another device has taken the turn', async () => {
    const { page, player, game, shots } = await inTenShot({ fakeClock: true });
    await page.context().setOffline(true);
    await cell(page).tap();
    await passTime(page, 2_500);
    await player.act(game, 'shots', { row: 9, col: 9 });
    await page.context().setOffline(false);
    await says(page, /Pick a square.*You: J10/);
    await shows(page, 'Did not fire at A1.');
    expect(await shots()).toBe(1);
  });

  it('is given up by a phone that slept on it, which says so once it is back online', async () => {
    const { page, shots } = await inTenShot();
    await page.context().setOffline(true);
    await cell(page).tap();
    await says(page, 'Firing at A1');
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await page.context().setOffline(false);
    await shows(page, 'Gave up firing at A1');
    expect(await shots()).toBe(0);
  });

  it("is not sent as the browser's next player, who may be the opponent", async () => {
    const { first, second, game } = await startedDuel(backend);
    const page = await visit(first, `game/${game.id}`, { fakeClock: true });
    await page.context().route(SHOTS, (route) => route.fulfill({ status: 502 }));
    await cell(page, { row: 5, col: 5 }).tap();
    await says(page, 'Firing at F6');
    await visitAs(await page.context().newPage(), backend.url, second);
    await first.act(game, 'shots', { row: 9, col: 9 });
    await page.context().unroute(SHOTS);
    await says(page, 'Your turn');
    await passTime(page, TAKE_OVER_AND_RESEND_MS);
    expect((await second.get(game)).shots).toEqual([]);
  });

  it('that stalls in the network does not land in the next turn, and the player is told', async () => {
    const { page, player, game, shots } = await inTenShot();
    const held = [];
    await page.route(SHOTS, (route) => held.push(route));
    await cell(page).tap();
    await expect.poll(() => held).toHaveLength(1);
    await player.act(game, 'shots', { row: 9, col: 9 });
    await held[0].continue();
    await shows(page, 'Did not fire at A1. That turn had passed.');
    await says(page, /Pick a square.*You: J10/);
    expect(await shots()).toBe(1);
  });

  it('that was given up and lands all the same is soon shown', async () => {
    const { first, game } = await startedDuel(backend);
    const page = await open(PHONE);
    await page.clock.install();
    const isLive = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await visitAs(page, backend.url, first, `game/${game.id}`);
    await isLive;
    const held = [];
    await page.route(SHOTS, (route) => held.push(route.request()));
    await cell(page).tap();
    await expect.poll(() => held).toHaveLength(1);
    await button(page, 'Give up this shot').tap();
    await passTime(page, 1_000);
    const headers = { 'skip-socket': held[0].headers()['skip-socket'] };
    await first.attempt(game, 'shots', A1, { headers });
    await passTime(page, 3_000);
    await says(page, /You: A1/);
  });

  it("outlasts a Wi-Fi network's sign-in page", async () => {
    const { page } = await inTenShot({ fakeClock: true });
    // The route stays in place, because removing the last one can strand a request that the browser has just paused.
    let refusals = 0;
    await page.route(SHOTS, (route) =>
      refusals++ < 2 ? route.fulfill({ contentType: 'text/html', body: 'Sign in' }) : route.continue(),
    );
    await cell(page).tap();
    await passTime(page, 2_000);
    await says(page, /You: A1/);
  });

  it('is still sent after the player has gone to another screen', async () => {
    const { page, shots } = await inTenShot();
    await page.route(SHOTS, (route) => route.fulfill({ status: 502 }));
    await cell(page).tap();
    await link(page, 'All games').tap();
    await shows(page, 'Choose your battle');
    await page.unroute(SHOTS);
    await expect.poll(shots, { timeout: 20_000 }).toBe(1);
  });
});

it('a reload at each stage of a salvo duel loses nothing', async () => {
  const [ada, bob] = await times(2, () => backend.signUp());
  const game = await ada.create({ mode: 'duel', opponent: 'friend', rules: { salvo: true, fleet: [3, 2] } });
  const page = await visit(ada, `game/${game.id}`);
  async function outlasts(text) {
    await says(page, text);
    await page.reload();
    await says(page, text);
  }
  await outlasts('Send your friend');
  await bob.ok('POST', '/v1/games/join', { invite: game.invite });
  await square(page, 'Your fleet', A1).tap();
  await page.reload();
  await square(page, 'Your fleet', { row: 2, col: 0 }).tap();
  await button(page, 'Ready').tap();
  await outlasts('Waiting for Ada');
  await bob.act(await bob.act(game, 'fleet', { ships: [across(0, 0, 3), across(2, 0, 2)] }), 'start');
  const reply = (row) =>
    bob.act(game, 'salvos', {
      shots: [
        { row, col: 9 },
        { row, col: 0 },
      ],
    });
  if (game.first === 'opponent') await reply(9);
  await says(page, 'aim 2 more');
  await cell(page).tap();
  await outlasts('aim 1 more');
  await cell(page, { row: 5, col: 5 }).tap();
  await outlasts('fire the salvo');
  await page.route('**/salvos', (route) => route.fulfill({ status: 502 }));
  await button(page, 'Fire').tap();
  await button(page, 'Give up this salvo').tap();
  await outlasts('fire the salvo');
  await page.unroute('**/salvos');
  await button(page, 'Fire').tap();
  await outlasts("Ada's turn");
  await reply(0);
  await outlasts(/You: A1 hit; F6 miss\..*Ada: A1 hit; A10 miss\./);
  expect(await page.locator('.board .latest').count()).toBe(2);
  await bob.act(game, 'resign');
  await outlasts(/Victory.*Ada resigned/);
  await page.locator('.bar').getByText('Verified').waitFor();
});

it('a device that is 2 minutes off counts down the same turn', async () => {
  for (const offMs of [120_000, -120_000]) {
    const page = await open(PHONE);
    await page.clock.setSystemTime(Date.now() + offMs);
    const { first, game } = await startedDuel(backend, { turnSeconds: 60 });
    await visitAs(page, backend.url, first, `game/${game.id}`);
    const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':').map(Number);
    expect(Math.abs(60 * minutes + seconds - (Date.parse(game.deadline) - Date.now()) / 1000)).toBeLessThan(5);
  }
});

describe('two tabs', () => {
  const storedId = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('battleship:credentials'))?.player.id);

  it('are one player, even when both sign up at once', async () => {
    const first = await open(PHONE);
    const second = await first.context().newPage();
    const held = [];
    await second.route('**/v1/players', (route) => held.push(route));
    await second.goto(backend.url);
    await second.getByLabel('Your name').fill('Second');
    await button(second, 'Set sail').click();
    await signIn(first, backend.url, 'First');
    const id = await storedId(first);
    await Promise.all([second.waitForResponse('**/v1/players'), held[0].continue()]);
    await button(second, 'Play ten-shot').click();
    await says(second, 'Pick a square');
    expect([await storedId(second), (await backend.peek(gameOf(second))).seats[0].playerId]).toEqual([id, id]);
  });

  it("do not lose a new player to an old token's 401", async () => {
    const [old, next] = [await backend.signUp('Old'), await backend.signUp('Next')];
    const page = await visit(old);
    const held = [];
    await page.route('**/v1/games', (route) => held.push(route));
    await button(page, 'Play ten-shot').click();
    await old.ok('DELETE', '/v1/players/me');
    await visitAs(await page.context().newPage(), backend.url, next);
    await Promise.all([
      page.waitForResponse('**/v1/games'),
      held[0].fulfill({ status: 401, contentType: 'application/problem+json', body: '{"code":"unauthorized"}' }),
    ]);
    await link(page, 'Next').waitFor();
    expect(await storedId(page)).toBe(next.id);
  });

  it("do not lose their player to a proxy's 401", async () => {
    const player = await backend.signUp();
    const page = await visit(player);
    await page.route('**/v1/games', (route) => route.fulfill({ status: 401, body: 'Log in to the proxy' }));
    await button(page, 'Play ten-shot').click();
    await shows(page, 'The server is having trouble.');
    expect(await storedId(page)).toBe(player.id);
  });

  it('both give up a shot that one gives up', async () => {
    const { page, shots } = await inTenShot({ fakeClock: true });
    await page.context().route(SHOTS, (route) => route.fulfill({ status: 502 }));
    await cell(page).tap();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await says(other, 'Firing at A1');
    await button(page, 'Give up this shot').tap();
    await says(other, 'Pick a square');
    await page.context().unroute(SHOTS);
    await passTime(page, TAKE_OVER_AND_RESEND_MS);
    expect(await shots()).toBe(0);
  });

  it('send the shot of one that has closed', async () => {
    const { page, shots } = await inTenShot({ fakeClock: true });
    const other = await page.context().newPage();
    await other.goto(page.url());
    await says(other, 'Pick a square');
    await page.route(SHOTS, () => {});
    await cell(page).tap();
    await page.close();
    await passTime(other, TAKE_OVER_AND_RESEND_MS);
    await says(other, /You: A1/);
    expect(await shots()).toBe(1);
  });

  it('both show a game as it is', async () => {
    const { page } = await inTenShot();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fire(other, A1);
    await says(page, /You: A1/);
  });
});

it('a browser that blocks storage says so, and still plays', async () => {
  const page = await open(PHONE);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('blocked');
      },
    }),
  );
  await signIn(page, backend.url, 'Ada');
  await shows(page, 'will not store your player');
  await button(page, 'Play ten-shot').click();
  await fire(page, A1);
});

it('a list outlasts a change of period while it grows, and a failure has Retry', async () => {
  for (const player of await times(26, () => backend.signUp())) await finish(backend, player, [1, 2, 3, 4, 5]);
  const page = await open(PHONE);
  const held = [];
  await page.route(/cursor=/, (route) => held.push(route));
  await page.goto(`${backend.url}/#/scores`);
  await button(page, 'Show more').click();
  await page.getByLabel('Today').check();
  await shows(page, /Resets in/);
  await Promise.all([page.waitForResponse(/cursor=/), held[0].continue()]);
  await sleep(200);
  expect(await page.getByRole('rowheader').count()).toBe(25);

  await page.route(/period=week/, (route) => route.fulfill({ status: 502 }));
  await page.getByLabel('This week').check();
  await shows(page, 'The server is having trouble.');
  await page.unroute(/period=week/);
  await button(page, 'Retry').click();
  await page.getByRole('rowheader').first().waitFor();
});

it('Clear empties a practice board whose Ready was cut short', async () => {
  const player = await backend.signUp();
  const page = await visit(player);
  await button(page, 'Practise').click();
  await page.route('**/start', (route) => route.fulfill({ status: 502 }));
  await placeAtRandom(page);
  await shows(page, 'The server is having trouble.');
  await page.unroute('**/start');
  await button(page, 'Clear').click();
  expect(await page.getByLabel(/, ship/).count()).toBe(0);
  await square(page, 'Your fleet', A1).click();
  await button(page, 'Ready').click();
  await says(page, 'Pick a square');
  await expect
    .poll(async () => (await player.ok('GET', '/v1/games')).items)
    .toMatchObject([{ fleet: [across(0, 0, 3)] }]);
});
