import { pMapSettled } from 'p-map';

/** Works on a few items at a time. One failure stops no other item: the first is thrown once all have run. */
export async function forEachOf<T>(
  items: Iterable<T> | AsyncIterable<T>,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const results = await pMapSettled(items, (item) => work(item), { concurrency: 8 });
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

export async function take<T>(items: AsyncIterable<T>, count: number): Promise<T[]> {
  const taken: T[] = [];
  for await (const item of items) {
    if (taken.push(item) >= count) break;
  }
  return taken;
}
