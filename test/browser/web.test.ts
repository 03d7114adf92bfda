import { expect, it, onTestFinished } from 'vitest';
import { PRESETS } from '../../functions/engine/index.ts';
import { useBackend } from '../support/backend.ts';
import { across, down, finish, joinedDuel, pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';
import {
  button,
  fire,
  gameOf,
  inMenu,
  inspect,
  link,
  PHONE,
  placeAtRandom,
  says,
  shows,
  signIn,
  square,
  useBrowser,
  visitsTo,
} from './support.ts';

/** How far the server's clock is ahead, in place of waiting. */
let aheadMs = 0;
const backend = useBackend({ now: () => Date.now() + aheadMs });
const open = useBrowser();
const MARKUP = '<img src=x onerror=alert(1)>';

const visit = visitsTo(backend, open);

it('a ten-shot game is played, saved, found again, verified and ranked', async () => {
  const page = await open();
  await signIn(page, backend.url, 'Ada');
  await button(page, 'Play ten-shot').click();
  await says(page, 'Pick a square');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('H1');
  const { ships } = (await backend.peek(gameOf(page))).game;
  const misses = waterOf(ships).filter((_, index) => index % 11 === 3);
  for (const shot of [...misses.slice(0, 4), ships[4], ships[2]]) await fire(page, shot);
  await says(page, 'sank the Submarine (6)');
  await button(page, 'More').click();
  await page.getByLabel('Keep this game').fill(MARKUP);
  await button(page, 'Save').click();
  await shows(page, 'Saved, and kept');

  await page.goto(backend.url);
  await page.getByLabel('Saved').check();
  await page.reload();
  expect(await page.getByLabel('Saved').isChecked()).toBe(true);
  await link(page, MARKUP).click();
  for (const shot of misses.slice(4, 8)) await fire(page, shot);
  await says(page, /You scored 16 points.*Your best game is ranked 1\./);
  await button(page, 'Replay').click();
  await button(page, /^Shot 2:/).click();
  await says(page, 'Shot 2 of 10');
  expect(
    await page
      .getByRole('grid')
      .getByLabel(/miss|sunk/)
      .count(),
  ).toBe(2);
  await button(page, 'More').click();
  await shows(page, 'Verified: no ship moved, and every answer was true.');
});

it('a new visitor is led to a duel with the computer, once, and ten-shot explains itself', async () => {
  const page = await open(PHONE);
  await signIn(page, backend.url, 'Ada');
  const { y, height } = await button(page, 'Play your first duel').boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await inspect(page, 'first-visit');
  await button(page, 'Play your first duel').click();
  await says(page, 'Place your fleet');

  await page.goBack();
  await button(page, 'Play ten-shot').waitFor();
  expect(await button(page, 'Play your first duel').count()).toBe(0);
  await button(page, 'Play ten-shot').press('Enter');
  await shows(page, 'Tap a square to fire. One hit sinks a ship');
  await fire(page, (await backend.peek(gameOf(page))).game.ships[0]);
  await shows(page, 'A number in brackets is the points');
});

it('ships are placed by drag, tap and keyboard, turned, and snapped back', async () => {
  const page = await visit(await backend.signUp());
  await button(page, 'Practise').click();
  const at = (row, col) => square(page, 'Your fleet', { row, col });

  await button(page, /^Battleship/).dragTo(at(5, 5), { steps: 5 });
  expect(await at(5, 6).evaluate((cell) => getComputedStyle(cell).cursor)).toBe('grab');
  await at(5, 6).dragTo(at(6, 3), { steps: 5 });
  await at(6, 3).dragTo(page.getByRole('status'), { steps: 5 });
  await at(6, 3).click();
  await button(page, 'Rotate').click();
  await button(page, /^Destroyer/).click();
  await at(6, 1).click();
  await says(page, 'At G2 it would overlap');
  await at(3, 9).click();
  await says(page, 'exactly three');
  await button(page, /^Submarine/).click();
  await at(0, 0).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'r', 'Enter']) await page.keyboard.press(key);
  await page.reload();
  await button(page, 'Ready').click();
  await says(page, 'Pick a square');
  expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
  expect((await backend.peek(gameOf(page))).game.ships).toEqual([down(6, 2, 4), across(3, 8, 2), down(1, 1, 3)]);

  await square(page, 'Enemy waters', { row: 0, col: 0 }).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await says(page, 'You: B2 hit.');
});

