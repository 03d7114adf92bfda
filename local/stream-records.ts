// What DynamoDB Streams and Lambda's filters do to a write, in DynamoDB's wire format.
import { marshall } from '@aws-sdk/util-dynamodb';
import type { AttributeValue } from 'aws-lambda';

export type Image = Record<string, AttributeValue>;

export type Item = Record<string, unknown>;

/** The input of a put or an update, as the document client takes it. */
export interface Write extends Update<Item> {
  readonly TableName: string;
  readonly Item?: Item;
}

export function toImage(item: Item = {}): Image {
  const attributes = Object.entries(marshall(item, { removeUndefinedValues: true }));
  return Object.fromEntries(
    attributes.map(([name, value]) => [name, value.B ? { B: Buffer.from(value.B).toString('base64') } : value]),
  ) as Image;
}

export interface Update<Attributes> {
  readonly Key?: Attributes;
  readonly UpdateExpression?: string;
  readonly ExpressionAttributeNames: Record<string, string>;
  readonly ExpressionAttributeValues?: Attributes;
}

/** Applies an update of the kind that `Collection` makes: one number is added to, and attributes are set or removed. */
function applyUpdate<Value>(
  update: Update<Record<string, Value>>,
  before: Record<string, Value> | undefined,
  sum: (stored: Value | undefined, added: Value) => Value,
): Record<string, Value> {
  const {
    UpdateExpression: text = '',
    ExpressionAttributeNames: names,
    ExpressionAttributeValues: values = {},
  } = update;
  const after = { ...before, ...update.Key };
  for (const [, name, value] of text.matchAll(/(#\w+) = (:\w+)/g)) after[names[name!]!] = values[value!]!;
  for (const [, name, value] of text.matchAll(/ADD (#\w+) (:\w+)/g)) {
    after[names[name!]!] = sum(after[names[name!]!], values[value!]!);
  }
  for (const name of text.split('REMOVE ')[1]?.split(', ') ?? []) delete after[names[name]!];
  return after;
}

/** The item after an update, both in the wire format. */
export const imageAfter = (update: Update<Image>, before: Image | undefined): Image =>
  applyUpdate(update, before, (stored, added) => ({ N: String(Number(stored?.N ?? 0) + Number(added.N)) }));

/** The item after a put or an update, all as plain values. */
export const itemAfter = (write: Write, before: Item | undefined): Item =>
  write.Item ?? applyUpdate(write, before, (stored, added) => Number(stored ?? 0) + Number(added));

/** Whether a record passes a filter whose leaves are lists of exact values, or `{exists: true}`. */
export function matchesFilter(filter: object, record: unknown): boolean {
  if (Array.isArray(filter)) {
    return filter.some((allowed) =>
      allowed?.exists ? record !== undefined && typeof record !== 'object' : allowed === record,
    );
  }
  return Object.entries(filter).every(([key, inner]) => matchesFilter(inner, Object(record)[key]));
}
