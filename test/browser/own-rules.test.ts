// A server with its own rule sets: choosing one, boards of other sizes, and the chess clock.
import { describe, expect, it } from 'vitest';
import { gridOf } from '../../functions/engine/index.ts';
import { defaultConfig } from '../../functions/platform/config.ts';
import { useBackend } from '../support/backend.ts';
import { atRevision } from '../support/revision.ts';
import {
  button,
  gameOf,
  inspect,
  layoutCheck,
  link,
  PHONE,
  SIDEWAYS,
  says,
  shows,
  square,
  squareUnder,
  useBrowser,
  visitAs,
  visitsTo,
} from './support.ts';

const LONG_TITLE = '<img src=x onerror=alert(1)>'.padEnd(64, 'W');
const ruleSets = {
  classic: false,
  // With this one replaced too, the server has no rated set.
  quick: { title: 'Quick', rules: { size: 8, fleet: [4, 3, 2, 2], clock: { seconds: 90, increment: 2 } } },
  tiny: { title: 'Tiny', rules: { size: 6, fleet: [6, 2] } },
  armada: { title: LONG_TITLE, rules: { size: 15, fleet: [8, 8, 8, 8, 7, 6, 5, 4, 3, 2] } },
  volley: { title: 'Volley', rules: { size: 12, fleet: [3, 2], salvo: true } },
  timed: { title: 'Timed', rules: { size: 8, fleet: [3, 2], turnSeconds: 70, clock: { seconds: 100, increment: 0 } } },
};

const backend = useBackend({
  now: Date.now,
  testClock: true,
  config: { ...defaultConfig(), ruleSets, customRules: false },
});
const open = useBrowser();

const { signUp } = atRevision(backend);
const visit = visitsTo(backend, open, { device: PHONE });

const ready = async (player, game) => player.act(await player.act(game, 'fleet', { random: true }), 'start');
const choose = (page, label) => page.getByLabel('Rules').selectOption({ label });
const shotsOf = async (player, game) => (await player.get(game)).shots.map(({ row, col }) => ({ row, col }));

/** Runs a check at each of a phone's two orientations, and leaves the phone upright. */
async function expectFits(page, moment) {
  for (const { viewport } of [SIDEWAYS, PHONE]) {
    await page.setViewportSize(viewport);
    await layoutCheck(page)(moment);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `test-results/screens/${viewport.width}-${moment}.png` });
  }
}

describe('choosing rules', () => {
  it('a friend sees the title and the pace that the host chose, before accepting', async () => {
    const host = await open(PHONE);
    await host.addInitScript(() => (localStorage['battleship:rules'] ??= '"classic"'));
    await visitAs(host, backend.url, await signUp());
    await host.getByLabel('A friend').check();
    const titles = ['Salvo', 'Sea Battle', 'Quick', 'Grand', LONG_TITLE, 'Timed', 'Tiny', 'Volley'];
    expect(await host.getByRole('option').allTextContents()).toEqual(titles);
    expect(await host.getByLabel('Rules').inputValue()).toBe('salvo');
    expect(await link(host, 'Find an opponent').count()).toBe(0);
    await choose(host, 'Quick');
    await shows(host, 'Live: on the chess clock');
    expect(await host.getByRole('group', { name: 'Pace' }).count()).toBe(0);
    await choose(host, LONG_TITLE);
    await host.getByLabel('Live', { exact: true }).check();
    await inspect(host, 'own-sets');
    await button(host, 'Start a duel').tap();
    const code = await host.locator('.code').textContent();

    const player = await signUp();
    const guest = await visit(player);
    await guest.getByLabel('Have an invite code?').fill(code);
    await button(guest, 'Join').tap();
    await shows(guest, `${LONG_TITLE}: 15 by 15`);
    await shows(guest, 'Live: 1 minute a turn');
    await inspect(guest, 'own-invite');
    await button(guest, 'Accept').tap();
    await says(guest, 'Place your fleet');
    expect(await player.get(gameOf(guest))).toMatchObject({ ruleSet: 'armada', rules: { turnSeconds: 60 } });
  });

  it('a challenge and a search use a set, and a list that failed to load can be retried', async () => {
    const [ada, bob] = [await signUp(), await signUp('Bob')];
    const page = await open(PHONE);
    await page.route('**/rule-sets', (route) => route.fulfill({ status: 403 }));
    await visitAs(page, backend.url, ada, `player/${bob.id}`);
    await shows(page, 'The list of rules did not load');
    await page.unroute('**/rule-sets');
    await button(page, 'Retry').tap();
    await choose(page, 'Grand');
    await button(page, 'Challenge').tap();
    await says(page, /Duel offered.*Slow: 3 days a turn/);
    await page.goto(`${backend.url}/#/`);
    await shows(page, 'Grand · 7 days left');

    await page.goto(`${backend.url}/#/search/rated`);
    await shows(page, 'This server does not offer that duel');
    await bob.create({ mode: 'duel', opponent: 'anyone', ruleSet: 'salvo' });
    await page.goto(`${backend.url}/#/search/salvo`);
    await button(page, 'Find an opponent').tap();
    await says(page, 'Place your fleet');
  });
});

