// What DynamoDB Streams and Lambda's filters do to a write, in DynamoDB's wire format.
import { marshall } from '@aws-sdk/util-dynamodb';
import type { AttributeValue } from 'aws-lambda';

export type Image = Record<string, AttributeValue>;

export type Item = Record<string, unknown>;

/** The input of a put or an update, as the document client takes it. */
export interface Write {
  readonly TableName: string;
  readonly Item?: Item;
  readonly Key?: Item;
  readonly UpdateExpression?: string;
  readonly ExpressionAttributeNames: Record<string, string>;
  readonly ExpressionAttributeValues?: Item;
}

export function toImage(item: Item = {}): Image {
  const attributes = Object.entries(marshall(item, { removeUndefinedValues: true }));
  return Object.fromEntries(
    attributes.map(([name, value]) => [name, value.B ? { B: Buffer.from(value.B).toString('base64') } : value]),
  ) as Image;
}

export interface Update {
  readonly Key: Image;
  readonly UpdateExpression: string;
  readonly ExpressionAttributeNames: Record<string, string>;
  readonly ExpressionAttributeValues: Image;
}

/** The item after an update of the kind that `Collection` makes: one number added to, and attributes set or removed. */
export function imageAfter(update: Update, before: Image | undefined): Image {
  const { UpdateExpression: text, ExpressionAttributeNames: names, ExpressionAttributeValues: values } = update;
  const after = { ...before, ...update.Key };
  for (const [, name, value] of text.matchAll(/(#\w+) = (:\w+)/g)) after[names[name!]!] = values[value!]!;
  for (const [, name, value] of text.matchAll(/ADD (#\w+) (:\w+)/g)) {
    after[names[name!]!] = { N: String(Number(after[names[name!]!]?.N ?? 0) + Number(values[value!]!.N)) };
  }
  for (const name of text.split('REMOVE ')[1]?.split(', ') ?? []) delete after[names[name]!];
  return after;
}

export function imageAfterWrite(write: Write, before: Image | undefined): Image {
  const { Item, UpdateExpression = '', ExpressionAttributeNames } = write;
  if (Item) return toImage(Item);
  const [Key, ExpressionAttributeValues] = [toImage(write.Key), toImage(write.ExpressionAttributeValues)];
  return imageAfter({ Key, UpdateExpression, ExpressionAttributeNames, ExpressionAttributeValues }, before);
}

/** Whether a record passes a filter whose leaves are lists of exact values, or `{exists: true}`. */
export function matchesFilter(filter: object, record: unknown): boolean {
  if (Array.isArray(filter)) {
    return filter.some((allowed) =>
      allowed?.exists ? record !== undefined && typeof record !== 'object' : allowed === record,
    );
  }
  return Object.entries(filter).every(([key, inner]) => matchesFilter(inner, Object(record)[key]));
}
