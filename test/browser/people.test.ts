// The other people in the game: the opponent, those who wait in other duels, and friends.
import { describe, expect, it } from 'vitest';
import { beatIn, openArena } from '../support/arenas.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, stacked, startedDuel } from '../support/play.ts';
import { beat, RATED, ratedPlayer } from '../support/ratings.ts';
import {
  button,
  DESKTOP,
  DEVICES,
  gameOf,
  inspect,
  layoutCheck,
  link,
  PHONE,
  passTime,
  says,
  shows,
  useBrowser,
  visitsTo,
} from './support.ts';

const backend = useBackend({ now: Date.now, testClock: true });
const open = useBrowser();

const visit = visitsTo(backend, open, { device: PHONE, fakeClock: true });

const ready = async (player, game) => player.act(await player.act(game, 'fleet', { ships: stacked() }), 'start');

it('the opponent shows as away, online and ready, and their emotes show unless switched off', async () => {
  const { host, guest, game } = await joinedDuel(backend);
  const page = await visit(host, `game/${game.id}`);
  await shows(page, /Away Placing/);
  const other = await visit(guest, `game/${game.id}`);
  await shows(other, 'Online');
  await ready(guest, game);
  await shows(page, /Online Ready/);

  async function say(phrase) {
    await button(other, 'Say something').press('Enter');
    await button(other, phrase).press('Enter');
    await shows(other, `You ${phrase}`);
  }
  await say('Good luck');
  await shows(page, 'Guest Good luck');
  await guest.ok('PATCH', '/v1/players/me', { name: 'Grace' });
  await ready(host, game);
  await page.getByRole('heading', { name: /Grace/ }).waitFor();
  await say('Thanks');
  await shows(page, 'Grace Thanks');
  await button(page, 'More').tap();
  await page.getByLabel('Emotes').uncheck();
  await say('Oops');
  expect(await page.getByText('Oops').count()).toBe(0);

  await other.close();
  await passTime(page, 61_000);
  await shows(page, 'Away');
});

it('a rematch shows the score so far', async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.act(game, 'shots', { row: 0, col: 0 });
  await second.act(game, 'resign');
  const rematch = await second.act(game, 'rematch');
  const page = await visit(first, `game/${rematch.id}`);
  await says(page, `${second.name} offers a rematch`);
  await says(page, 'A rematch is unrated');
  await page.getByRole('img', { name: 'you have won 1 and lost 0' }).waitFor();
});

describe.each(DEVICES)('on %s', (_title, device) => {
  it('a challenge shows in a duel and on a page, and hides neither clock nor board', async () => {
    const { first, second, game } = await startedDuel(backend);
    const page = await visit(first, `game/${game.id}`, { device });
    await shows(page, 'Away');
    const check = layoutCheck(page);
    await check('before');
    await (await backend.signUp('W'.repeat(32))).create({ mode: 'duel', opponent: 'friend', playerId: first.id });
    await link(page, /W+ Duel offered/).waitFor();
    await second.ok('POST', `/v1/games/${game.id}/emotes`, { emote: 'well-played' });
    await shows(page, 'Well played');
    await check('an alert and an emote');
    await page.getByRole('timer').click({ trial: true });
    await inspect(page, 'alert');
    await button(page, 'Say something').click();
    await check('choosing an emote');
    await inspect(page, 'emotes');

    await page.goto(`${backend.url}/#/scores`);
    await link(page, 'Duel offered +1').click();
    await says(page, 'offers a duel');
  });

  it('friends ask, accept, and compare scores', async () => {
    const [ada, bob, cy] = [
      await backend.signUp('Ada'),
      await backend.signUp('Bob'),
      await backend.signUp('W'.repeat(32)),
    ];
    const page = await visit(ada, `player/${bob.id}`, { device });
    await button(page, 'Add friend').click();
    await button(page, 'Withdraw request').waitFor();
    for (const player of [bob, cy]) await player.ok('PUT', `/v1/players/me/friends/${ada.id}`);
    await link(page, 'Friends 1').click();
    await page
      .getByRole('listitem')
      .filter({ hasText: /Bob.*Away/ })
      .waitFor();
    await inspect(page, 'friends');
    await button(page, 'Accept friend').click();
    await link(page, /^Friends$/).waitFor();
    await link(page, 'Scores').click();
    await Promise.all([
      page.waitForResponse((answer) => answer.url().includes('friends=true') && answer.ok()),
      page.getByLabel('Friends').check(),
    ]);
  });

  it("an arena's standings are live, and its duel leads back to it", async () => {
    const [ada, bob] = [await backend.signUp('Ada'), await backend.signUp('Bob')];
    const name = `Cup ${device.viewport.width}`;
    const arena = await openArena(backend.staff.perform, Date.now(), { name });
    const page = await visit(ada, 'arenas', { device });
    await link(page, name).waitFor();
    await inspect(page, 'arenas');
    await link(page, name).click();
    await shows(page, 'No duel has ended here');
    await beatIn(arena, ada, bob);
    await passTime(page, 6_000);
    await says(page, 'You are ranked 1 of 2, with 1 point.');
    await page.getByRole('row', { name: /Bob 0 1/ }).waitFor();
    await inspect(page, 'arena');

    const game = await bob.create({ mode: 'duel', opponent: 'anyone', arenaId: arena.id });
    await link(page, 'Find an opponent').click();
    await says(page, 'Place your fleet');
    await bob.act(game, 'resign');
    await shows(page, 'gives no point');
    expect(await link(page, 'New opponent').getAttribute('href')).toBe(`#/arena-search/${arena.id}`);
  });
});

