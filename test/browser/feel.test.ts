// The game with motion on. The page's clock is stopped, so that each moment of a shot can be looked at.
import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';
import { button, inMenu, inspect, PHONE, says, square, squareUnder, useBrowser, visitAs } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();

/** Counts the sounds that start, and notes each vibration. */
function listen() {
  Object.assign(globalThis, { voices: 0, vibrations: [] });
  navigator.vibrate = (pattern) => globalThis.vibrations.push(pattern.length);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...time) {
    globalThis.voices++;
    start.apply(this, time);
  };
}

async function play(request, reducedMotion?) {
  const player = await backend.signUp();
  const game = await player.create(request);
  if (game.mode === 'duel')
    await player.act(await player.act(game, 'fleet', { ships: stacked(game.rules.fleet) }), 'start');
  return show(player, game, reducedMotion);
}

/** Opens a game in which it is the player's turn. */
async function show(player, game, reducedMotion = 'no-preference') {
  const stored = (await backend.peek(game)).game;
  const page = await open({ ...PHONE, reducedMotion });
  await page.addInitScript(listen);
  await page.clock.install();
  await visitAs(page, backend.url, player, `game/${game.id}`);
  await page.locator('.board .active').waitFor();
  await page.getByRole('status').tap();
  await page.clock.pauseAt(Date.now() + 2_000);
  const [ships, incoming] = [stored.ships ?? stored.sides[1].ships, (await player.get(game)).incoming?.length];

  /** Taps a square, and waits until the page has the server's answer. */
  async function shoot(shot) {
    await square(page, 'Enemy waters', shot).tap();
    await expect
      .poll(
        async () => {
          await page.clock.runFor(5);
          return page.evaluate((key) => localStorage[key], `battleship:orders:${player.id}`);
        },
        { interval: 10, timeout: 10_000 },
      )
      .toBe('{}');
  }
  /** Moves the page's clock on in small steps, so that each timer can set the next. */
  async function pass(ms) {
    for (let passed = 0; passed < ms; passed += 50) await page.clock.runFor(50);
  }
  const marks = (grid) =>
    page
      .getByRole('grid', { name: grid })
      .getByLabel(/miss|hit|sunk/)
      .count();
  const landed = async () => [await marks('Enemy waters'), (await marks('Your fleet')) - incoming];
  return {
    page,
    ships,
    shoot,
    pass,
    landed,
    felt: () => page.evaluate(() => [globalThis.voices, globalThis.vibrations]),
  };
}

const COMPUTER = { mode: 'duel', opponent: 'computer', level: 'easy' };

it("a shot flies and lands, and only then does the computer's reply", async () => {
  const { page, ships, shoot, pass, landed } = await play(COMPUTER);
  const shot = waterOf(ships).find(({ row, col }) => row > 0 && col > row);
  await shoot(shot);
  expect([await landed(), await page.locator('.board .shell').count()]).toEqual([[0, 0], 1]);
  await pass(450);
  expect([await landed(), await page.locator('.board .impact.miss').count()]).toEqual([[1, 0], 1]);
  expect(await squareUnder(page, '.impact', 10)).toEqual(shot);
  await says(page, 'Computer fires');
  await pass(1_000);
  expect(await landed()).toEqual([1, 1]);
  await says(page, 'Your turn');
});

it('a shot can be given up only once it has gone unanswered for a second', async () => {
  const { page, ships, pass } = await play(COMPUTER);
  await page.route('**/shots', () => {});
  await square(page, 'Enemy waters', waterOf(ships)[0]).tap();
  await pass(800);
  expect(await page.locator('.actions').textContent()).toBe('Tap a square on the large board to fire.');
  await pass(400);
  expect(await page.locator('.actions').textContent()).toBe('Give up this shot');
});

it('a tap during the animations fires at once, and lands the earlier shots', async () => {
  const { ships, shoot, pass, landed } = await play(COMPUTER);
  await shoot(waterOf(ships)[0]);
  await shoot(waterOf(ships).at(-1));
  await pass(100);
  expect(await landed()).toEqual([1, 1]);
  await pass(1_500);
  expect(await landed()).toEqual([2, 2]);
});

it('on a live clock, the result and the turn show as soon as the server has answered', async () => {
  const { page, ships, shoot, pass, landed } = await play({ ...COMPUTER, rules: { turnSeconds: 60 } });
  await shoot(waterOf(ships)[0]);
  await pass(100);
  expect(await landed()).toEqual([1, 0]);
  await says(page, 'Your turn');
});

