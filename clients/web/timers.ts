import { useEffect, useState } from 'preact/hooks';
import { msUntil } from '../sdk/calls.ts';
import { client } from './server.ts';

/** Calls `act` once, when the server's clock reaches this time, or after 24 days if that is sooner. */
export function useAt(time: string | undefined, act: () => void): void {
  useEffect(() => {
    if (!time) return undefined;
    const now = client.now();
    // The server's clock is known only to about a second.
    const timer = setTimeout(act, msUntil(Math.max(now, Date.parse(time)) + 1_000, now));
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

/** Whether `key` is set, and has stayed the same for this long. The key `before` counts as having lasted from the start. */
export function useHasLasted(key: string | undefined, ms: number, before?: string): boolean {
  const [lasted, setLasted] = useState(before);
  useEffect(() => {
    if (key === undefined) return undefined;
    const timer = setTimeout(setLasted, ms, key);
    return () => {
      clearTimeout(timer);
      setLasted(undefined);
    };
  }, [key]);
  return key !== undefined && key === lasted;
}
