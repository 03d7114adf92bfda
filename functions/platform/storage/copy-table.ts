import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { pMapIterable } from 'p-map';
import type { RawItem, RawTable } from './raw-table.ts';

export interface CopyCounts {
  added: number;
  replaced: number;
  deleted: number;
  equal: number;
}

export interface CopyOptions {
  readonly dryRun: boolean;
  /** Hears how many of a table's items have been dealt with. */
  onProgress(table: RawTable, items: number): void;
}

const BATCHES_AT_ONCE = 8;

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** DynamoDB returns attributes, and the members of a set, in any order. */
function inOrder(value: AttributeValue): unknown {
  if (value.M)
    return {
      M: Object.entries(value.M)
        .sort(byName)
        .map(([name, inner]) => [name, inOrder(inner)]),
    };
  if (value.L) return { L: value.L.map(inOrder) };
  if (value.SS) return { SS: [...value.SS].sort() };
  if (value.NS) return { NS: [...value.NS].sort() };
  if (value.BS) return { BS: value.BS.map(base64).sort() };
  return value.B ? { B: base64(value.B) } : value;
}

const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** The same for two items, or two keys, only if they are equal. */
const textOf = (item: RawItem): string => JSON.stringify(inOrder({ M: item }));

/**
 * Makes `into` equal to `from`, holding only a few batches at a time. Each write depends on nothing but the two tables,
 * so a run that was cut short is finished by another.
 */
export async function copyTable(
  from: RawTable,
  into: RawTable,
  { dryRun, onProgress }: CopyOptions,
): Promise<CopyCounts> {
  const counts = { added: 0, replaced: 0, deleted: 0, equal: 0 };

  async function writeChanged(items: RawItem[]): Promise<void> {
    const present = await into.getMany(items.map((item) => from.keyOf(item)));
    const texts = new Set(present.map(textOf));
    const changed = items.filter((item) => !texts.has(textOf(item)));
    if (!dryRun) await into.putMany(changed);
    const equal = items.length - changed.length;
    counts.added += items.length - present.length;
    counts.replaced += present.length - equal;
    counts.equal += equal;
  }

  async function deleteExtra(keys: RawItem[]): Promise<void> {
    const kept = new Set((await from.getMany(keys, { keysOnly: true })).map(textOf));
    const extra = keys.filter((key) => !kept.has(textOf(key)));
    if (!dryRun) await into.deleteMany(extra);
    counts.deleted += extra.length;
  }

  async function goThrough(table: RawTable, work: (batch: RawItem[]) => Promise<void>, { keysOnly = false } = {}) {
    let done = 0;
    onProgress(table, done);
    const sizeWhenDone = (batch: RawItem[]) => work(batch).then(() => batch.length);
    for await (const size of pMapIterable(table.scan({ keysOnly }), sizeWhenDone, { concurrency: BATCHES_AT_ONCE })) {
      done += size;
      onProgress(table, done);
    }
  }

  // Deleting first spares reading back what was just added.
  await goThrough(into, deleteExtra, { keysOnly: true });
  await goThrough(from, writeChanged);
  return counts;
}
