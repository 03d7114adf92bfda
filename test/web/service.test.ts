import { expect, it, vi } from 'vitest';
import { isNewerPage } from '../../clients/web/updates.ts';
import { openTab, problem } from './support.ts';

it('a refusal brings the notice of maintenance at once, and its end is noticed within 5 s', async () => {
  let maintenance;
  const answer = ({ url }) => (url.endsWith('/service') ? Response.json({ maintenance }) : problem(503, 'maintenance'));
  const tab = await openTab({ answer, alsoAnswers: 'service' });
  await vi.advanceTimersByTimeAsync(10);
  maintenance = { message: 'Back soon.' };
  tab.client.createGame({ mode: 'ten-shot' }).catch(() => {});
  await vi.advanceTimersByTimeAsync(10);
  expect([tab.isPaused.value, tab.notice.value]).toEqual([true, expect.stringContaining('Back soon.')]);
  maintenance = undefined;
  await vi.advanceTimersByTimeAsync(5_000);
  expect([tab.isPaused.value, tab.notice.value]).toEqual([false, 'Play has resumed.']);
});

it('a page that the server refuses as too old knows that it is outdated', async () => {
  const tab = await openTab({ answer: () => problem(426, 'upgrade-required') });
  await tab.client.createGame({ mode: 'ten-shot' }).catch(() => {});
  expect(tab.isOutdated.value).toBe(true);
});

it.each([
  ['<script src="/assets/main-BBBBBBBB.js">', true],
  ['<script src="/assets/main-AAAAAAAA.js">', false],
  ['<h1>Sign in to the Wi-Fi</h1>', false],
])('%s is a newer page: %s', (served, isNewer) => {
  expect(isNewerPage(served, '<script src="/assets/main-AAAAAAAA.js"></script>')).toBe(isNewer);
});