it("a reply that starts the player's clock lands their own shot, which was still in the air", async () => {
  const { first, second, game } = await startedDuel(backend, { turnSeconds: 60 });
  const { page, ships, shoot, pass, landed } = await show(first, game);
  await shoot(waterOf(ships)[0]);
  await says(page, 'Firing at');
  await second.act(game, 'shots', waterOf(ships)[0]);
  await page.locator('.board .active').waitFor();
  await pass(100);
  expect(await landed()).toEqual([1, 0]);
  await says(page, 'Your turn');
});

it('with reduced motion nothing flies or waits, and the switches stop the sound and the vibration', async () => {
  const { page, ships, shoot, pass, landed, felt } = await play(COMPUTER, 'reduce');
  await shoot(waterOf(ships)[0]);
  expect(await landed()).toEqual([1, 1]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await pass(100);
  const before = await felt();
  expect([before[0] > 0, before[1].length]).toEqual([true, 2]);

  await page.clock.resume();
  await button(page, 'More').tap();
  for (const name of ['Sound', 'Vibration']) await page.getByLabel(name).uncheck();
  await page.keyboard.press('Escape');
  await shoot(waterOf(ships).at(-1));
  await pass(100);
  expect([await landed(), await felt()]).toEqual([[2, 2], before]);
});

it('a win has its moment after the last ship has sunk, and not again after a reload', async () => {
  const { page, ships, shoot, pass } = await play({ ...COMPUTER, rules: { fleet: [1] } });
  await shoot(pointsOf(ships)[0]);
  expect(await page.locator('.board .hull').count()).toBe(0);
  await pass(450);
  expect([await page.locator('.board .impact.sunk').count(), await page.locator('.moment').count()]).toEqual([1, 0]);
  await pass(1_000);
  expect(await page.locator('.moment').textContent()).toBe('Victory!');
  await page.clock.resume();
  await page.reload();
  await says(page, 'Victory!');
  await pass(1_500);
  expect(await page.locator('.moment').count()).toBe(0);
});

it('a sinking spreads from the square that was hit, and its name stays clear of the ship', async () => {
  const { page, ships, shoot, pass } = await play({ ...COMPUTER, rules: { fleet: [3, 2] } });
  const [bow, middle, stern] = pointsOf(ships.filter(({ length }) => length === 3));
  for (const shot of [bow, stern, middle]) await shoot(shot);
  await pass(450);
  const delays = await page
    .locator('.board .impact i')
    .evaluateAll((sparks) => sparks.map((it) => getComputedStyle(it).animationDelay));
  expect(delays).toEqual(['0.09s', '0s', '0.09s']);
  const [callout, wreck] = await Promise.all(
    ['.callout', '.wreck'].map((part) => page.locator(`.board ${part}`).boundingBox()),
  );
  expect(callout.y > wreck.y + wreck.height || callout.y + callout.height < wreck.y).toBe(true);
});

it('a screen reader is told which ships are afloat, and which have sunk', async () => {
  const { page, ships, shoot, pass } = await play({ ...COMPUTER, rules: { fleet: [3, 2] } });
  const told = () => page.locator('.roster').first().ariaSnapshot();
  expect(await told()).toMatch(/img "Submarine of 3, afloat".*img "Destroyer of 2, afloat"/s);
  for (const shot of pointsOf(ships.filter(({ length }) => length === 2))) await shoot(shot);
  await pass(450);
  expect(await told()).toMatch(/img "Submarine of 3, afloat".*img "Destroyer of 2, sunk"/s);
});

it('resigning does not play the last shots again', async () => {
  const { page, ships, shoot, pass } = await play(COMPUTER);
  await shoot(waterOf(ships)[0]);
  await pass(3_000);
  await page.clock.resume();
  await inMenu(page, 'Resign');
  await says(page, 'Defeat');
  expect(await page.locator('.impact').count()).toBe(0);
});

it('a new best score has its moment', async () => {
  const { page, ships, shoot } = await play({ mode: 'ten-shot' }, 'reduce');
  for (const ship of ships) await shoot(ship);
  await page.clock.resume();
  await page.locator('.moment', { hasText: /New best!.*30/ }).waitFor();
  await inspect(page, 'new-best');
});