it('the computer is offered during a search, and the duel opens when someone comes', async () => {
  const [ada, bob] = [await backend.signUp('Ada'), await backend.signUp('Bob')];
  const page = await visit(ada, 'rated/classic');
  await button(page, 'Find an opponent').tap();
  await says(page, 'Looking for an opponent');
  await passTime(page, 10_500);
  await inspect(page, 'slow-search');
  await button(page, 'Play the computer meanwhile').press('Enter');
  await page.getByRole('heading', { name: 'Computer' }).waitFor();
  await shows(page, 'Still searching');
  const game = await bob.create(RATED);
  await page.getByRole('heading', { name: 'Bob' }).waitFor();
  expect(gameOf(page).id).toBe(game.id);
  await shows(page, 'An opponent has come');
});

it('each rated set has its ladder, a season has its own, and a newcomer sees how far it is', async () => {
  const [ada, bob] = [await ratedPlayer(backend, 1700), await ratedPlayer(backend, 1700)];
  await beat(ada, bob);
  const page = await visit(ada, 'ladder');
  await shows(page, 'You are ranked 1');
  await page.getByLabel('Season').selectOption({ index: 1 });
  await shows(page, 'It ends in');
  await shows(page, 'Nobody is on it yet');
  await page.getByLabel('Season').selectOption('Overall');
  await page.getByLabel('Rated game').selectOption('Quick');
  await shows(page, 'About 12 rated duels to the ladder');
  await shows(page, 'Nobody is on it yet');
  await inspect(page, 'new-ladder');
  expect(await link(page, 'Play a rated duel').getAttribute('href')).toBe('#/rated/quick');
});

it("the menu stays still under an opponent's shot, and leaves the clock and Close in view", async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.act(game, 'shots', { row: 9, col: 9 });
  const page = await visit(first, `game/${game.id}`, { device: DESKTOP });
  await button(page, 'More').click();
  const story = page.getByRole('dialog').getByRole('listitem');
  await story.waitFor();
  const before = await button(page, 'Resign').boundingBox();
  await second.act(game, 'shots', { row: 9, col: 9 });
  await story.nth(1).waitFor();
  expect(await button(page, 'Resign').boundingBox()).toEqual(before);

  await page.setViewportSize({ width: 360, height: 400 });
  await story.last().scrollIntoViewIfNeeded();
  const [clock, menu, close] = await Promise.all(
    [page.locator('.clock'), page.getByRole('dialog'), button(page, 'Close')].map((part) => part.boundingBox()),
  );
  expect(menu.y).toBeGreaterThan(clock.y + clock.height);
  expect(close.y).toBeGreaterThan(menu.y);
});

