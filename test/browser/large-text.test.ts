// Text at 150% leaves a game as much room as a window two thirds the size has, and so does a page zoomed to 150%.
import { describe, expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { startedDuel } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';
import { button, inspect, PHONE, SIDEWAYS, says, square, useBrowser, visitsTo } from './support.ts';

const backend = useBackend({ now: Date.now });
const visit = visitsTo(backend, useBrowser());

const DUEL = {
  mode: 'duel',
  opponent: 'computer',
  level: 'easy',
  rules: { size: 15, fleet: [8, 7, 6, 5, 4, 4, 3, 2] },
};

const zoomed = ({ viewport: { width, height }, ...device }) => ({
  ...device,
  viewport: { width: Math.round(width / 1.5), height: Math.round(height / 1.5) },
});

/** Gives the parts that are cut off, or that lie over one another. */
function faultyParts() {
  const parts = [
    ...document.querySelectorAll(
      '.bar > button, .status, .board, .actions button, .dock button, .arrows button, .roster li, .costliest button, .moves, .yardstick small:not(.unseen), .summary',
    ),
  ];
  const boxOf = (part) => part.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isCut = (part) => boxOf(part).right > innerWidth || boxOf(part).height < 5;
  const isCovered = (part) => parts.some((other) => other !== part && overlap(boxOf(part), boxOf(other)));
  const cutLines = [...document.querySelectorAll('.status, .status > *')].filter(
    (line) => line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight + 1,
  );
  return [...parts.filter((part) => isCut(part) || isCovered(part)), ...cutLines].map((part) =>
    part.outerHTML.slice(0, 80),
  );
}

async function check(page, moment) {
  expect(await page.evaluate(faultyParts), moment).toEqual([]);
  const board = await page.locator('.board').boundingBox();
  expect(board.width).toBeGreaterThan(0.9 * Math.min(...Object.values(page.viewportSize())));
  await inspect(page, `large-text-${moment}`);
}

describe.each([
  ['upright', zoomed(PHONE)],
  ['sideways', zoomed(SIDEWAYS)],
])('with large text on a phone held %s', (_way, device) => {
  it('a duel keeps a large board, and every control can be reached', async () => {
    const player = await atRevision(backend).signUp();
    const game = await player.create(DUEL);
    const page = await visit(player, `game/${game.id}`, { device });
    await says(page, 'Place your fleet');
    await check(page, 'placing');
    for (const name of ['Randomise', 'Ready']) await button(page, name).press('Enter');
    await says(page, 'Your turn');
    await square(page, 'Enemy waters', { row: 12, col: 12 }).tap();
    await check(page, 'aiming');
    await button(page, 'Fire at M13').tap();
    await says(page, 'You: M13');
    await player.act(game, 'resign');
    await says(page, 'Defeat');
    await check(page, 'result');
    await button(page, 'Analysis').press('Enter');
    await says(page, 'Chance:');
    await check(page, 'analysis');

    const invite = await player.create({ mode: 'duel', opponent: 'friend' });
    await page.goto(`${backend.url}/#/game/${invite.id}`);
    await page.locator('.qr-code path').waitFor();
    await check(page, 'invite');
    expect((await page.locator('.qr-code').boundingBox()).height).toBeGreaterThan(150);
  });

  it('the bar has room for chess clocks, emotes and the verdict', async () => {
    const { first, game } = await startedDuel(atRevision(backend), { clock: { seconds: 600, increment: 0 } });
    const page = await visit(first, `game/${game.id}`, { device });
    await says(page, 'Your turn');
    await check(page, 'clocks');
    await first.act(game, 'resign');
    await button(page, /Verified/).waitFor();
    await check(page, 'verdict');
  });
});
