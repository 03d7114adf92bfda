// Each job in the staff console, for each role.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { times } from '../support/api.ts';
import { beatIn } from '../support/arenas.ts';
import { befriend } from '../support/friends.ts';
import { playOut, pointsOf, stacked, waterOf } from '../support/play.ts';
import { beat, ratedPlayer } from '../support/ratings.ts';
import { card, change, confirm, dialog, heading, useConsole } from './console-support.ts';
import { button, inspect, link, PHONE, says, shows } from './support.ts';

const scene = useConsole();
const perform = (...args) => scene.backend.staff.perform(...args);
const buttonsIn = (page) => page.locator('main button:not([data-row])').allTextContents();

async function reportedPlayer(name) {
  const [player, reporter] = [await scene.backend.signUp(name), await scene.backend.signUp('Reporter')];
  await playOut(player);
  const game = await beat(player, reporter);
  await reporter.ok('POST', '/v1/reports', {
    playerId: player.id,
    reason: 'cheating',
    gameId: game.id,
    note: 'Too good',
  });
  return { player, reporter, game };
}

const MODERATION = [
  'Suspend',
  'Ban from leaderboards',
  'Rename',
  'Remove a score',
  'Restore scores',
  'Sign out everywhere',
];
const CONTROLS = {
  viewer: { player: [], game: [], service: [] },
  moderator: { player: [...MODERATION, 'Close 1 report'], game: ['Void result'], service: [] },
  admin: {
    player: [...MODERATION, 'Make link code', 'Delete player', 'Close 1 report', 'Add data'],
    game: ['Void result'],
    service: ['Start maintenance', 'Set minimum version'],
  },
};

describe.each(Object.keys(CONTROLS))('a %s', (role) => {
  it('reads every page, and is offered only what the role may use', async () => {
    const name = `Rogue ${role}`;
    await reportedPlayer(name);
    await scene.backend.follow();
    // One role looks at each page with axe on a desktop, and one on a phone.
    const look = (title) => role !== 'moderator' && inspect(page, `console-${title}`);
    const page = await scene.signInAs(role, '/', role === 'viewer' ? PHONE : undefined);
    await shows(page, `support@example.com (${role})`);
    await page.locator('.plot canvas').nth(2).waitFor();
    await look('overview');

    await link(page, 'Reports').click();
    const group = page.getByRole('article').filter({ hasText: name });
    await group.waitFor();
    expect(await group.getByRole('checkbox').count()).toBe(role === 'viewer' ? 0 : 2);
    await look('reports');

    await group.getByRole('link', { name: 'Open game' }).click();
    await shows(page, /Accuracy \d+%/);
    expect(await buttonsIn(page)).toEqual([...CONTROLS[role].game, 'Start', 'Back', 'Next', 'End']);
    await button(page, 'Start').click();
    await shows(page, /Shot 1 of 1: .* fires at J10, miss\. Its chance was \d+%/);
    await look('game');

    await link(page, name).click();
    for (const text of ['Left out: 1 rated duel', 'Too good', 'Staff have changed nothing', '+162'])
      await shows(page, text);
    expect(await buttonsIn(page)).toEqual(CONTROLS[role].player);
    await look('player');

    await link(page, 'Players').click();
    await page.getByRole('searchbox').fill(name.toUpperCase());
    await button(page, 'Search').click();
    await link(page, name).waitFor();
    await look('search');

    await link(page, 'Ladders').click();
    await page.getByLabel('Season').waitFor();
    await look('ladders');
    await link(page, 'Arenas').click();
    await link(page, 'Hourly arena').first().waitFor();
    await expect.poll(() => buttonsIn(page)).toEqual(role === 'admin' ? ['Make arena'] : []);
    await look('arenas');
    await link(page, 'Hourly arena').first().click();
    await shows(page, 'No game has counted');
    expect(await buttonsIn(page)).toEqual(role === 'admin' ? ['Cancel arena'] : []);
    await look('arena');

    await link(page, 'Service').click();
    await shows(page, 'The game is open');
    expect(await buttonsIn(page)).toEqual(CONTROLS[role].service);
    await look('service');
    await link(page, 'Audit trail').click();
    await heading(page, 'Audit trail').waitFor();
    await shows(page, /Staff have changed nothing|Reason/);
    await look('audit');
  });
});

