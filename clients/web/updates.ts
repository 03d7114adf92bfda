// An installed app can stay open for weeks. So it looks for a newer version of itself, and takes it at the next change of screen.
import { assetPathsIn } from './asset-paths.ts';
import { currentSearch } from './current-search.ts';
import { onEachReturn } from './returns.ts';
import { isOutdated } from './server.ts';

const CHECK_MS = 15 * 60_000;

/** Whether `served` is a page of the game that loads a file which `running` does not. A network's sign-in page is none. */
export const isNewerPage = (served: string, running: string): boolean =>
  assetPathsIn(served).some((path) => !assetPathsIn(running).includes(path));

async function check(): Promise<void> {
  const served = await fetch('/', { cache: 'no-cache' })
    .then((page) => page.text())
    .catch(() => '');
  if (isNewerPage(served, document.head.innerHTML)) isOutdated.value = true;
}

export function startUpdates(): void {
  // A browser has no service workers on plain HTTP, or in some private windows. The game then needs a connection to open.
  navigator.serviceWorker?.register('/assets/service-worker.js', { scope: '/' }).catch(() => {});
  onEachReturn(check);
  setInterval(check, CHECK_MS);
  // A reload loses nothing but a search, because fleets and shots that have not been sent are stored.
  addEventListener('hashchange', () => isOutdated.peek() && !currentSearch.peek() && location.reload());
}
