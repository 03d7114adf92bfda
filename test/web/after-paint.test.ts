import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { afterPaint } from '../../clients/web/after-paint.ts';

let beginFrame;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (call) => (beginFrame = call));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('work waits for a late frame, is not done within it, and is done once', async () => {
  const work = vi.fn();
  afterPaint(work);
  await vi.advanceTimersByTimeAsync(200);
  beginFrame();
  await new Promise(process.nextTick);
  expect(work).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(work).toHaveBeenCalledOnce();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledOnce();
});

it('work is still done in a hidden tab, and not again when the tab comes back', async () => {
  const work = vi.fn();
  afterPaint(work);
  await vi.advanceTimersByTimeAsync(300);
  expect(work).toHaveBeenCalledOnce();
  beginFrame();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledOnce();
});