describe('board sizes, on a phone', () => {
  async function againstComputer(ruleSet) {
    const player = await signUp();
    const game = await player.create({ mode: 'duel', opponent: 'computer', level: 'easy', ruleSet });
    const page = await visit(player, `game/${game.id}`);
    await says(page, 'Place your fleet');
    return { player, game, page };
  }

  async function resignAndReplay({ player, game, page }, name) {
    await player.act(game, 'resign');
    await button(page, 'Analysis').press('Enter');
    await says(page, 'Chance:');
    await expectFits(page, `${name}-replay`);
  }

  it('at 6 by 6, one tap fires', async () => {
    const duel = await againstComputer('tiny');
    const { page } = duel;
    for (const row of [5, 0]) await square(page, 'Your fleet', { row, col: 5 }).tap();
    await says(page, 'Destroyer placed at A5');
    await expectFits(page, 'tiny-placing');
    await button(page, 'Ready').tap();
    await says(page, 'Your turn');
    await square(page, 'Enemy waters', { row: 5, col: 5 }).tap();
    await says(page, 'You: F6');
    await expectFits(page, 'tiny-battle');
    await resignAndReplay(duel, 'tiny');
  });

  it('at 15 by 15, a ship and an aim can be corrected, and only Fire or a second key press fires', async () => {
    const duel = await againstComputer('armada');
    const { player, game, page } = duel;
    await square(page, 'Your fleet', { row: 14, col: 14 }).tap();
    await button(page, 'Move the ship left').tap();
    await says(page, 'Leviathan placed at O7');
    await button(page, /^Supercarrier/).dragTo(square(page, 'Your fleet', { row: 11, col: 3 }), { steps: 2 });
    await says(page, 'Supercarrier placed at L4');
    await button(page, 'Clear').tap();
    await square(page, 'Your fleet', { row: 6, col: 3 }).tap();
    await expectFits(page, 'armada-placing');
    await inspect(page, 'armada-placing');
    await button(page, 'Randomise').tap();
    await button(page, 'Ready').tap();

    await says(page, /Your turn.*Tap a square to aim/);
    await expectFits(page, 'armada-first-turn');
    for (const col of [11, 12, 12]) await square(page, 'Enemy waters', { row: 12, col }).tap();
    await button(page, 'Move the aim down').tap();
    await says(page, 'Aimed at N13');
    expect(await squareUnder(page, '.crosshair.across', 15)).toEqual({ row: 13, col: 'all' });
    expect(await squareUnder(page, '.crosshair.down', 15)).toEqual({ row: 'all', col: 12 });
    expect(await page.locator('.board span.under-crosshair').allTextContents()).toEqual(['13', 'N']);
    await expectFits(page, 'armada-battle');
    await inspect(page, 'armada-battle');
    await button(page, 'Fire at N13').press('Enter');
    await says(page, /Your turn.*You: N13/);
    expect(await page.locator('.crosshair, .under-crosshair').count()).toBe(0);
    expect(await page.locator(':focus').textContent()).toBe('Fire');
    await square(page, 'Enemy waters', { row: 13, col: 0 }).focus();
    for (const key of ['End', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await says(page, 'Aimed at O15');
    await page.keyboard.press('Enter');
    await says(page, 'You: O15');
    expect(await shotsOf(player, game)).toEqual([
      { row: 13, col: 12 },
      { row: 14, col: 14 },
    ]);
    // The page ends the analysis's worker once it has answered.
    let hasWorkerEnded = false;
    page.on('worker', (worker) => worker.on('close', () => (hasWorkerEnded = true)));
    await resignAndReplay(duel, 'armada');
    await expect.poll(() => hasWorkerEnded).toBe(true);
    expect(await page.locator('.board [aria-label$="%"]').count()).toBeGreaterThan(200);
    const isHeatPainted = (canvas) => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[3] > 0;
    await expect.poll(() => page.locator('.heat-map').evaluate(isHeatPainted)).toBe(true);
  });

  it("at 12 by 12, the arrows correct a salvo's latest aim", async () => {
    const duel = await againstComputer('volley');
    const { player, game, page } = duel;
    await expectFits(page, 'volley-placing');
    await ready(player, game);
    await says(page, 'aim 2 more');
    for (const col of [0, 10]) await square(page, 'Enemy waters', { row: 11, col }).tap();
    await button(page, 'Move the aim right').tap();
    await says(page, 'Aimed at L12 and 1 more');
    await expectFits(page, 'volley-battle');
    await button(page, 'Fire').tap();
    await says(page, 'You:');
    expect(await shotsOf(player, game)).toEqual([132, 143].map(gridOf({ size: 12 }).toPoint));
    await resignAndReplay(duel, 'volley');
  });
});

it('a player and a spectator see both chess clocks, the limit of a turn, and whose clock ran out', async () => {
  const [ada, grace] = [await signUp('Ada'), await signUp('Grace')];
  const game = await ada.create({ mode: 'duel', opponent: 'friend', ruleSet: 'timed', playerId: grace.id });
  await grace.act(game, 'accept');
  for (const player of [ada, grace]) await ready(player, game);
  const [first, second] = game.first === 'you' ? [ada, grace] : [grace, ada];
  await backend.advance(60_000);
  await first.act(game, 'shots', { row: 0, col: 0 });

  const page = await visit(first, `game/${game.id}`);
  const timer = (viewer, text) => viewer.getByRole('timer').filter({ hasText: text }).waitFor();
  await timer(page, /^You 0:(40|3\d)$/);
  await timer(page, `${second.name} 1:`);
  await shows(page, /^Turn \d:\d\d$/);
  const running = page.locator('[role=timer][aria-current=true]');
  await running.filter({ hasNotText: await running.textContent() }).waitFor();
  await expectFits(page, 'timed-battle');
  await inspect(page, 'timed-battle');

  const spectator = await open(PHONE);
  await spectator.goto(`${backend.url}/#/watch/${(await first.act(game, 'share')).code}`);
  await timer(spectator, new RegExp(`^${first.name} 0:(40|3\\d)$`));
  await timer(spectator, `${second.name} 1:`);
  await shows(spectator, 'Timed');
  await expectFits(spectator, 'timed-watching');

  await second.act(game, 'shots', { row: 0, col: 0 });
  await running.filter({ hasText: 'You' }).waitFor();
  expect(await page.locator('.turn-limit').count()).toBe(0);
  await backend.advance(41_000);
  await says(page, /Defeat.*Your clock ran out/);
  await spectator.reload();
  await says(spectator, `${first.name}'s clock ran out`);
  await expectFits(page, 'timed-ending');
});
