import { useEffect, useRef, useState } from 'preact/hooks';
import { isError } from '../sdk/index.ts';
import { notify, report } from './notices.ts';
import type { Words } from './plain-words.ts';
import { client, online } from './server.ts';
import { recall, remember } from './storage.ts';

export interface Loaded<T> {
  /** Undefined until it has loaded. */
  readonly result: { readonly value: T } | undefined;
  readonly failure: unknown;
  reload(): void;
}

/**
 * Loads a value whenever `key` changes. It also loads again when `freshness` changes or the connection goes or comes back.
 * The old value then stays on show until the new one arrives, or the server says that there is no such thing.
 */
export function useLoaded<T>(key: string, load: (signal: AbortSignal) => Promise<T>, freshness?: unknown): Loaded<T> {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  const [failed, setFailed] = useState<{ key: string; error: unknown }>();
  const [tries, setTries] = useState(0);
  const isOnline = online.value;
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    setFailed(undefined);
    load(signal).then(
      (value) => signal.aborted || setLoaded({ key, value }),
      (error) => {
        if (signal.aborted) return;
        setFailed({ key, error });
        if (isError(error, 'not-found')) setLoaded(undefined);
      },
    );
    return () => outdated.abort();
  }, [key, freshness, tries, isOnline]);
  return {
    result: loaded?.key === key ? loaded : undefined,
    failure: failed?.key === key ? failed.error : undefined,
    reload: () => setTries((count) => count + 1),
  };
}

interface Page<T> {
  readonly items: T[];
  readonly nextCursor?: string;
}

export interface Pages<P extends Page<unknown>> extends Loaded<P> {
  /** Absent on the last page. */
  readonly more: (() => void) | undefined;
  /** Whether a later page has been added, which `reload` would drop. */
  readonly hasGrown: boolean;
}

/**
 * Gives the first page, with the items of later pages added. When the first page is loaded again, the later ones are
 * dropped.
 */
export function usePages<P extends Page<unknown>>(
  key: string,
  load: (cursor: string | undefined, signal?: AbortSignal) => Promise<P>,
  freshness?: unknown,
): Pages<P> {
  const loaded = useLoaded(key, (signal) => load(undefined, signal), freshness);
  const grown = useRef(new WeakMap<P, P>()).current;
  const [, redraw] = useState({});
  const first = loaded.result?.value;
  const all = first && (grown.get(first) ?? first);
  async function more(from: P, before: P): Promise<void> {
    const { items, nextCursor } = await load(before.nextCursor);
    if ((grown.get(from) ?? from) === before)
      grown.set(from, { ...before, items: [...before.items, ...items], nextCursor });
    redraw({});
  }
  return {
    ...loaded,
    result: all && { value: all },
    hasGrown: all !== first,
    more: first && all?.nextCursor ? () => void more(first, all).catch(report) : undefined,
  };
}

/** Runs one call at a time, so that a double tap is one move, and reports its failure. */
export function useAction(): [run: (action: () => Promise<unknown>, words?: Words) => Promise<void>, isBusy: boolean] {
  const [isBusy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(action: () => Promise<unknown>, words?: Words): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    notify();
    await action().catch((error) => report(error, words));
    running.current = false;
    setBusy(false);
  }
  return [run, isBusy];
}

/** State that outlasts a reload, and that all tabs share. Setting it to undefined frees its place. */
export function useRemembered<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [value, setValue] = useState(() => recall<T>(key));
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key?.endsWith(`:${key}`) && setValue(recall<T>(key));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);
  function set(next: T | undefined): void {
    remember(key, next);
    setValue(next);
  }
  return [value, set];
}

/** A browser fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `act` once, when the server's clock reaches this time. */
export function useAt(time: string | undefined, act: () => void): void {
  useEffect(() => {
    // The server's clock is known only to about a second.
    const ms = time ? Math.max(0, Date.parse(time) - client.now()) + 1_000 : Number.POSITIVE_INFINITY;
    const timer = ms <= LONGEST_TIMER_MS ? setTimeout(act, ms) : undefined;
    return () => clearTimeout(timer);
  }, [time]);
}

/** Calls `act` at this interval while the tab is visible. The interval starts again when `restart` changes. */
export function useEvery(ms: number | undefined, act: () => void, restart?: unknown): void {
  useEffect(() => {
    const timer = ms === undefined ? undefined : setInterval(() => document.hidden || act(), ms);
    return () => clearInterval(timer);
  }, [ms, restart]);
}

/** Gives the server's time, and redraws the component at this interval. */
export function useNow(everyMs = 1_000): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), everyMs);
    return () => clearInterval(timer);
  }, []);
  return client.now();
}
