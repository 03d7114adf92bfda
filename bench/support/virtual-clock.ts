import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

interface Timer {
  readonly due: number;
  readonly fire: () => void;
}

/** A module that is loaded on first use is read from disk. */
const isReadingFiles = (): boolean => process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind));

/**
 * From now on, this process's time passes only while everything waits for a timer, and then jumps to that timer. So
 * computing takes no time, as if each request had a fast machine of its own. `isBusy` must be true while any real input or
 * output is under way, or the clock would jump past it.
 */
export function startVirtualClock(isBusy: () => boolean): void {
  let now = performance.now();
  const epoch = Date.now() - now;
  /** The soonest is last. */
  const waiting: Timer[] = [];

  function setVirtualTimeout(callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) {
    // Node's own timers also wait at least a millisecond.
    const due = now + Math.max(1, ms);
    const timer = { due, fire: () => callback(...args), ref: () => timer, unref: () => timer };
    waiting.splice(waiting.findLastIndex((other) => other.due > due) + 1, 0, timer);
    return timer;
  }

  const clearRealTimeout = clearTimeout;
  function clearVirtualTimeout(timer: Timer & NodeJS.Timeout): void {
    const at = waiting.indexOf(timer);
    if (at >= 0) waiting.splice(at, 1);
    else clearRealTimeout(timer);
  }

  Object.assign(globalThis, { setTimeout: setVirtualTimeout, clearTimeout: clearVirtualTimeout });
  Object.assign(timers, {
    setTimeout: (ms: number, value: unknown) => new Promise((resolve) => setVirtualTimeout(resolve, ms, value)),
  });
  syncBuiltinESMExports();
  performance.now = () => now;
  Date.now = () => Math.floor(epoch + now);

  // Two quiet turns of the event loop, so that work which was put off until the next turn has run too.
  let quietTurns = 0;
  function turn(): void {
    setImmediate(turn);
    quietTurns = isBusy() ? 0 : quietTurns + 1;
    if (quietTurns < 2 || isReadingFiles()) return;
    quietTurns = 0;
    const timer = waiting.pop();
    now = timer?.due ?? now;
    timer?.fire();
  }
  turn();
}

/** On the virtual clock if it has been started, and on the real one if not. */
export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
