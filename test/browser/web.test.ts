import { describe, expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { across, down, finish, pointsOf, waterOf } from '../support/play.ts';
import { button, DESKTOP, gameOf, inspect, PHONE, shows, signIn, square, useBrowser } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();
const MARKUP = '<img src=x onerror=alert(1)>';

async function fire(page, shot) {
  const cell = square(page, 'Enemy waters', shot);
  await cell.click();
  await cell.and(page.getByLabel(/miss|hit|sunk/)).waitFor();
}

async function placeAtRandom(page) {
  await button(page, 'Randomise').click();
  await button(page, 'Ready').click();
}

const SCREENS = [
  ['a desktop, in light', DESKTOP],
  ['a phone, in dark', { ...PHONE, colorScheme: 'dark' }],
];

describe.each(SCREENS)('on %s', (_title, device) => {
  it('a ten-shot game is played, reloaded, saved, verified and ranked', async () => {
    await finish(backend, await backend.signUp(MARKUP), [2]);
    const page = await open(device);
    await page.goto(backend.url);
    await shows(page, 'Your name');
    await inspect(page, 'welcome');
    await signIn(page, backend.url, 'Ada');
    await button(page, 'Play ten-shot').click();
    await shows(page, 'Pick a square');

    const { ships } = (await backend.peek(gameOf(page))).game;
    const misses = waterOf(ships).filter((_, index) => index % 11 === 3);
    for (const shot of [...misses.slice(0, 4), ships[4], ships[2]]) await fire(page, shot);
    await shows(page, 'sank the Submarine, for 6 points');
    await inspect(page, 'ten-shot');
    await page.getByLabel('Keep this game').fill(MARKUP);
    await button(page, 'Save').click();
    await shows(page, 'Saved, and kept');

    await page.getByRole('link', { name: 'Battleship' }).click();
    await page.getByLabel('Saved').check();
    await shows(page, '4 of 10 shots left');
    await inspect(page, 'home');
    await page.getByRole('link', { name: MARKUP }).click();
    await page.reload();
    for (const shot of misses.slice(4, 8)) await fire(page, shot);
    for (const text of ['You scored 16 points', 'Verified: no ship moved', 'Your best game is ranked 1.'])
      await shows(page, text);
    await inspect(page, 'ten-shot-over');
    await page.getByRole('slider').fill('2');
    expect(await page.getByLabel(/miss|sunk/).count()).toBe(2);

    await page.getByRole('link', { name: 'Leaderboard' }).click();
    await shows(page, 'You are ranked 1 of');
    await page.getByRole('rowheader', { name: MARKUP }).first().waitFor();
    expect(await page.locator('img').count()).toBe(0);
    await inspect(page, 'leaderboard');
    await page.getByRole('link', { name: 'Ada' }).click();
    await shows(page, 'Your player');
    await inspect(page, 'profile');
  });

  it('a salvo duel against the computer is aimed, fired and resigned', async () => {
    const page = await open(device);
    await signIn(page, backend.url, 'Ada');
    await page.getByLabel('Salvo').check();
    await button(page, 'Start a duel').click();
    await square(page, 'Your fleet', { row: 2, col: 2 }).click();
    await inspect(page, 'placing');
    await placeAtRandom(page);
    await shows(page, /aim \d more/);
    const size = Number(/aim (\d)/.exec(await page.getByText(/aim \d more/).textContent())[1]);
    for (let col = 0; col < size; col++) await square(page, 'Enemy waters', { row: 4, col }).click();
    await shows(page, /You fired at E1.*E2/);
    await button(page, 'Resign').click();
    await shows(page, 'You resigned.');
  });
});

it('ships are placed by drag, tap and keyboard, and practice is played by keyboard', async () => {
  const page = await open();
  await signIn(page, backend.url, 'Ada');
  await button(page, 'Practise').click();
  const at = (row, col) => square(page, 'Your fleet', { row, col });

  await button(page, 'Ship of 4').dragTo(at(5, 5), { steps: 5 });
  await at(5, 6).dragTo(at(8, 3), { steps: 5 });
  await button(page, 'Ship of 2').click();
  await at(3, 9).click();
  await button(page, 'Ship of 3').click();
  await at(0, 0).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'r', 'Enter']) await page.keyboard.press(key);
  await page.reload();
  await button(page, 'Ready').click();
  await shows(page, 'Pick a square');
  expect((await backend.peek(gameOf(page))).game.ships).toEqual([across(8, 2, 4), across(3, 8, 2), down(1, 1, 3)]);

  await square(page, 'Enemy waters', { row: 0, col: 0 }).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.getByRole('status').getByText('You fired at B2: hit.').waitFor();
});

