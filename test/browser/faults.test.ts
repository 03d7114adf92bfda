// Screens that must not go stale, taps that must not stray, and things that must be where a player looks for them.
import { describe, expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { across, startedDuel } from '../support/play.ts';
import { button, fire, link, PHONE, passTime, says, shows, square, useBrowser, visitAs, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();
const A1 = { row: 0, col: 0 };
const cell = (page, shot) => square(page, 'Enemy waters', shot);

const visit = visitsTo(backend, open, { device: PHONE });

async function inDuel(rules?) {
  const duel = await startedDuel(backend, rules);
  const page = await visit(duel.first, `game/${duel.game.id}`);
  await says(page, 'Your turn');
  return { ...duel, page };
}

describe('a screen keeps up with', () => {
  it('a friend who joins', async () => {
    const [ada, bob] = [await backend.signUp(), await backend.signUp('Bob')];
    const { invite } = await ada.create({ mode: 'duel', opponent: 'friend' });
    const page = await visit(ada);
    await shows(page, 'Not begun');
    await bob.ok('POST', '/v1/games/join', { invite });
    await link(page, /Bob.*In play/).waitFor();
  });

  it('a second offer of a rematch, after the first was declined', async () => {
    const { first, second, game } = await startedDuel(backend);
    await second.act(game, 'resign');
    const offer = await second.act(game, 'rematch');
    await first.ok('DELETE', `/v1/games/${offer.id}`);
    const page = await visit(first, `game/${offer.id}`);
    await says(page, 'Declined');
    await second.act(game, 'rematch');
    await button(page, 'Accept rematch').waitFor();
  });

  it('a link code that has been used', async () => {
    const page = await visit(await backend.signUp(), 'me', { fakeClock: true });
    await button(page, 'Add another device').click();
    await backend.anyone.ok('POST', '/v1/sessions', {
      code: await page.locator('.code').textContent(),
      label: 'Tablet',
    });
    await passTime(page, 3_500);
    await says(page, 'The other device is signed in');
    await page
      .getByRole('listitem')
      .filter({ hasText: /Tablet.*Since .*\d:\d\d/ })
      .waitFor();
  });

  it("midnight, on the day's scores", async () => {
    const page = await visit(await backend.signUp(), 'scores', { fakeClock: true });
    await page.getByLabel('Today').check();
    await shows(page, 'Resets in');
    await Promise.all([page.waitForRequest(/ten-shot\?period=day/), page.clock.fastForward('24:00:02')]);
  });

  it("a spectator's lost connection", async () => {
    const { first, game } = await startedDuel(backend);
    const page = await visit(first, `watch/${(await first.act(game, 'share')).code}`, { fakeClock: true });
    await says(page, 'to fire');
    await page.route('**/shared/*', (route) => route.fulfill({ status: 502 }));
    await passTime(page, 13_000);
    await says(page, 'Not live');
    await page.unroute('**/shared/*');
    await passTime(page, 6_000);
    await says(page, 'to fire');
  });
});

describe('a tap', () => {
  it('twice across a grid line fires once', async () => {
    const player = await backend.signUp();
    const game = await player.create();
    const page = await visit(player, `game/${game.id}`);
    const { x, y, width } = await cell(page, A1).boundingBox();
    const cdp = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [index, offset] of [-2, 3].entries()) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        const where = { x: x + width + offset, y: y + 10, button: 'left', clickCount: 1 };
        await cdp.send('Input.dispatchMouseEvent', { type, timestamp: start + 0.2 * index, ...where });
      }
      await says(page, /You: A1/);
    }
    await fire(page, { row: 9, col: 9 });
    expect((await player.get(game)).shots.map(({ col }) => col)).toEqual([0, 9]);
  });

  it('on a shaded square fires no shot, and says why', async () => {
    const { page, first, game } = await inDuel({ fleet: [1, 1], touching: false, extraShot: true });
    await fire(page, A1);
    await cell(page, { row: 1, col: 1 }).tap();
    await page.locator('.notice').getByText('Shaded squares').waitFor();
    expect((await first.get(game)).shots).toHaveLength(1);
  });

  it('beyond the size of a salvo says what to do', async () => {
    const { page } = await inDuel({ fleet: [1], salvo: true });
    for (const col of [0, 5]) await cell(page, { row: 5, col }).tap();
    await shows(page, 'Every shot is aimed');
  });

  it('after a drag leaves the dragged ship where it is', async () => {
    const player = await backend.signUp();
    const page = await visit(player, `game/${(await player.create({ mode: 'duel', opponent: 'computer' })).id}`);
    const own = (row) => square(page, 'Your fleet', { row, col: 0 });
    await own(0).click();
    await own(0).dragTo(own(4));
    await own(8).click();
    await says(page, 'Battleship placed at I1');
    expect(await own(4).getAttribute('aria-label')).toBe('E1, ship');
  });
});

