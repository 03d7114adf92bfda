import { useEffect, useRef, useState } from 'preact/hooks';
import { isError } from '../sdk/index.ts';
import { report } from './notices.ts';
import { online } from './server.ts';
import { ownId } from './session.ts';

export interface Loaded<T> {
  /** Undefined until it has loaded. */
  readonly result: { readonly value: T } | undefined;
  readonly failure: unknown;
  reload(): unknown;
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

/** As `useLoaded`, for something of the player's own. The value is undefined for a visitor who is not signed in. */
export function useOwn<T>(
  key: string,
  load: (playerId: string, signal: AbortSignal) => Promise<T>,
  freshness?: unknown,
): Loaded<T | undefined> {
  const id = ownId.value;
  return useLoaded(`${id} ${key}`, async (signal) => (id ? load(id, signal) : undefined), freshness);
}

interface Page<T> {
  readonly items: T[];
  readonly nextCursor?: string;
}

export interface Pages<P extends Page<unknown>> extends Loaded<P> {
  /** Absent on the last page. */
  readonly more: (() => Promise<void>) | undefined;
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
    more: first && all?.nextCursor ? () => more(first, all).catch(report) : undefined,
  };
}
