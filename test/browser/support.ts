import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1180, height: 820 } };

export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());

  /** A page in a context of its own. Any script error, dialog from markup or policy violation fails the test. */
  return async (options = DESKTOP) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
    page.on('dialog', (dialog) =>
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
export const shows = (page, text) => page.getByText(text).first().waitFor();
export const square = (page, grid, { row, col }) =>
  page
    .getByRole('grid', { name: grid })
    .getByRole('button')
    .nth(row * 10 + col);
export const gameOf = (page) => ({ id: page.url().split('/').at(-1) });

export async function signIn(page, url, name) {
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Set sail').click();
  await page.getByRole('navigation').getByRole('link', { name }).waitFor();
}

/** Checks a screen with axe and for sideways scrolling, and leaves a picture of it in test-results/screens. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    name,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
  await page.screenshot({
    path: `test-results/screens/${page.viewportSize().width}-${name}.png`,
    fullPage: true,
    caret: 'initial',
  });
}