it('a rename with no connection says that it failed', async () => {
  const page = await visit(await backend.signUp(), 'me');
  await page.getByLabel('Name', { exact: true }).fill('Eve');
  await page.context().setOffline(true);
  await button(page, 'Rename').click();
  await shows(page, 'That may not have worked');
});

it('a practice game whose Ready was cut short keeps its save', async () => {
  const player = await backend.signUp();
  const game = await player.act(await player.create({ mode: 'practice' }), 'save', { label: 'Mine' });
  await player.act(game, 'ships', across(0, 0, 3));
  const page = await visit(player, `game/${game.id}`);
  await button(page, 'Ready').click();
  await says(page, 'Pick a square');
  const saved = async () => (await player.ok('GET', '/v1/games')).items.map(({ label, status }) => [label, status]);
  await expect.poll(saved).toEqual([['Mine', 'playing']]);
});

it('resigning shows the result, whose badge leads to the proof, and a report names the game', async () => {
  const { page, second, game } = await inDuel();
  await fire(page, A1);
  await button(page, 'More').click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await button(page, 'Verified').click();
  await shows(page, 'no ship moved');
  await link(page, 'Profile, block, report').click();
  await page.getByText('Report this player').click();
  await button(page, 'Report').dblclick();
  await says(page, 'The report has been sent');
  expect((await backend.admin.show(second.id)).reports).toMatchObject([{ gameId: game.id }]);
});

it('a guest can enter a link code, and a wrong one does not sign them out', async () => {
  const other = await backend.signUp('Bob');
  const guest = await backend.signUp('Guest');
  const page = await visit(guest, 'me');
  await page.getByText('I have a player already').click();
  async function enter(code) {
    await page.getByLabel('Link code or recovery key').fill(code);
    await page.keyboard.press('Enter');
  }
  await enter('AAAAA-AAAAA');
  await shows(page, 'wrong, used or too old');
  await link(page, 'Guest').waitFor();
  await enter((await other.ok('POST', '/v1/players/me/link-codes')).code);
  await link(page, 'Bob').waitFor();
  await expect.poll(async () => (await backend.admin.show(guest.id)).sessions).toEqual([]);
});

it('Back after cancelling a search starts no new one', async () => {
  const page = await visit(await backend.signUp(), 'ladder');
  await link(page, 'Play a rated duel').click();
  await button(page, 'Cancel').click();
  await shows(page, 'Choose your battle');
  await page.goBack();
  await page.getByRole('heading', { name: 'The ladder' }).waitFor();
});

it('at 150% text each row letter is beside its row', async () => {
  const { page } = await inDuel();
  // A phone's setting enlarges both the root size, which shrinks the board, and any text whose size is capped.
  await page.evaluate(() => {
    const chart = document.querySelector('.board .chart');
    chart.style.fontSize = `${1.5 * Number.parseFloat(getComputedStyle(chart).fontSize)}px`;
    document.documentElement.style.fontSize = '150%';
  });
  const middleOf = async (part) => part.boundingBox().then(({ y, height }) => y + height / 2);
  const offset =
    (await middleOf(page.locator('.board .rows span').last())) - (await middleOf(cell(page, { row: 9, col: 0 })));
  expect(Math.abs(offset)).toBeLessThan(2);
});

it("a duel's screen carries on after a proxy has refused its watch", async () => {
  const { first, second, game } = await startedDuel(backend);
  const page = await open(PHONE);
  await page.clock.install();
  await visitAs(page, backend.url, second, `game/${game.id}`);
  await says(page, "'s turn");
  await page.route(`**/games/${game.id}*`, (route) => route.fulfill({ status: 403 }));
  await Promise.all([page.waitForResponse((answer) => answer.status() === 403), page.clock.fastForward(61_000)]);
  await passTime(page, 1_000);
  await page.unroute(`**/games/${game.id}*`);
  await first.act(game, 'shots', A1);
  await passTime(page, 6_000);
  await says(page, 'Your turn');
});

it('a recovery key that arrives after the player has left its screen is offered again', async () => {
  const page = await visit(await backend.signUp(), 'me');
  await page.route('**/recovery-key', async (route) => {
    await link(page, 'Ladder').click();
    await shows(page, 'The ladder');
    await route.continue();
  });
  await Promise.all([page.waitForResponse('**/recovery-key'), button(page, 'Make a recovery key').click()]);
  await link(page, 'Battleship').click();
  await shows(page, 'Your new recovery key never arrived');
});
