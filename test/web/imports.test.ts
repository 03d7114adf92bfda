import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';

const BROWSER_GLOBALS = [
  ...['window', 'document', 'location', 'history', 'navigator', 'localStorage', 'sessionStorage', 'matchMedia'],
  ...['addEventListener', 'BroadcastChannel', 'MutationObserver', 'WebSocket', 'fetch', 'requestAnimationFrame'],
];

/** Test files share a worker, so a timer that another file left running could read a global at the same time. */
const importing = new AsyncLocalStorage();

/** Notes each read of these globals by an import. A module could catch the error from a missing one, so a failed import is not enough. */
function recordReads(names) {
  const reads = [];
  for (const name of names) {
    const [original, value] = [Object.getOwnPropertyDescriptor(globalThis, name), globalThis[name]];
    function get() {
      if (importing.getStore()) reads.push(name);
      return value;
    }
    Object.defineProperty(globalThis, name, { configurable: true, get });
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

  vi.resetModules();
  const reads = recordReads(BROWSER_GLOBALS);
  onTestFinished(() => void vi.unstubAllGlobals());
  for (const [name, start] of Object.entries({ setTimeout, setInterval }))
    vi.stubGlobal(name, (...timer) => (importing.getStore() ? reads.push(name) : start(...timer)));
  for (const name of modules) await importing.run(true, () => import(resolve('clients/web', name)));
  expect(reads).toEqual([]);
});
