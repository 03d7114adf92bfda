// Stops a LevelDB at its first failure. LevelDB would go on writing after a record that a full disk cut short, and drop those
// writes at the next start. dynalite would throw some failures from a callback, and take others for a missing table.
import type { BatchOperation, Level } from 'level';

type Write = BatchOperation<Level, string, string>;

const never = () => new Promise<never>(() => {});

/** A fault of the disk or its files. Any other error is a call that came after closing. */
function isFault(error: unknown): boolean {
  const { code = '', cause } = error as NodeJS.ErrnoException;
  return /^LEVEL_(IO_ERROR|CORRUPTION|DECODE_ERROR|LOCKED)$/.test(code) || (cause instanceof Error && isFault(cause));
}

/**
 * Commits one batch at a time, so that no write is already on its way when another fails. The writes that arrive during a
 * commit all go into the next batch.
 */
function inBatches(commit: (writes: Write[]) => Promise<void>): (writes: Write[]) => Promise<void> {
  let waiting: Write[] | undefined;
  let latest = Promise.resolve();
  function commitWaiting(): Promise<void> {
    const writes = waiting ?? [];
    waiting = undefined;
    return commit(writes);
  }
  return (writes) => {
    if (!waiting) latest = latest.then(commitWaiting, commitWaiting);
    waiting ??= [];
    waiting.push(...writes);
    return latest;
  };
}

/** Changes this one instance. `onFailure` is called once, and no later call on the instance returns. */
export function guardLevel(level: Level, onFailure: (error: Error) => void): void {
  let hasFailed = false;
  function guarded<Args extends unknown[], Result>(operation: (...args: Args) => Promise<Result>) {
    return async (...args: Args): Promise<Result> => {
      if (hasFailed) return never();
      try {
        return await operation(...args);
      } catch (error) {
        if (!isFault(error)) throw error;
        // The call is made outside this promise, so that what `onFailure` throws does not go to dynalite.
        if (!hasFailed) process.nextTick(onFailure, error);
        hasFailed = true;
        return never();
      }
    };
  }

  const write = inBatches(guarded<[Write[]], void>(level.batch.bind(level)));
  const values = level.values.bind(level);
  Object.assign(level, {
    open: guarded(level.open.bind(level)),
    get: guarded(level.get.bind(level)),
    put: (key: string, value: string) => write([{ type: 'put', key, value }]),
    del: (key: string) => write([{ type: 'del', key }]),
    batch: write,
    values(options: object) {
      const iterator = values(options);
      return Object.assign(iterator, { next: guarded(iterator.next.bind(iterator)) });
    },
  });
}
