import { indexesOf, TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { imageAfter } from '../../local/stream-records.ts';
import { type AwsCall, type Interceptor, isWrite, tableOf, type Wire } from './proxy.ts';

// DynamoDB's billing rules, applied to the wire format. The stand-in's own figures leave out index writes.

function valueBytes(value: Wire): number {
  if ('S' in value) return Buffer.byteLength(value.S);
  if ('B' in value) return Buffer.byteLength(value.B, 'base64');
  if ('N' in value) return Math.ceil(value.N.replace(/\D/g, '').replace(/^0+|0+$/g, '').length / 2) + 1;
  if ('L' in value) return value.L.reduce((sum: number, inner: Wire) => sum + valueBytes(inner) + 1, 3);
  if ('M' in value) return 3 + itemBytes(value.M) + Object.keys(value.M).length;
  return 1;
}

const itemBytes = (item: Wire = {}): number =>
  Object.entries(item).reduce((sum, [name, value]) => sum + Buffer.byteLength(name) + valueBytes(value), 0);

const readUnits = (bytes: number, consistent: boolean): number =>
  Math.max(1, Math.ceil(bytes / 4096)) * (consistent ? 1 : 0.5);

/** Entering or leaving an index costs one write, and moving within it two. */
function indexWrites(tableName: string, before: Wire, after: Wire): number {
  const table = TABLE_NAMES.find((name) => tableName.endsWith(name))!;
  return Object.values(indexesOf(table)).reduce((units, { partition, sort }) => {
    const [old, next] = [before, after].map((item) => item?.[partition] && item[partition].S + item[sort].S);
    return old === next ? units : units + Number(!!old) + Number(!!next);
  }, 0);
}

export interface Usage {
  readonly call: AwsCall;
  readonly table: string;
  readonly read: number;
  readonly write: number;
  readonly index: number;
  /** Of the item written. */
  readonly bytes: number;
}

/** Records what each call would be billed. It must see every write, since it remembers the items. */
export function meter(usages: Usage[]): Interceptor {
  const items = new Map<string, Wire>();
  return async (call, forward) => {
    const reply = await forward();
    const { input, operation } = call;
    if (!/Item$|^Query$/.test(operation)) return reply;
    const name = tableOf(call);
    const usage = { call, table: name.split('-').at(-1)!, read: 0, write: 0, index: 0, bytes: 0 };
    if (isWrite(call)) {
      const key = `${name} ${(input.Item ?? input.Key).list?.S} ${(input.Item ?? input.Key).id.S}`;
      const before = items.get(key);
      const after = reply.status === 200 ? (input.UpdateExpression ? imageAfter(input, before) : input.Item) : before;
      items.set(key, after);
      usage.bytes = itemBytes(after);
      usage.write = Math.max(1, Math.ceil(Math.max(itemBytes(before), usage.bytes) / 1024));
      usage.index = indexWrites(name, before, after);
    } else if (operation === 'BatchGetItem') {
      const { Keys, ConsistentRead } = input.RequestItems[name];
      const found: Wire[] = reply.body.Responses[name];
      usage.read = Keys.reduce(
        (sum: number, _key: Wire, at: number) => sum + readUnits(itemBytes(found[at]), ConsistentRead),
        0,
      );
    } else {
      const found: Wire[] = reply.body.Items ?? [reply.body.Item];
      usage.read = readUnits(
        found.reduce((sum, item) => sum + itemBytes(item), 0),
        input.ConsistentRead,
      );
    }
    usages.push(usage);
    return reply;
  };
}

export const total = (usages: readonly Usage[], field: 'read' | 'write' | 'index'): number =>
  usages.reduce((sum, usage) => sum + usage[field], 0);
