import { describe, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { pointsOf, waterOf } from '../support/play.ts';
import { button, gameOf, layoutCheck, PHONE, SIDEWAYS, says, square, useBrowser, visitAs } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();

describe.each([
  ['360×640', PHONE],
  ['640×360', SIDEWAYS],
])('at %s, with touch', (_size, device) => {
  const tap = (page, name) => button(page, name).tap();

  it.each(['Classic', 'Sea Battle', 'Salvo'])('a %s duel fits, and its board never moves', async (rules) => {
    const page = await open(device);
    const player = await backend.signUp();
    await visitAs(page, backend.url, player);
    await page.getByLabel('Rules').selectOption({ label: rules });
    await page.getByLabel('Easy').check();
    await tap(page, 'Start a duel');
    await says(page, 'Place your fleet');
    const check = layoutCheck(page);
    await check('placing');
    for (const col of [0, 9]) await square(page, 'Your fleet', { row: 0, col }).tap();
    await square(page, 'Your fleet', { row: 1, col: 5 }).tap();
    await check('placing a ship');
    await tap(page, 'Randomise');
    await tap(page, 'Ready');

    const { ships } = (await backend.peek(gameOf(page))).game.sides[1];
    const targets = [...waterOf(ships).slice(0, 2), ...pointsOf(ships), ...waterOf(ships).slice(2)];
    for (;;) {
      await page.locator('.board .active').or(button(page, 'Analysis')).waitFor();
      const game = await player.get(gameOf(page));
      await check(`after ${game.shots.length} shots`);
      if (game.status === 'finished') break;
      if (rules === 'Sea Battle' && game.shots.length === 3) await says(page, 'fire again');
      const shots = targets.splice(0, game.salvoSize ?? 1);
      for (const shot of shots) await square(page, 'Enemy waters', shot).tap();
      if (game.salvoSize) await tap(page, 'Fire');
      await square(page, 'Enemy waters', shots[0])
        .and(page.getByLabel(/miss|hit|sunk/))
        .waitFor();
    }
    await says(page, /Victory.*You: .*sank/);
    await button(page, 'Analysis').press('Enter');
    await says(page, 'Chance:');
    await check('in the analysis');
  });

  it('ten-shot fits', async () => {
    const page = await open(device);
    await visitAs(page, backend.url, await backend.signUp());
    // A ship may lie where the button stood, and the game would take so quick a tap there for half of a double tap.
    await button(page, 'Debug (unranked)').press('Enter');
    await says(page, 'Pick a square');
    const check = layoutCheck(page);
    for (const ship of (await backend.peek(gameOf(page))).game.ships) {
      await check('playing');
      await square(page, 'Enemy waters', ship).tap();
      await says(page, /sank the/);
      await square(page, 'Enemy waters', ship).and(page.getByLabel('sunk')).waitFor();
    }
    await says(page, /You scored 30 points.*unranked.*Patrol boat/);
    await check('at the end');
  });
});