describe.each(['moderator', 'admin'])('a %s', (role) => {
  it('suspends a player for a week and undoes it, and can do every other kind of moderation', async () => {
    const { player, game } = await reportedPlayer(`Cheat ${role}`);
    const account = () => perform('getPlayer', { id: player.id });
    const page = await scene.signInAs(role, `/players/${player.id}`);

    await button(page, 'Suspend').click();
    expect(await dialog(page).getByRole('heading').textContent()).toContain(`Cheat ${role}`);
    await inspect(page, 'console-dialog');
    await confirm(page);
    await says(page, 'Suspended');
    expect(Math.round((Date.parse((await account()).suspendedUntil) - Date.now()) / DAY)).toBe(7);
    await inspect(page, 'console-confirmation');
    await change(page, 'Undo');
    expect(await account()).toMatchObject({ suspended: false, scores: [{}, {}, {}] });

    await perform('suspendPlayer', { id: player.id, until: '2040-01-01T00:00:00Z' });
    await page.reload();
    for (const name of ['Lift suspension', 'Undo']) await change(page, name);
    expect((await account()).suspendedUntil).toBe('2040-01-01T00:00:00.000Z');
    await change(page, 'Undo');

    await change(page, 'Ban from leaderboards');
    expect((await account()).bannedFromLeaderboards).toBe(true);
    await change(page, 'Lift leaderboard ban');
    await change(page, 'Rename', { 'New name': ' Sailor ' });
    await heading(page, 'Sailor').waitFor();
    await change(page, 'Undo');
    await change(page, 'Remove a score');
    await change(page, 'Sign out everywhere');
    await change(page, 'Close 1 report');
    expect(await account()).toMatchObject({
      name: `Cheat ${role}`,
      bannedFromLeaderboards: false,
      scores: [{}, {}],
      sessions: [],
    });
    await expect.poll(() => card(page, 'Audit trail').getByText('support@example.com').count()).toBe(10);

    await card(page, 'Games').getByRole('link', { name: 'Rated duel' }).click();
    await change(page, 'Void result');
    await shows(page, '(voided)');
    expect((await perform('getGame', { id: game.id })).voided).toBe(true);
  });

  it('closes many reports at once, across players', async () => {
    const reporters = await times(3, () => scene.backend.signUp());
    const [one, two, spared] = await times(3, (at) => scene.backend.signUp(`Loud ${role} ${at}`));
    for (const { id } of [one, two, spared])
      for (const reporter of reporters) await reporter.ok('POST', '/v1/reports', { playerId: id, reason: 'name' });
    const page = await scene.signInAs(role, '/reports');
    const group = ({ name }) => page.getByRole('article').filter({ hasText: name });
    await group(one).getByLabel('Select the reports about').check();
    await group(two).getByLabel('Select this report').first().check();
    await change(page, 'Close 4 reports');
    await group(one).waitFor({ state: 'detached' });
    const open = (await perform('listReports', { limit: 100 })).items;
    expect([one, two, spared].map(({ id }) => open.filter(({ playerId }) => playerId === id).length)).toEqual([
      0, 2, 3,
    ]);
  });
});

describe('an admin', () => {
  it('makes an arena in their own time zone, follows it to a game and a friend, and cancels it', async () => {
    const page = await scene.signInAs('admin', '/arenas', { timezoneId: 'Asia/Kolkata' });
    await change(page, 'Make arena', { Name: '<b>Cup</b>' });
    const arena = (await perform('listArenas')).items.find(({ name }) => name === '<b>Cup</b>');
    expect(arena.status).toBe('running');
    const [winner, loser] = [await scene.backend.signUp('Champion'), await scene.backend.signUp('Second')];
    await beatIn(arena, winner, loser);
    await befriend(winner, loser);
    await link(page, '<b>Cup</b>').click();
    await card(page, 'Standings').getByRole('link', { name: 'Champion' }).click();
    await card(page, 'Friends').getByRole('link', { name: 'Second' }).waitFor();
    await card(page, 'Games').getByRole('link', { name: 'Duel' }).click();
    await link(page, 'Open arena').click();
    await change(page, 'Cancel arena');
    await heading(page, 'No such arena').waitFor();
  });

  it("edits a player's data, makes a link code, and deletes the player", async () => {
    const player = await scene.backend.signUp('Leaver');
    const page = await scene.signInAs('admin', `/players/${player.id}`);
    const values = async () => (await perform('listData', { id: player.id })).items.map(({ value }) => value);
    await change(page, 'Add data', { Key: 'server.coins', Value: '5' });
    await change(page, 'Edit', { Value: '{"gold": 9}' });
    expect(await values()).toEqual([{ gold: 9 }]);
    await change(page, 'Undo');
    expect(await values()).toEqual([5]);
    await button(page, 'Edit').click();
    await perform('putData', { id: player.id, key: 'server.coins', value: 6 });
    await page.getByLabel('Reason').fill('Too late');
    await page.keyboard.press('Enter');
    await dialog(page).getByText('Read it again').waitFor();
    await button(page, 'Cancel').click();
    await card(page, 'Data').getByText('6', { exact: true }).waitFor();
    await change(page, 'Delete');
    expect(await values()).toEqual([]);

    await change(page, 'Make link code');
    const code = await page.getByRole('status').locator('code').textContent();
    expect((await scene.backend.anyone.ok('POST', '/v1/sessions', { code })).player.id).toBe(player.id);
    await change(page, 'Delete player');
    await heading(page, 'No such player').waitFor();
    await says(page, 'cannot be undone');
  });

  it('starts and ends maintenance, and sets minimum versions, each without touching the other', async () => {
    const page = await scene.signInAs('admin', '/service');
    await shows(page, 'Every version');
    await perform('putService', { minClient: { android: '2' } });
    await change(page, 'Start maintenance', { Message: 'Back soon' });
    await change(page, 'Set minimum version', { 'App,': ' iOS ', Oldest: '1.4' });
    expect(await perform('getService')).toMatchObject({
      maintenance: { message: 'Back soon' },
      minClient: { android: '2', ios: '1.4' },
    });
    await change(page, 'End maintenance');
    await page.getByRole('row', { name: 'android' }).getByRole('button', { name: 'Remove' }).click();
    await confirm(page);
    expect(await perform('getService')).toEqual({ minClient: { ios: '1.4' } });
    await perform('putService', {});
  });
});