it('two browsers duel through an invite link, a reload and a dropped connection', async () => {
  const [host, guest] = [await open(), await open(PHONE)];
  const sockets = [];
  let isCut = false;
  await guest.routeWebSocket(/live/, (socket) =>
    isCut ? socket.close() : sockets.push(socket) && socket.connectToServer(),
  );
  await signIn(host, backend.url, 'Ada');
  await host.getByLabel('A friend').check();
  await button(host, 'Start a duel').click();
  const link = await host.getByLabel('Invite link').inputValue();
  await inspect(host, 'waiting');
  await signIn(guest, link, 'Grace');
  for (const page of [host, guest]) await placeAtRandom(page);
  for (const page of [host, guest]) await shows(page, /(Your|Opponent's) turn/);

  const { sides, first } = (await backend.peek(gameOf(host))).game;
  const spread = (ships, every) => waterOf(ships).filter((_, index) => index % every === 1);
  const targets = [
    [...spread(sides[1].ships, 13), ...pointsOf(sides[1].ships.toReversed())],
    [...pointsOf(sides[0].ships).slice(0, 7), ...spread(sides[0].ships, 4)],
  ];
  for (let shot = 0; targets[0].length > 0; shot++) {
    const seat = (first + shot) % 2;
    const drops = seat === 0 && targets[0].length === 15;
    if (drops) {
      isCut = true;
      await guest.context().setOffline(true);
      await sockets.at(-1).close();
      await shows(guest, 'Connection lost');
      await inspect(guest, 'offline');
    }
    if (shot === 5) await host.reload();
    await fire([host, guest][seat], targets[seat].shift());
    if (drops) {
      isCut = false;
      await guest.context().setOffline(false);
      await guest.getByText('Connection lost').waitFor({ state: 'detached' });
    }
    if (seat === 1 && targets[0].length === 10) for (const page of [host, guest]) await inspect(page, 'duel');
  }

  await Promise.all([shows(host, 'Victory!'), shows(guest, 'Defeat')]);
  for (const page of [host, guest]) {
    await shows(page, 'Verified: no ship moved');
    await inspect(page, 'duel-over');
  }
  await button(guest, 'Rematch').click();
  await shows(guest, 'Rematch offered.');
  await inspect(guest, 'waiting');
  await button(host, 'Join the rematch').click();
  for (const page of [host, guest]) await shows(page, 'Place your fleet');
});

it('a search can be cancelled, keeps its place through a reload, and ends in a duel with a stranger', async () => {
  const [ada, bob] = [await open(), await open(PHONE)];
  async function search(page) {
    await page.getByLabel('Anyone').check();
    await button(page, 'Start a duel').click();
  }
  const waits = async () => (await backend.dump('Lists')).filter(({ list }) => list.startsWith('waiting#'));
  await signIn(ada, backend.url, 'Ada');
  await signIn(bob, backend.url, 'Bob');
  await search(bob);
  await expect.poll(waits).toHaveLength(1);
  await inspect(bob, 'search');
  await button(bob, 'Cancel').click();
  await expect.poll(waits).toHaveLength(0);

  await search(ada);
  await expect.poll(waits).toHaveLength(1);
  await ada.reload();
  await shows(ada, 'Looking for an opponent');
  await search(bob);
  for (const page of [ada, bob]) await shows(page, 'Place your fleet');
  expect(gameOf(ada)).toEqual(gameOf(bob));
});
