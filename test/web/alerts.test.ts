import { expect, it, vi } from 'vitest';
import { shownName } from '../../clients/web/shown-name.ts';
import { withDefaults } from '../../functions/engine/index.ts';
import { ADA, openTab } from './support.ts';

const item = (id, more) => ({
  id,
  status: 'playing',
  needsYou: true,
  deadline: '1',
  opponent: { name: id },
  rules: withDefaults({}, 'friend'),
  ...more,
});
const LIVE = { rules: withDefaults({}, 'anyone') };

async function openWith(...items) {
  const tab = await openTab();
  tab.go('#/ladder');
  tab.inbox.value = items;
  return { tab, shown: () => tab.alerts().map(({ id }) => id) };
}

it('only a person who waits in another duel makes an alert', async () => {
  const computer = item('computer', { opponent: { name: 'Computer', level: 'easy' } });
  const { tab, shown } = await openWith(item('open'), item('other'), item('theirs', { needsYou: false }), computer);
  tab.go('#/game/open');
  expect(shown()).toEqual(['other']);
});

it('the newest alert comes first, but never before a running live clock', async () => {
  const before = [item('live', LIVE), item('slow')];
  const { tab, shown } = await openWith(...before);
  tab.inbox.value = [...before, item('challenge', { ...LIVE, status: 'waiting' })];
  expect(shown()).toEqual(['live', 'challenge', 'slow']);
});

it('a dismissed alert returns with the next turn, and not with a mere change of version', async () => {
  const { tab, shown } = await openWith(item('a'));
  tab.dismissAlerts();
  tab.inbox.value = [item('a', { version: 9 })];
  expect(shown()).toEqual([]);
  tab.inbox.value = [item('a', { deadline: '2' })];
  expect(shown()).toEqual(['a']);
});

it('a flood of challenges rings once in ten seconds', async () => {
  const { tab } = await openWith();
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: true } });
  for (let second = 0; second < 15; second++) {
    tab.inbox.value = [item(`challenge ${second}`, { status: 'waiting' })];
    await vi.advanceTimersByTimeAsync(1_000);
  }
  expect(vibrate).toHaveBeenCalledTimes(2);
});

it('dismissing an offer keeps the alert of a running live clock, and no offer rings during one', async () => {
  const { tab, shown } = await openWith(item('live', LIVE));
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: true } });
  tab.go('#/game/live');
  await vi.advanceTimersByTimeAsync(20_000);
  tab.inbox.value = [item('live', LIVE), item('offer', { status: 'waiting' })];
  tab.dismissAlerts();
  tab.go('#/ladder');
  expect([shown(), vibrate.mock.calls]).toEqual([['live'], []]);
});

it("an hour's flood of friend requests loads the list about once a minute", async () => {
  let loads = 0;
  const answer = ({ url }) => Response.json(url.includes('friends') && ++loads ? { items: [] } : ADA.player);
  const tab = await openTab({ stored: { 'battleship:credentials': ADA }, answer, alsoAnswers: 'friends' });
  for (let second = 0; second < 3_600; second += 2) {
    tab.loadAfterPush();
    await vi.advanceTimersByTimeAsync(2_000);
  }
  expect(loads).toBeGreaterThan(55);
  expect(loads).toBeLessThan(70);
});

it.each([
  [{ name: 'Computer', level: 'easy' }, 'Computer'],
  [{ name: 'computer\u2800' }, 'computer (player)'],
  [{ name: 'Y\u200bou \u200d' }, 'Y\u200bou \u200d (player)'],
  [{ name: `Your turn${'\u3164'.repeat(20)}` }, 'Your turn'],
  [{ name: 'Ｙｏｕ' }, 'Ｙｏｕ (player)'],
  [{ name: `Your turn${'\u2800'.repeat(20)}` }, 'Your turn'],
])('%j is shown as %s', (player, shown) => {
  expect(shownName(player)).toBe(shown);
});