it('an invite shows its sender before sign-up, opens its own duel for the sender, and leads to a rematch', async () => {
  const [host, guest] = [await open(), await open(PHONE)];
  await signIn(host, backend.url, 'Ada');
  await host.getByLabel('A friend').check();
  await button(host, 'Start a duel').click();
  const invite = await host.getByLabel('Invite link').inputValue();
  await guest.goto(invite);
  await shows(guest, 'Ada challenges you');
  await guest.getByLabel('Your name').fill('Grace');
  await button(guest, 'Accept').click();
  await says(guest, 'Place your fleet');
  await host.goto(invite);
  for (const page of [host, guest]) await placeAtRandom(page);
  for (const page of [host, guest]) await says(page, /(Your|'s) turn/);

  await fire([host, guest][(await backend.peek(gameOf(host))).game.first], { row: 0, col: 0 });
  await inMenu(guest, 'Resign');
  await Promise.all([says(host, 'Victory!'), says(guest, /Defeat.*You resigned/)]);
  await button(guest, 'Rematch').click();
  await button(host, 'Accept rematch').click();
  for (const page of [host, guest]) await says(page, 'Place your fleet');
});

it('a search can be cancelled, goes on through a reload, and ends in a duel with a stranger', async () => {
  const [ada, bob] = [await visit(await backend.signUp()), await visit(await backend.signUp())];
  async function search(page) {
    await page.getByLabel('Anyone').check();
    await button(page, 'Start a duel').click();
  }
  const waits = async () => (await backend.dump('Lists')).filter(({ list }) => list.startsWith('waiting#'));
  await search(bob);
  await expect.poll(waits).toHaveLength(1);
  await button(bob, 'Cancel').click();
  await expect.poll(waits).toHaveLength(0);

  await search(ada);
  await expect.poll(waits).toHaveLength(1);
  await ada.reload();
  await search(bob);
  for (const page of [ada, bob]) await says(page, 'Place your fleet');
  expect(gameOf(ada)).toEqual(gameOf(bob));
});

it("the home screen is live, and puts the player's turn first and in the title", async () => {
  const { first, second, game } = await startedDuel(backend);
  await second.create({ mode: 'duel', opponent: 'friend', rules: { turnSeconds: 5 } });
  const page = await visit(second);
  await shows(page, 'Their turn');
  expect(await page.title()).toBe('Battleship');
  await first.act(game, 'shots', { row: 0, col: 0 });
  await page.locator('.games li').first().getByText('Your turn').waitFor();
  expect(await page.title()).toBe('(1) Your turn · Battleship');
});

it('a Sea Battle analysis takes one side at a time, and its shading is explained', async () => {
  const { host, guest, game } = await joinedDuel(backend, { ...PRESETS.seaBattle, fleet: [2, 1] });
  for (const player of [host, guest])
    await player.act(await player.act(game, 'fleet', { ships: stacked([2, 1]) }), 'start');
  const [first, second] = game.first === 'you' ? [guest, host] : [host, guest];
  const page = await visit(first, `game/${game.id}`);
  for (const shot of [...pointsOf(stacked([2])), { row: 9, col: 9 }]) await fire(page, shot);
  await shows(page, 'Shaded squares touch a wreck');
  await second.act(await second.act(game, 'shots', { row: 5, col: 5 }).then(() => game), 'resign');
  await button(page, 'Analysis').click();
  for (const text of ['You: A1 hit', 'You: A2 sank the Destroyer', 'You: J10 miss', 'You: J10 miss']) {
    await says(page, text);
    await button(page, 'Later shot').click();
  }
  await button(page, 'Other side').click();
  await says(page, `${second.name}: F6 miss`);
});

it.each([
  [/Nobody came.*The wait ran out/, (player) => player.create({ mode: 'duel', opponent: 'anyone', waitSeconds: 1 })],
  [
    /No winner.*Bob left before the first shot/,
    (player, other) =>
      other
        .create({ mode: 'duel', opponent: 'friend', playerId: player.id })
        .then((game) => player.act(game, 'accept'))
        .then((game) => other.act(game, 'resign')),
  ],
  [
    /Cancelled.*Bob called it off/,
    (player, other) =>
      other.create({ mode: 'duel', opponent: 'friend', playerId: player.id }).then((game) => other.act(game, 'resign')),
  ],
  [
    /Declined.*Bob turned it down/,
    async (player, other) => {
      const game = await player.create({ mode: 'duel', opponent: 'friend', playerId: other.id });
      await other.ok('DELETE', `/v1/games/${game.id}`);
      return game;
    },
  ],
  [
    /No winner.*(You|Bob) ran out of time to begin/,
    async (player, other) => {
      const game = await other.create({
        mode: 'duel',
        opponent: 'friend',
        playerId: player.id,
        rules: { turnSeconds: 5 },
      });
      await player.act(game, 'accept');
      for (const each of [player, other]) await each.act(await each.act(game, 'fleet', { random: true }), 'start');
      aheadMs = 6_000;
      onTestFinished(() => {
        aheadMs = 0;
      });
      return game;
    },
  ],
])('an ending reads %s, and has a next step', async (words, end) => {
  const player = await backend.signUp();
  const page = await visit(player, `game/${(await end(player, await backend.signUp('Bob'))).id}`);
  await says(page, words);
  await link(page, 'New game').click();
  await shows(page, 'Choose your battle');
});

it('a profile leads to a challenge, a report and a block', async () => {
  const [ada, bob] = [await backend.signUp(), await backend.signUp('Bob')];
  const page = await visit(ada, `player/${bob.id}`);
  await button(page, 'Challenge').click();
  await says(page, 'Duel offered');
  await page.goBack();
  await page.getByText('Report this player').click();
  await page.getByLabel('Stalling').check();
  await button(page, 'Report').click();
  await shows(page, 'The report has been sent');
  await button(page, 'Block').click();
  await shows(page, 'You have blocked this player');
  expect(await backend.admin.show(bob.id)).toMatchObject({ reports: [{ reason: 'stalling' }], duels: [] });
});

it('a player comes back by link code and by recovery key, and can sign another device out', async () => {
  const page = await visit(await backend.signUp('Ada'), 'me');
  for (const name of ['Make a recovery key', 'Add another device']) await button(page, name).click();
  let device;
  for (const typed of [
    await page.locator('.code').textContent(),
    await page.getByLabel('Your recovery key').inputValue(),
  ]) {
    device = await open(PHONE);
    await device.goto(backend.url);
    await device.getByText('I have a player already').click();
    await device.getByLabel('Link code or recovery key').fill(typed.toLowerCase());
    await button(device, 'Sign in').click();
    await link(device, 'Ada').waitFor();
  }
  await page.reload();
  await page.getByRole('listitem').filter({ hasText: 'Chrome on ' }).last().getByRole('button').click();
  await shows(device, 'This browser is no longer signed in.');
});

it('what an earlier release kept in the browser still opens', async () => {
  const player = await backend.signUp();
  const [practice, game] = [await player.create({ mode: 'practice' }), await finish(backend, player)];
  const page = await visit(player);
  const kept = { dark: true, [`layout:${practice.id}`]: [across(4, 4, 3)], [`commitment:${game.id}`]: '0'.repeat(64) };
  await page.evaluate(
    (items) =>
      Object.entries(items).map(([key, value]) => localStorage.setItem(`battleship:${key}`, JSON.stringify(value))),
    kept,
  );
  await page.goto(`${backend.url}/#/game/${practice.id}`);
  await page.reload();
  await page.getByLabel('E5, ship').waitFor();
  expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe('dark');
  await page.goto(`${backend.url}/#/game/${game.id}`);
  await shows(page, 'Not verified');
});
