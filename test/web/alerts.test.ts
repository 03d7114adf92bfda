import { expect, it, vi } from 'vitest';
import { withDefaults } from '../../functions/engine/index.ts';
import { openTab } from './support.ts';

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
