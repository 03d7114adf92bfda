// An installed app can stay open for weeks. So it looks for a newer version of itself, and takes it at the next change of screen.
import { assetPathsIn } from './asset-paths.ts';
import { currentSearch } from './current-search.ts';
import { onEachReturn } from './returns.ts';
import { isOutdated } from './server.ts';
import { isStorageRefused } from './storage.ts';

const CHECK_MS = 15 * 60_000;

/** Whether `served` loads one of the game's files that `running` does not. A Wi-Fi network's sign-in page loads none of them. */
export const isNewerPage = (served: string, running: string): boolean =>
  assetPathsIn(served).some((path) => !assetPathsIn(running).includes(path));

async function check(): Promise<void> {
  const served = await fetch('/', { cache: 'no-cache' })
    .then((page) => page.text())
    .catch(() => '');
  if (isNewerPage(served, document.head.innerHTML)) isOutdated.value = true;
}

/** The token, and any fleet or shot that has not been sent, outlast a reload if the browser stores them. A search never does. */
const isReloadHarmless = (): boolean => !isStorageRefused.peek() && !currentSearch.peek();

export function startUpdates(): void {
  // A browser has no service workers on plain HTTP, or in some private windows. The game then needs a connection to open.
  navigator.serviceWorker?.register('/assets/service-worker.js', { scope: '/' }).catch(() => {});
  onEachReturn(check);
  setInterval(check, CHECK_MS);
  addEventListener('hashchange', () => isOutdated.peek() && isReloadHarmless() && location.reload());
}
