// Speeds a duel up without changing any setting of the SDK: the clock runs at real speed, and skips the time in which nothing happens.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

interface Timer {
  readonly dueAt: number;
  readonly callback: () => void;
  real?: NodeJS.Timeout;
}

export class SkippingClock {
  skippedMs = 0;
  readonly #timers = new Set<Timer>();

  readonly now = (): number => Date.now() + this.skippedMs;

  readonly setTimeout = (callback: () => void, ms = 0): Timer => {
    const timer = { dueAt: this.now() + ms, callback };
    this.#timers.add(timer);
    this.#schedule(timer);
    return timer;
  };

  readonly clearTimeout = (timer?: Timer): void => {
    clearTimeout(timer?.real);
    if (timer) this.#timers.delete(timer);
  };

  /** Stops at each timer on the way. Every skip first waits for `untilIdle`, so that no request seems to time out. */
  async skipTo(time: number, untilIdle: () => Promise<void>): Promise<void> {
    for (;;) {
      await untilIdle();
      const [next] = [...this.#timers].filter(({ dueAt }) => dueAt <= time).sort((a, b) => a.dueAt - b.dueAt);
      this.skippedMs += Math.max(0, Math.ceil((next?.dueAt ?? time) - this.now()));
      for (const timer of this.#timers) this.#schedule(timer);
      if (!next) return;
      this.#fire(next);
    }
  }

  #schedule(timer: Timer): void {
    clearTimeout(timer.real);
    timer.real = setTimeout(() => this.#fire(timer), Math.max(0, timer.dueAt - this.now()));
  }

  #fire(timer: Timer): void {
    this.clearTimeout(timer);
    timer.callback();
  }
}

/** Loads a private copy of a module and its imports, in which `Date.now`, `setTimeout` and `clearTimeout` are the clock's. */
export async function loadOnClock<Exports>(file: string, clock: SkippingClock): Promise<Exports> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    define: { 'Date.now': '__clock.now', setTimeout: '__clock.setTimeout', clearTimeout: '__clock.clearTimeout' },
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0]!.text, ['module', 'require', '__clock'])(module, createRequire(file), clock);
  return module.exports as Exports;
}
