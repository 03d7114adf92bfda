// Another player decides when some controls appear or move. The page's clock is stopped, so that the guard can be timed.
import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { startedDuel } from '../support/play.ts';
import { button, link, PHONE, passTime, useBrowser, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const visit = visitsTo(backend, useBrowser(), { device: PHONE, fakeClock: true });

const takesTap = (control) =>
  control.evaluate((it) => {
    it.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function stopClockAt(control) {
  const page = control.page();
  await control.waitFor();
  await passTime(page, 1_000);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1_000));
}

/** Moves the clock on in small steps until the page has this many of `part`. */
const until = (part, count) =>
  expect
    .poll(
      () =>
        part
          .page()
          .clock.runFor(10)
          .then(() => part.count()),
      { interval: 10, timeout: 10_000 },
    )
    .toBe(count);

async function expectGuarded(control) {
  const taken = [];
  for (const ms of [500, 300]) {
    await control.page().clock.runFor(ms);
    taken.push(await takesTap(control));
  }
  expect(taken).toEqual([false, true]);
}

it('an alert takes no tap just after it has appeared', async () => {
  const [ada, mal] = [await backend.signUp(), await backend.signUp()];
  const page = await visit(ada, 'scores');
  await stopClockAt(link(page, 'Friends'));
  await mal.create({ mode: 'duel', opponent: 'friend', playerId: ada.id });
  await until(page.locator('.alert a'), 1);
  await expectGuarded(page.locator('.alert a'));
});

it('no friend request takes a tap just after one has come or gone', async () => {
  const [ada, mal, zoe] = [await backend.signUp('Ada'), await backend.signUp('Mal'), await backend.signUp('Zoe')];
  const friendship = `/v1/players/me/friends/${ada.id}`;
  await zoe.ok('PUT', friendship);
  const page = await visit(ada, 'friends');
  const accept = button(page, 'Accept friend');
  await stopClockAt(accept);
  for (const [method, count] of [
    ['PUT', 2],
    ['DELETE', 1],
  ]) {
    await mal.ok(method, friendship);
    await until(accept, count);
    await expectGuarded(accept.last());
  }
});

it("the home screen's cards take no tap just after an opponent has moved them by resigning", async () => {
  const { first, second, game } = await startedDuel(backend);
  const page = await visit(first);
  await stopClockAt(page.getByText('Your duels'));
  await second.act(game, 'resign');
  await until(page.getByText('Your duels'), 0);
  await expectGuarded(link(page, 'Find an opponent'));
});

it('an offer that is made and withdrawn at once guards its buttons both times', async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.act(game, 'shots', { row: 9, col: 9 });
  await second.act(game, 'resign');
  const page = await visit(first, `game/${game.id}`);
  await stopClockAt(button(page, 'Rematch'));
  const offer = await second.act(game, 'rematch');
  await until(button(page, 'Decline'), 1);
  expect(await takesTap(button(page, 'Decline'))).toBe(false);
  await second.ok('DELETE', `/v1/games/${offer.id}`);
  await until(button(page, 'Accept rematch'), 0);
  await expectGuarded(page.locator('.rematch > *'));
});
