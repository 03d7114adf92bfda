import { onTestFinished, vi } from 'vitest';

export const ADA = { player: { id: 'ada', name: 'Ada' }, token: 'ada.secret' };

export const problem = (status, code, more = {}) =>
  Response.json({ code, detail: code, ...more }, { status, headers: { 'content-type': 'application/problem+json' } });

/** The routes that the game calls by itself. */
const QUIET = /\/(inbox|rule-sets|friends|service|socket-tickets|web\.settings)(\?|$)/;

/**
 * Starts a fresh copy of the web game's logic, with no screens, on fake timers. `stored` is what `localStorage` holds
 * beforehand, and `answer` speaks for the server on every route but the quiet ones. `alsoAnswers` names one of those for it too.
 */
export async function openTab({
  stored = {},
  answer = (_request) => problem(404, 'not-found'),
  alsoAnswers = undefined,
} = {}) {
  vi.resetModules();
  const [{ start }, ...modules] = await Promise.all([
    import('../../clients/web/start.ts'),
    import('../../clients/web/alerts.ts'),
    import('../../clients/web/current-search.ts'),
    import('../../clients/web/friends.ts'),
    import('../../clients/web/inbox.ts'),
    import('../../clients/web/maintenance.ts'),
    import('../../clients/web/navigation.ts'),
    import('../../clients/web/settings.ts'),
    import('../../clients/web/notices.ts'),
    import('../../clients/web/pending-shots.ts'),
    import('../../clients/web/queue.ts'),
    import('../../clients/web/server.ts'),
    import('../../clients/web/session.ts'),
  ]);
  const items = new Map(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]));
  const window = new EventTarget();
  const globals = {
    location: { origin: 'http://unused', hash: '', replace: (hash) => go(hash) },
    navigator: {},
    document: Object.assign(new EventTarget(), { querySelector() {} }),
    addEventListener: window.addEventListener.bind(window),
    WebSocket: class extends EventTarget {
      close() {}
    },
    localStorage: {
      getItem: (key) => items.get(key),
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    },
    fetch: async (request, init) =>
      request === '/v1/health' || (QUIET.test(request.url) && !request.url.includes(alsoAnswers))
        ? Response.json({ items: [] })
        : answer(typeof request === 'string' ? new Request(`http://unused${request}`, init) : request),
  };
  function go(hash) {
    globals.location.hash = hash;
    window.dispatchEvent(new Event('hashchange'));
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.useFakeTimers();
  // The tab's loops must each come to rest on a fake timer or a request that never ends, or they would run on into later tests.
  onTestFinished(async () => {
    vi.stubGlobal('fetch', () => new Promise(() => {}));
    if (vi.isFakeTimers()) await vi.advanceTimersByTimeAsync(100);
    vi.useRealTimers().unstubAllGlobals();
  });
  start();
  return {
    ...Object.assign({}, ...modules),
    read: (key) => JSON.parse(items.get(key) ?? 'null'),
    go,
    close: () => window.dispatchEvent(new Event('pagehide')),
    comeBack: () => globals.document.dispatchEvent(new Event('visibilitychange')),
    writeFromAnotherTab(key, value) {
      items.set(key, JSON.stringify(value));
      window.dispatchEvent(new Event('storage'));
    },
  };
}
