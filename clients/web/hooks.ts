import { useEffect, useRef, useState } from 'preact/hooks';
import { client, online, report, trouble } from './server.ts';

/** Loads a value when `key` changes, and again whenever the connection comes back. */
export function useLoaded<T>(key: string, load: () => Promise<T>): [T | undefined, (value: T) => void] {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  const isOnline = online.value;
  useEffect(() => {
    let wanted = isOnline;
    if (wanted)
      load().then(
        (value) => wanted && setLoaded({ key, value }),
        (error) => wanted && report(error),
      );
    return () => {
      wanted = false;
    };
  }, [key, isOnline]);
  return [loaded?.key === key ? loaded.value : undefined, (value) => setLoaded({ key, value })];
}

/** Runs one call at a time, so that a double tap is one move, and reports its failure. */
export function useAction(): [busy: boolean, run: (action: () => Promise<unknown>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    trouble.value = undefined;
    await action().catch(report);
    running.current = false;
    setBusy(false);
  }
  return [busy, run];
}

export function useNow(): number {
  const [now, setNow] = useState(client.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(client.now()), 1_000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

interface Page<T> {
  readonly items: T[];
  readonly nextCursor?: string;
}

/** The items loaded so far, and a way to load more while there are any. */
export function usePages<T>(
  key: string,
  load: (cursor?: string) => Promise<Page<T>>,
): [T[] | undefined, (() => void) | undefined] {
  const [page, setPage] = useLoaded(key, () => load());
  const [, run] = useAction();
  async function loadMore({ items, nextCursor }: Page<T>): Promise<void> {
    const next = await load(nextCursor);
    setPage({ ...next, items: [...items, ...next.items] });
  }
  return [page?.items, page?.nextCursor ? () => run(() => loadMore(page)) : undefined];
}
