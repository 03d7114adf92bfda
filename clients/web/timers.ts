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

/** Whether `key` is set, and has stayed the same for this long. */
export function useHasLasted(key: string | undefined, ms: number): boolean {
  const [lasted, setLasted] = useState<string>();
  useEffect(() => {
    const timer = key === undefined ? undefined : setTimeout(setLasted, ms, key);
    return () => clearTimeout(timer);
  }, [key]);
  return key !== undefined && key === lasted;
}
