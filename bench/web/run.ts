// How soon a tap shows its effect in the web game, on a phone's screen with the CPU slowed four times. Motion and sound are on.
// Each figure is the browser's own Event Timing: from the touch to the next frame that is painted, in steps of 8 ms.
// A link's screen may come after that frame, so a link is also timed until the page has painted its screen.
import { chromium, type Locator } from 'playwright-core';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { startServer } from '../../local/server.ts';
import { findChromium } from '../support/chromium.ts';
import { hardware, printTable } from '../support/report.ts';
import { median } from '../support/stats.ts';

const SLOWDOWN = 4;
/** The browser reports no quicker event, so a quicker tap is counted as this. */
const LEAST_REPORTED_MS = 16;
/** The next tap comes while the last shot's effects are still playing. */
const BETWEEN_TAPS_MS = 600;
const TARGET_MS = 100;
const SHOTS = 30;

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 2 });
const client = new BattleshipClient({ url: server.url, revision: 2 });
const credentials = JSON.stringify(await client.account.signUp('Ada'));
const durations: number[] = [];
const taps = new Map<string, number[]>();

await page.exposeFunction('noteDuration', (ms: number) => durations.push(ms));
await page.addInitScript(`
  localStorage['battleship:credentials'] = ${JSON.stringify(credentials)};
  new PerformanceObserver((list) => list.getEntries().forEach((it) => it.interactionId && noteDuration(it.duration)))
    .observe({ type: 'event', durationThreshold: ${LEAST_REPORTED_MS} });
  addEventListener('click', ({ target, timeStamp }) => {
    const note = () => noteDuration(Math.round(performance.now() - timeStamp));
    const afterPaint = () => requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
    if (target.closest('a')) addEventListener('hashchange', afterPaint, { once: true });
  });
`);
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

async function tap(kind: string, target: Locator): Promise<void> {
  await target.tap();
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  taps.set(kind, [...(taps.get(kind) ?? []), Math.max(LEAST_REPORTED_MS, ...durations.splice(0))]);
}

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (name: string) => page.getByRole('link', { name }).first();
const square = (row: number, col: number) => page.locator(`.board [data-row="${row}"][data-col="${col}"]`);

for (const ruleSet of ['classic', 'grand']) {
  const game = await client.createGame({ mode: 'duel', opponent: 'computer', level: 'easy', ruleSet });
  const size = game.rules.size ?? 10;
  const tapTo = (what: string, target: Locator) => tap(`${size}×${size}: ${what}`, target);
  await page.goto(`${server.url}/#/game/${game.id}`);
  for (const row of [0, 2, 4]) await tapTo('place a ship', square(row, 0));
  for (const name of ['Rotate', 'Randomise', 'Ready']) await tapTo('press a button', button(name));
  for (let shot = 0; shot < SHOTS; shot++) {
    await page.locator('.board .active').waitFor();
    await tapTo(size > 10 ? 'aim' : 'fire', square(shot % size, (3 * Math.floor(shot / size) + shot) % size));
    if (size > 10) await tapTo('fire', button(/^Fire at/));
  }
  await client.resign(game);
  await tapTo('press a button', button('Analysis'));
  await page.getByText('Accuracy').first().waitFor();
  for (let step = 0; step < 10; step++) await tapTo('step through the analysis', button('Later shot'));
  for (const name of ['Other side', 'Result', 'Analysis']) await tapTo('switch the view', button(name));
  await tapTo('open or close the menu', button('More'));
  for (const name of ['Dark theme', 'Dark theme']) await tap('change a setting', page.getByLabel(name));
  await tapTo('open or close the menu', button('Close'));
  await tapTo('leave or open the game', link('All games'));
  for (const name of ['Anyone', 'Computer', 'Dark theme', 'Dark theme'])
    await tap('change a setting', page.getByLabel(name, { exact: true }));
  await tapTo('leave or open the game', page.locator('.games a').first());
  await tapTo('leave or open the game', link('All games'));
  for (const name of ['Ladder', 'Arenas', 'Scores', 'Friends', 'Ada']) await tap('follow a link', link(name));
  await tap('press a button that calls the server', button('Add another device'));
}

printTable(
  ['tap', 'taps', 'median ms', 'slowest ms', `over ${TARGET_MS} ms`],
  [...taps].map(([kind, all]) => [
    kind,
    all.length,
    median(all),
    Math.max(...all),
    all.filter((ms) => ms > TARGET_MS).length,
  ]),
);
console.log(`\nChromium ${browser.version()}. ${hardware()}`);
await browser.close();
await server.close();