describe('a viewer', () => {
  it("reads each rule set's ladder, and a season's", async () => {
    await beat(...(await times(2, () => ratedPlayer(scene.backend, 1800))));
    const page = await scene.signInAs('viewer', '/ladders');
    await page.getByRole('table', { name: 'Ladder' }).waitFor();
    await page.getByLabel('Season').selectOption({ index: 1 });
    await shows(page, 'Nobody is on this ladder');
    await page.getByLabel('Rules').selectOption('Quick');
    await expect.poll(() => page.url()).toMatch(/ruleSet=quick&season=\d{4}/);
  });

  it('downloads the figures of a chosen range', async () => {
    await scene.backend.signUp();
    await scene.backend.follow();
    const page = await scene.signInAs('viewer');
    await button(page, '7 days').click();
    await expect.poll(() => card(page, 'Day by day').getByRole('row').count()).toBe(8);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
    const [head, ...rows] = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    const { date, activePlayers, newPlayers } = (await perform('getStats')).items.at(-1);
    expect([head.split(',').length, rows.length]).toEqual([9, 7]);
    expect(rows.at(-1)).toMatch(new RegExp(`^${date},${activePlayers},${newPlayers}(,\\d+){4},,$`));
  });

  it('tells namesakes apart, and finds a player by id and by sign-in id', async () => {
    const [sam, other] = await times(2, () => scene.backend.signUp('Sam'));
    await sam.ok('POST', '/v1/players/me/identities', {
      provider: 'acme',
      idToken: await scene.issuer.tokenFor('acme|42'),
    });
    await beat(sam, other);
    const page = await scene.signInAs('viewer', '/players?q=sam');
    expect(await page.getByRole('row', { name: sam.id }).textContent()).toMatch(/16621acme$/);
    expect(await page.getByRole('row', { name: other.id }).textContent()).toMatch(/13381Guest$/);
    for (const [text, { id }] of [
      ['acme|42', sam],
      [` ${other.id.toUpperCase()} `, other],
    ]) {
      await page.getByRole('searchbox').fill(text);
      await button(page, 'Search').click();
      await card(page, 'With this id').getByText(id).waitFor();
    }
  });

  describe('of a player who never misses', () => {
    let seer;
    beforeAll(async () => {
      seer = await scene.backend.signUp('Seer');
      for (let duels = 0; duels < 8; duels++) {
        const victim = await scene.backend.signUp();
        const { id } = await perform('createMatch', { playerIds: [seer.id, victim.id], rated: true });
        for (const player of [seer, victim])
          await player.act(await player.act({ id }, 'fleet', { ships: stacked() }), 'start');
        const [hits, misses] = [pointsOf(stacked()), waterOf(stacked())];
        for (
          let game = await seer.get({ id }), isOurs = game.turn === 'you';
          game.status === 'playing';
          isOurs = !isOurs
        )
          ({ game } = await (isOurs ? seer : victim).act({ id }, 'shots', (isOurs ? hits : misses).shift()));
      }
    });

    it('is told what that suggests, and what it cannot prove', async () => {
      // Quick wins must not push the real duels out of sight.
      for (let duels = 0; duels < 20; duels++) await beat(seer, await scene.backend.signUp());
      const page = await scene.signInAs('viewer', `/players/${seer.id}`);
      for (const text of [
        'as if they knew where the ships were',
        'From 136 shots in 8 rated duels, against 8 opponents',
        'Computer, hard',
        'Neither is proof',
      ])
        await shows(page, text);
    });
  });
});