it('a button that an opponent has just brought up takes no tap', async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.act(game, 'shots', { row: 9, col: 9 });
  const page = await visit(first, `game/${game.id}`);
  await says(page, 'J10 miss');
  // The page notes whether a tap would reach each control at the moment when its words first show.
  await page.evaluate(() => {
    globalThis.reached = {};
    new MutationObserver(() => {
      for (const control of document.querySelectorAll('.actions :is(a, button)')) {
        const { x, y, width, height } = control.getBoundingClientRect();
        globalThis.reached[control.textContent] ??=
          document.elementFromPoint(x + width / 2, y + height / 2) === control;
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await second.act(game, 'resign');
  await button(page, 'Rematch').click({ trial: true });
  await second.act(game, 'rematch');
  await button(page, 'Accept rematch').click({ trial: true });
  expect(await page.evaluate(() => globalThis.reached)).toMatchObject({
    Rematch: false,
    'New game': false,
    'Accept rematch': false,
    Analysis: true,
  });

  await button(page, 'Analysis').click();
  await button(page, 'Result').waitFor();
  await page.evaluate(() => (globalThis.reached = {}));
  await button(page, 'Result').press('Enter');
  await link(page, 'New game').waitFor();
  expect(await page.evaluate(() => globalThis.reached)).toMatchObject({ 'New game': true, 'Accept rematch': true });
});

it("another player's offers move no button", async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.act(game, 'shots', { row: 0, col: 0 });
  await second.act(game, 'resign');
  await second.ok('PATCH', '/v1/players/me', { name: 'W'.repeat(32) });
  const page = await visit(first, `game/${game.id}`);
  const before = await link(page, 'New game').boundingBox();
  const offer = await second.act(game, 'rematch');
  await button(page, 'Accept rematch').waitFor();
  expect(await link(page, 'New game').boundingBox()).toEqual(before);
  await shows(page, 'offers a rematch');
  await layoutCheck(page)('a rematch offered');
  const [name, offerLine] = [page.locator('.summary .name-tag'), page.locator('.summary p')];
  expect((await name.boundingBox()).width).toBeLessThan((await offerLine.boundingBox()).width);

  await second.ok('DELETE', `/v1/games/${offer.id}`);
  await page.goto(`${backend.url}/#/`);
  const place = await link(page, 'Find an opponent').boundingBox();
  await second.create({ mode: 'duel', opponent: 'friend', playerId: first.id });
  await shows(page, 'Offered to you');
  expect(await link(page, 'Find an opponent').boundingBox()).toEqual(place);
});

// This test moves the server's clock on, so it comes last.
it('a link starts no search, and a player who is kept waiting is told when they can leave without blame', async () => {
  const [ada, bob] = [await backend.signUp('Ada'), await backend.signUp('Bob')];
  const game = await bob.create({ mode: 'duel', opponent: 'anyone', ruleSet: 'classic' });
  const page = await visit(ada, 'search/classic');
  await button(page, 'Find an opponent').waitFor();
  expect((await bob.get(game)).status).toBe('waiting');
  await button(page, 'Find an opponent').tap();
  await says(page, 'Place your fleet');
  await ready(ada, game);
  await shows(page, /you can leave freely in \d\d s/);
  await backend.advance(93_000);
  await bob.get(game);
  await page.clock.fastForward(93_000);
  await button(page, 'Leave without penalty').tap();
  await link(page, 'New opponent').waitFor();
  expect((await ada.get(game)).abortedBy).toBeUndefined();
});

it('a spectator is not told "You won" of a player who is called You', async () => {
  const { first, second, game } = await startedDuel(backend);
  await first.ok('PATCH', '/v1/players/me', { name: 'You' });
  await first.act(game, 'shots', { row: 9, col: 9 });
  await second.act(game, 'resign');
  const page = await visit(second, `watch/${(await first.act(game, 'share')).code}`);
  await says(page, 'You (player) won');
  await link(page, 'You (player)').waitFor();
});

it('a shot that arrives while the player is leaving before the first shot does not cost them the duel', async () => {
  const { first, second, game } = await startedDuel(backend);
  const page = await visit(second, `game/${game.id}`);
  await page.route('**/resign', (route) => first.act(game, 'shots', { row: 9, col: 9 }).then(() => route.continue()));
  await button(page, 'More').tap();
  await button(page, 'Resign').tap();
  await shows(page, 'The game has moved on');
  expect((await second.get(game)).status).toBe('playing');
});
