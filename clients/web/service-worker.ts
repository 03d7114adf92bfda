// Keeps a copy of the page and its files, so that the game opens with no connection. The server is always asked first, so
// the copy never hides a newer version. Calls to the API are left alone.
import { assetPathsIn } from './asset-paths.ts';

const CACHE = 'battleship';
/** A connection that is this slow to answer is treated as none. */
const PATIENCE_MS = 5_000;

/** TypeScript cannot have a page's types and a worker's in one project, so the few that are needed stand here. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare function addEventListener(type: 'install' | 'fetch', listener: (event: WorkerEvent) => void): void;
declare function skipWaiting(): Promise<void>;

/** Stores the page after its files, and removes the older files last, so that the stored page can always run. */
async function keep(page: Response): Promise<void> {
  const [cache, html] = [await caches.open(CACHE), await page.clone().text()];
  const paths = assetPathsIn(html);
  // A Wi-Fi network's sign-in page names none of the game's files.
  if (!page.ok || paths.length === 0 || html === (await (await cache.match('/'))?.text())) return;
  await cache.addAll(paths);
  await cache.put('/', page);
  for (const request of await cache.keys())
    if (!['/', ...paths].includes(new URL(request.url).pathname)) await cache.delete(request);
}

/** The server's answer. If that is slow or is no good, the stored copy, when there is one. */
async function preferServer(fetching: Promise<Response>, path: string): Promise<Response> {
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetching.catch(() => undefined), tooSlow]);
  // A 404 for the page means that the game has been taken down. One for a file means only that a stored page is out of date.
  if (answer && answer.status < (path === '/' ? 500 : 400)) return answer;
  return (await caches.match(path, { ignoreVary: true })) ?? fetching;
}

addEventListener('install', (event) => event.waitUntil(fetch('/').then(keep).then(skipWaiting)));

addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  // A page that comes back from an identity provider has a security policy of its own, so no copy can stand in for it.
  const isPage = request.mode === 'navigate' && pathname === '/' && !searchParams.has('code');
  if (origin !== location.origin || !(isPage || pathname.startsWith('/assets/'))) return;
  const fetching = fetch(request);
  if (isPage) event.waitUntil(fetching.then((page) => keep(page.clone())).catch(() => {}));
  event.respondWith(preferServer(fetching, pathname));
});
