// Every screen, at three sizes, with axe in both themes.
import { describe, expect, it } from 'vitest';
import { times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { finish, pointsOf, stacked, waterOf } from '../support/play.ts';
import { beat, RATED, ratedPlayer } from '../support/ratings.ts';
import { button, DEVICES, gameOf, inspect, link, says, shows, square, useBrowser, visitAs } from './support.ts';

const backend = useBackend({ now: Date.now });
const open = useBrowser();
const ACCENTED = `Z${'\u0301'.repeat(100)}oe <img src=x onerror=alert(1)>`;

const named = (player, name) => player.ok('PATCH', '/v1/players/me', { name }).then(() => ({ ...player, name }));

describe.each(DEVICES)('on %s', (_title, device) => {
  it('the pages around the games', async () => {
    const page = await open(device);
    const rivals = await times(4, () => ratedPlayer(backend, 1700));
    const [ada, rival] = [await named(await ratedPlayer(backend, 1720), 'Ada'), await named(rivals[0], ACCENTED)];
    for (const [at, other] of rivals.entries()) await (at === 1 ? beat(other, ada) : beat(ada, other));
    for (const player of [ada, rival]) await finish(backend, player, [1, 3]);
    async function look(route, text, name = route.split('/')[0]) {
      await page.goto(`${backend.url}/#/${route}`);
      await shows(page, text);
      await inspect(page, name);
    }
    await look('', 'Your name', 'welcome');
    await look(`join/${(await rival.create({ mode: 'duel', opponent: 'friend' })).invite}`, 'challenges you');
    await rival.create({ mode: 'duel', opponent: 'friend', playerId: ada.id });
    await visitAs(page, backend.url, ada);
    await look('', 'Duel offered', 'home');
    await look('ladder', 'You are ranked');
    await look('scores', 'You are ranked');
    await look(`player/${rival.id}`, 'Challenge');
    await look(`player/${ada.id}`, '4 rated games', 'own-profile');
    await look('game/', 'nothing at this address', 'nowhere');
    await look('game/0', 'no longer there', 'no-game');
    await look('search/salvo', 'Find an opponent', 'search-link');
    await button(page, 'Find an opponent').click();
    await look('search/salvo', 'Looking for an opponent');
    await page.goto(`${backend.url}/#/me`);
    await button(page, 'Make a recovery key').press('Enter');
    await shows(page, 'Write this key down');
    await button(page, 'Add another device').press('Enter');
    await look('me', 'On the other device');
    expect(await page.locator('main img').count()).toBe(0);
  });

  it('a rated duel, from the search to the analysis, and a spectator', async () => {
    const [page, spectator] = [await open(device), await open(device)];
    const [ada, grace] = [
      await named(await ratedPlayer(backend, 1720), 'Ada'),
      await named(await ratedPlayer(backend, 1685), 'Grace'),
    ];
    await visitAs(page, backend.url, ada);
    const game = await grace.create(RATED);
    await link(page, 'Find an opponent').click();
    for (const row of [1, 3]) await square(page, 'Your fleet', { row, col: row }).click();
    await inspect(page, 'placing');
    for (const player of [ada, grace]) await player.act(await player.act(game, 'fleet', { ships: stacked() }), 'start');

    const misses = waterOf(stacked()).filter((_, at) => at % 6 === 2);
    const hits = pointsOf(stacked());
    const plans = new Map([
      [
        ada,
        [...misses.slice(0, 6), ...hits.slice(5, 11), ...misses.slice(6, 9), ...hits.slice(0, 5), ...hits.slice(11)],
      ],
      [grace, [...misses.slice(3), ...hits.slice(0, 7), ...waterOf(stacked()).filter((_, at) => at % 6 === 5)]],
    ]);
    async function playUntil(left) {
      while (plans.get(ada).length > left || (await ada.get(game)).turn === 'opponent') {
        const player = (await ada.get(game)).turn === 'you' ? ada : grace;
        await player.act(game, 'shots', plans.get(player).shift());
      }
    }
    await playUntil(9);
    await says(page, /Your turn.*You: A2 hit/);
    await inspect(page, 'duel');
    await page.context().setOffline(true);
    await shows(page, 'No connection');
    await inspect(page, 'offline');
    await page.context().setOffline(false);
    await page.locator('.notice').waitFor({ state: 'detached' });
    await button(page, 'More').click();
    await button(page, 'Share').click();
    await spectator.goto(await page.getByLabel('Anyone with this link').inputValue());
    await inspect(page, 'menu');
    await button(page, 'Close').click();
    await says(spectator, 'Ada to fire');
    await inspect(spectator, 'watching');

    await playUntil(0);
    await says(page, /Victory! Rating \+\d+/);
    await says(spectator, /Ada won.*Grace lost every ship/);
    await grace.act(game, 'rematch');
    await button(page, 'Accept rematch').waitFor();
    await inspect(page, 'ending');
    await button(page, 'Analysis').click();
    await button(page, 'Shot 8: C2 hit').click();
    await says(page, /You: C2 hit.*Chance: \d+%/);
    await inspect(page, 'analysis');
    await button(page, 'Result').click();
    await button(page, 'Decline').click();
    await button(page, 'Rematch').click();
    await says(page, 'Rematch offered');
    await grace.ok('DELETE', `/v1/games/${gameOf(page).id}`);
    await says(page, /Declined.*Grace turned it down/);
    await button(page, 'Offer again').waitFor();
    await inspect(page, 'declined');
  });

  it('an invite, and ten-shot', async () => {
    const page = await open(device);
    const player = await backend.signUp();
    await visitAs(page, backend.url, player, `game/${(await player.create({ mode: 'duel', opponent: 'friend' })).id}`);
    await says(page, 'Send your friend');
    await inspect(page, 'waiting');
    await page.goto(`${backend.url}/#/game/${(await player.create()).id}`);
    await says(page, 'Pick a square');
    await inspect(page, 'ten-shot');
    await page.goto(`${backend.url}/#/game/${(await finish(backend, player, [2, 4])).id}`);
    await says(page, 'Your best game is ranked');
    await inspect(page, 'ten-shot-over');
  });
});
