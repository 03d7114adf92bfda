import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';

const BROWSER_GLOBALS = [
  ...['window', 'document', 'location', 'history', 'navigator', 'localStorage', 'sessionStorage', 'matchMedia'],
  ...['addEventListener', 'BroadcastChannel', 'MutationObserver', 'WebSocket', 'fetch', 'requestAnimationFrame'],
];

/** Notes each read of these globals. A module could catch the error from a missing one, so a failed import is not enough. */
function recordReads(names) {
  const reads = [];
  for (const name of names) {
    const original = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { configurable: true, get: () => void reads.push(name) });
    onTestFinished(() => void (original ? Object.defineProperty(globalThis, name, original) : delete globalThis[name]));
  }
  return reads;
}

it('no module but the entry points touches the browser, or starts a timer or a request, when it is imported', async () => {
  const modules = readdirSync('clients/web', { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !['main.tsx', 'service-worker.ts'].includes(name),
  );
  expect(modules).toEqual(expect.arrayContaining(['app.tsx', 'game/use-game.ts']));
  // The libraries look for a browser as they load, and that is not the game's doing.
  await Promise.all([import('preact'), import('preact/hooks'), import('@preact/signals'), import('oauth4webapi')]);

  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const reads = recordReads(BROWSER_GLOBALS);
  for (const name of modules) await import(resolve('clients/web', name));
  expect({ reads, timers: vi.getTimerCount() }).toEqual({ reads: [], timers: 0 });
});
