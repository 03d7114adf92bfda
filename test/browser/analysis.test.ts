import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { pointsOf, stacked, startedDuel, waterOf } from '../support/play.ts';
import { button, DESKTOP, layoutCheck, PHONE, SIDEWAYS, says, shows, useBrowser, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const visit = visitsTo(backend, useBrowser());

async function wonDuel(turns, device) {
  const { first, second, game } = await startedDuel(backend);
  for (const shot of waterOf(stacked()).slice(0, turns))
    for (const player of [first, second]) await player.act(game, 'shots', shot);
  await second.act(game, 'resign');
  const page = await visit(first, `game/${game.id}`, { device });
  await says(page, 'Victory');
  return { page, second, game };
}

it('the result stays until the analysis is ready, and one key goes there and back', async () => {
  const { page } = await wonDuel(2, PHONE);
  const held = new Promise((hold) => page.context().route('**/assets/main-*.js', hold));
  await button(page, 'Analysis').press('Enter');
  await says(page, 'Analysing…');
  expect(await button(page, 'Analysis').isDisabled()).toBe(true);
  expect(await page.getByRole('grid').count()).toBe(2);
  await (await held).continue();
  await says(page, /Shot 1 of 2.*Chance/);
  await button(page, /^Shot 2:/).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('grid', { name: 'Your fleet' }).waitFor();
  await says(page, 'Victory');
});

it('the chosen shot stays in view when the screen narrows', async () => {
  const { page } = await wonDuel(14, DESKTOP);
  await button(page, 'Analysis').click();
  const last = button(page, /^Shot 14:/);
  await last.click();
  await says(page, 'Shot 14 of 14');
  await page.locator('.moves li:last-child [aria-current="true"]').waitFor();
  // The scroll that the click asked for comes a frame later, and must not be taken for the resize's own.
  await page.waitForTimeout(300);
  await page.setViewportSize(PHONE.viewport);
  await expect
    .poll(async () => last.boundingBox().then(({ x, width }) => x + width))
    .toBeLessThan(PHONE.viewport.width);
});

it('the other side opens at the same turn, and an offer of a rematch shows over it', async () => {
  const { page, second, game } = await wonDuel(3, PHONE);
  await button(page, 'Analysis').click();
  await button(page, /^Shot 2:/).click();
  await button(page, 'Other side').click();
  await says(page, new RegExp(`Shot 2 of 3${second.name}`));
  await second.act(game, 'rematch');
  await shows(page, 'Rematch?');
  await button(page, 'Result').click();
  await button(page, 'Accept rematch').waitFor();
  await page.getByText('Rematch?').waitFor({ state: 'detached' });
});

it.each([PHONE, SIDEWAYS])('three costly shots with the longest names fit at $viewport.width px', async (device) => {
  const { page } = await wonDuel(2, device);
  await button(page, 'Analysis').click();
  await page.locator('.costliest').evaluate((row) => {
    row.innerHTML = `<small>Costliest</small>${'<button>M15 −100%</button>'.repeat(3)}`;
  });
  await layoutCheck(page)('in the analysis');
});

it('the better square is named as such, and the chances lie under the wrecks', async () => {
  const { first, second, game } = await startedDuel(backend);
  const [bow] = pointsOf(stacked());
  for (const shot of [bow, { row: 9, col: 9 }])
    for (const player of [first, second]) await player.act(game, 'shots', shot);
  await second.act(game, 'resign');
  const page = await visit(first, `game/${game.id}`);
  await button(page, 'Analysis').click();
  await button(page, /^Shot 2:/).click();
  await says(page, 'was better');
  const [, named] = (await page.getByRole('status').textContent()).match(/([A-J]\d+) was better/);
  expect(await page.getByLabel(/, better,/).getAttribute('aria-label')).toMatch(`${named}, better`);
  const layers = await page.evaluate(() => document.elementsFromPoint(200, 400).map((part) => part.className));
  expect(layers.filter((name) => ['hulls', 'heat-map'].includes(name))).toEqual(['hulls', 'heat-map']);
});
