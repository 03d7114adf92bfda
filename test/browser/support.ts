import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../bench/support/chromium.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 2 };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1180, height: 820 } };
export const DEVICES = [
  ['a phone', PHONE],
  ['a phone on its side', SIDEWAYS],
  ['a desktop', DESKTOP],
];

export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());

  /** A page in a context of its own. Any script error, dialog from markup or policy violation fails the test. */
  return async (options = DESKTOP) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const errors = [];
    context.on('weberror', (event) => errors.push(event.error().message));
    context.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
    );
    context.on('dialog', (dialog) =>
      dialog.type() === 'confirm' ? dialog.accept() : errors.push(dialog.message()) && dialog.dismiss(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const shows = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const square = (page, grid, { row, col }) =>
  page.getByRole('grid', { name: grid }).locator(`[data-row="${row}"][data-col="${col}"]`);
export const gameOf = (page) => ({ id: page.url().split('/').at(-1) });

export async function signIn(page, url, name) {
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Set sail').click();
  await page.getByRole('banner').getByRole('link', { name }).waitFor();
}

export const link = (page, name) => page.getByRole('link', { name }).first();
export const says = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();

/** Opens the game as a player who was made through the API. */
export async function visitAs(page, url, { id, name, token }, route = '') {
  await page.goto(`${url}/v1/health`);
  const credentials = JSON.stringify({ player: { id, name }, token });
  await page.evaluate((value) => localStorage.setItem('battleship:credentials', value), credentials);
  await page.goto(`${url}/#/${route}`);
}

/** Gives a function that opens a new page as a player. `usual` holds the options that a file's tests mostly want. */
export const visitsTo =
  (backend, open, usual = {}) =>
  async (player, route?, options = {}) => {
    const { device, fakeClock } = { ...usual, ...options };
    const page = await open(device);
    if (fakeClock) await page.clock.install();
    await visitAs(page, backend.url, player, route);
    return page;
  };

/** Runs the timers of a page that was opened with `page.clock.install()`, and of its other tabs, for `ms` without waiting. */
export async function passTime(page, ms) {
  const STEP_MS = 500;
  for (let passed = 0; passed < ms; passed += STEP_MS) {
    await page.clock.runFor(STEP_MS);
    // One trip to the server gives the requests that those timers began the time to end, and to set their next timer.
    await page.evaluate(() => Promise.allSettled([fetch('/v1/health')]).then(() => {}));
  }
}

export async function fire(page, shot) {
  await page.locator('.board .active').waitFor();
  const cell = square(page, 'Enemy waters', shot);
  await cell.click();
  await cell.and(page.getByLabel(/miss|hit|sunk/)).waitFor();
}

export async function placeAtRandom(page) {
  await button(page, 'Randomise').click();
  await button(page, 'Ready').click();
}

export async function inMenu(page, name) {
  await button(page, 'More').click();
  await button(page, name).click();
  await page.keyboard.press('Escape');
}

/** The themes differ only in their colours, so the dark one needs only the rules about colour. */
const AXE_OPTIONS = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** Checks a screen with axe in both themes and for sideways scrolling. With SCREENSHOTS set, it also saves pictures. */
export async function inspect(page, name) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
  // Turning a phone changes only the layout, so axe has nothing new to find.
  if (page.viewportSize().width === SIDEWAYS.viewport.width && !process.env.SCREENSHOTS) return;
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  for (const [theme, options] of Object.entries(AXE_OPTIONS)) {
    await page.evaluate((value) => Object.assign(document.documentElement.dataset, { theme: value }), theme);
    const violations = await page.evaluate(async (chosen) => {
      const results = await globalThis.axe.run({ resultTypes: ['violations'], ...chosen });
      return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }, options);
    expect(violations, `${name}, ${theme}`).toEqual([]);
    const path = `test-results/screens/${page.viewportSize().width}-${name}-${theme}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true, caret: 'initial' });
  }
}

/** Gives a check that each part of the game is whole and in the viewport, and that the board is where it first was. */
export function layoutCheck(page) {
  let first;
  return async (moment) => {
    const { board, cut, scrolls } = await page.evaluate(() => {
      const boxOf = (part) => part.getBoundingClientRect();
      const isInside = (inner, outer) =>
        inner.width > 0 &&
        inner.left >= outer.left &&
        inner.top >= outer.top &&
        inner.right <= outer.right + 1 &&
        inner.bottom <= outer.bottom + 1;
      const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      const outside = (parts, outer) =>
        [...document.querySelectorAll(parts)].filter((part) => !isInside(boxOf(part), outer));
      const [status, side] = ['.status', '.side'].map((part) => boxOf(document.querySelector(part)));
      const { scrollWidth, scrollHeight } = document.documentElement;
      return {
        board: boxOf(document.querySelector('.board .sea')).toJSON(),
        cut: [
          ...outside(
            '.board .sea, .status, .actions > *, .arrows > *, .bar > :not(:empty), .bar > button, .phrases > *, .bubble, .alert > *',
            viewport,
          ),
          ...outside('.status > *', status),
          ...[...document.querySelectorAll('.status > *')].filter((line) => line.scrollWidth > line.clientWidth),
          ...outside(
            '.small-board .sea, .panel > *, .review > *, .costliest > *, .summary > *, .dock > *, .side .arrows > *, .roster li',
            side,
          ),
        ].map((part) => part.outerHTML.slice(0, 80)),
        scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
      };
    });
    first ??= board;
    expect({ board, cut, scrolls }, moment).toEqual({ board: first, cut: [], scrolls: false });
    expect(board.width).toBeGreaterThan(300);
  };
}

/** The row and column of the large board on which an element is centred. Either is `all` if the element spans the board. */
export async function squareUnder(page, part, size) {
  const [sea, box] = await Promise.all(['.sea', part].map((it) => page.locator(`.board ${it}`).boundingBox()));
  // Adding 0 turns -0 into 0, which `toEqual` tells apart.
  const inSquares = (start, length) =>
    box[length] > sea[length] - 1
      ? 'all'
      : Number((((box[start] + box[length] / 2 - sea[start]) * size) / sea[length] - 0.5).toFixed(1)) + 0;
  return { row: inSquares('y', 'height'), col: inSquares('x', 'width') };
}
