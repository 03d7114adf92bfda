// What a tap shows at once, and what it leaves for later. `npm run bench:web` gives the times.
import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { startedDuel } from '../support/play.ts';
import { button, link, PHONE, shows, useBrowser, visitAs, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const visit = visitsTo(backend, useBrowser(), { device: PHONE });

/** Taps a control, and gives what `look` sees in the first frame that is painted after the page has changed. */
async function firstFrameAfter(control, look) {
  const page = control.page();
  await page.evaluate(`void addEventListener('click', () => {
    globalThis.seen = new Promise((resolve) =>
      new MutationObserver(() => requestAnimationFrame(() => resolve((${look})())))
        .observe(document, { subtree: true, childList: true }));
  }, { capture: true, once: true })`);
  await control.tap();
  return page.evaluate(() => globalThis.seen);
}

/** Holds back every call but a GET, and gives the function that hands them to `settle`. */
async function holdWrites(page, settle) {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/v1/**', (call) =>
    call.request().method() === 'GET' ? call.continue() : answered.then(() => settle(call)),
  );
  return answer;
}

it('the menu shows in its place before it becomes modal, and goes before it gives the focus back', async () => {
  const { first, game } = await startedDuel(backend);
  const page = await visit(first, `game/${game.id}`);
  const menu = () => {
    const dialog = document.querySelector('dialog');
    const { x, y, width } = dialog.getBoundingClientRect();
    return {
      isModal: dialog.matches(':modal'),
      isOnTop: dialog.contains(document.elementFromPoint(180, 200)),
      x,
      y,
      width,
    };
  };
  const opening = await firstFrameAfter(button(page, 'More'), menu);
  expect(opening).toMatchObject({ isModal: false, isOnTop: true });
  await page.locator('dialog:modal').waitFor();
  expect(await page.evaluate(menu)).toEqual({ ...opening, isModal: true });

  expect(await firstFrameAfter(button(page, 'Close'), menu)).toMatchObject({ isModal: true, width: 0 });
  await button(page, 'More').and(page.locator(':focus')).waitFor();
});

/** Makes each frame come 100 ms after it is asked for, as on a busy phone. */
function paintLate() {
  const waiting = [];
  function paint() {
    for (const call of waiting.splice(0)) call(performance.now());
  }
  globalThis.requestAnimationFrame = (call) => void (waiting.push(call) === 1 && setTimeout(paint, 100));
}

it.each([
  ['on time', () => {}],
  ['late', paintLate],
])(
  "a link shows its screen's heading before the parts that are slow to build, when the frame is %s",
  async (_, pace) => {
    const page = await visit(await backend.signUp(), 'scores');
    await page.evaluate(pace);
    const screen = () => [document.querySelector('h1').textContent, document.querySelector('.duel, .qr-code path')];
    await page.waitForLoadState('networkidle');
    expect(await firstFrameAfter(link(page, 'Friends'), screen)).toEqual(['Friends', null]);
    await page.locator('.qr-code path').waitFor();
    expect(await firstFrameAfter(link(page, 'Battleship'), screen)).toEqual(['Choose your battle', null]);
    await shows(page, 'Friendly duel');
  },
);

it.each([
  ['', 'Start a duel'],
  ['', 'Play ten-shot'],
  ['me', 'Rename'],
  ['me', 'Add another device'],
])(
  'on a slow line, #/%s shows "%s" as busy until the server has answered, even after a second tap',
  async (route, name) => {
    const page = await visit(await backend.signUp(), route);
    const control = button(page, name);
    await control.waitFor();
    const answer = await holdWrites(page, (call) => call.fulfill({ status: 400 }));
    const look = () => control.evaluate((it) => [it.ariaBusy, getComputedStyle(it).backgroundImage !== 'none']);
    for (let taps = 0; taps < 2; taps++) {
      await control.tap();
      expect(await look()).toEqual(['true', true]);
    }
    answer();
    await page.locator('.notice').waitFor();
    expect(await look()).toEqual(['false', false]);
  },
);

it('privacy choices show at once, are all saved, and go back if the server refuses', async () => {
  const player = await backend.signUp();
  const page = await visit(player, 'me');
  const [online, nobody] = [page.getByLabel('Show when I am online'), page.getByLabel('Nobody')];
  await online.waitFor();
  const answer = await holdWrites(page, (call) => call.continue());
  let sent = 0;
  page.on('request', (call) => call.method() === 'PATCH' && sent++);
  for (const control of [page.getByLabel('Friends'), online, nobody]) await control.tap();
  await shows(page, 'Saving…');
  expect([await online.isChecked(), await nobody.isChecked(), sent]).toEqual([false, true, 1]);
  answer();
  await page.getByText('Saving…').waitFor({ state: 'detached' });
  expect([await online.isChecked(), await nobody.isChecked()]).toEqual([false, true]);
  expect(await player.ok('GET', '/v1/players/me')).toMatchObject({ hidden: true, challenges: 'nobody' });

  const refuse = await holdWrites(page, (call) => call.fulfill({ status: 400 }));
  await online.check();
  refuse();
  await page.locator('.notice').waitFor();
  await page.getByRole('checkbox', { name: 'Show when I am online', checked: false }).waitFor();
});

it('privacy choices that are not yet saved never reach a player who signs in meanwhile', async () => {
  const [old, next] = [await backend.signUp('Old'), await backend.signUp('Next')];
  const page = await visit(old, 'me');
  const online = page.getByLabel('Show when I am online');
  await online.waitFor();
  const held = [];
  await page.route('**/v1/players/me', (call) =>
    call.request().method() === 'PATCH' && held.length === 0 ? held.push(call) : call.continue(),
  );
  for (const control of [online, page.getByLabel('Nobody')]) await control.tap();
  await visitAs(await page.context().newPage(), backend.url, next);
  await link(page, 'Next').waitFor();
  await Promise.all([page.waitForResponse((answer) => answer.request() === held[0].request()), held[0].continue()]);

  expect([await online.isChecked(), await page.getByLabel('Anyone').isChecked()]).toEqual([true, true]);
  // Changes are saved in order, so once this one is saved, the others have been dealt with.
  await online.tap();
  await page.getByText('Saving…').waitFor({ state: 'detached' });
  expect(await next.ok('GET', '/v1/players/me')).toMatchObject({ hidden: true, challenges: 'anyone' });
});

it.each(['start', 'end'])(
  'a new link code comes into view when its button is at the %s of the window',
  async (block) => {
    const page = await visit(await backend.signUp(), 'me');
    await page.waitForLoadState('networkidle');
    await button(page, 'Add another device').evaluate((it, edge) => it.scrollIntoView({ block: edge }), block);
    await button(page, 'Add another device').tap();
    await page.locator('.qr-code path').waitFor();
    const [code, picture] = [await page.locator('.code').boundingBox(), await page.locator('.qr-code').boundingBox()];
    expect([code.y >= 0, Math.floor(picture.y + picture.height) <= PHONE.viewport.height]).toEqual([true, true]);
  },
);
