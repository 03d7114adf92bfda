import { useEffect, useState } from 'preact/hooks';
import { client } from './server.ts';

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
