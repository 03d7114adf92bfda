import { pMapSettled } from 'p-map';

/** Works on a few items at a time. One failure stops no other item: the first is thrown once all have run. */
export async function forEachOf<T>(
  items: Iterable<T> | AsyncIterable<T>,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const results = await pMapSettled(items, (item) => work(item), { concurrency: 8 });
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

export async function* batchesOf<T>(items: Iterable<T> | AsyncIterable<T>, size: number): AsyncGenerator<T[]> {
  const batch: T[] = [];
  for await (const item of items) {
    if (batch.push(item) === size) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}

/** Stops giving items once time runs short. The caller must be able to find the remaining items again later. */
export async function* whileTimeToSpare<T>(
  { hasTimeToSpare }: { hasTimeToSpare(): boolean },
  items: Iterable<T> | AsyncIterable<T>,
): AsyncGenerator<T> {
  for await (const item of items) {
    if (!hasTimeToSpare()) return;
    yield item;
  }
}

/** Merges shards that are each sorted by `keyOf` into one sorted sequence, and reads each only as far as it needs to. */
export async function* mergeSorted<T>(
  shards: readonly AsyncIterable<T>[],
  keyOf: (item: T) => string,
): AsyncGenerator<T> {
  async function headOf(rest: AsyncIterator<T>) {
    const next = await rest.next();
    return next.done ? [] : [{ item: next.value, rest }];
  }

  const heads = (await Promise.all(shards.map((shard) => headOf(shard[Symbol.asyncIterator]())))).flat();
  while (heads.length > 0) {
    heads.sort((a, b) => (keyOf(a.item) < keyOf(b.item) ? -1 : 1));
    const { item, rest } = heads.shift()!;
    yield item;
    heads.push(...(await headOf(rest)));
  }
}

/** Node 20 has no `Map.groupBy`. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Takes steps in order, until one says that it could not finish. True if all did. */
export async function inSteps(...steps: (() => Promise<boolean>)[]): Promise<boolean> {
  for (const step of steps) if (!(await step())) return false;
  return true;
}

/**
 * Waits for steps that run together, and resolves to false if one of them did, which means that it has more to do. A failure is
 * thrown only once all have ended, so that one failing step does not cut the others off.
 */
export async function allFinish(steps: readonly Promise<unknown>[]): Promise<boolean> {
  await Promise.allSettled(steps);
  return !(await Promise.all(steps)).includes(false);
}

export async function take<T>(items: AsyncIterable<T>, count: number): Promise<T[]> {
  const taken: T[] = [];
  for await (const item of items) {
    if (taken.push(item) >= count) break;
  }
  return taken;
}

/**
 * Works on a whole batch, and if that fails, on each item by itself, so that one bad item does not hold up the rest.
 */
export async function inBatchOrOneByOne<T>(
  { hasTimeToSpare }: { hasTimeToSpare(): boolean },
  batch: readonly T[],
  work: (items: readonly T[]) => Promise<void>,
  failed: (error: unknown, item: T) => void,
): Promise<void> {
  await work(batch).catch(async (error) => {
    if (batch.length === 1 || !hasTimeToSpare()) return failed(error, batch[0]!);
    for (const item of batch) if (hasTimeToSpare()) await work([item]).catch((cause) => failed(cause, item));
  });
}
