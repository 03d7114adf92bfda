import { DeleteCommand, GetCommand, PutCommand, paginateQuery } from '@aws-sdk/lib-dynamodb';
import { take } from '../iteration.ts';
import type { Context } from '../services.ts';
import { batchGet } from './batch-get.ts';
import type { Item } from './collection.ts';
import { type Condition, where } from './conditions.ts';
import { itemsOf, translateFailure, unlessConditionFailed } from './failures.ts';
import { KINDS, type ListKind } from './kinds.ts';
import { tableName } from './tables.ts';

export interface ListRange {
  /** Only the rows whose ids sort before this. */
  readonly before?: string | undefined;
  readonly descending?: boolean;
  readonly pageSize?: number;
  /** Without it, the rows may lag a moment. */
  readonly consistent?: boolean;
}

/**
 * Rows of the Lists table, in order of id. A row that points to something is only a hint: it is written before that, and
 * removed once it proves stale. A write with a condition resolves to whether that held.
 */
export class List<Row extends Item = Item> {
  private readonly name: string;
  private readonly format: number;

  /** `owner` tells this list from the others of its kind, and is usually a player's id or the number of a shard. */
  constructor(kind: ListKind, owner?: string | number) {
    const { prefix, format } = KINDS[kind];
    this.name = owner === undefined ? prefix : `${prefix}#${owner}`;
    this.format = format;
  }

  /** Reads rows from different lists in one consistent call. Resolves to the rows that exist, in any order. */
  static async getMany<Row extends Item>(context: Context, wanted: readonly [List<Row>, string][]): Promise<Row[]> {
    const keys = wanted.map(([list, id]) => ({ list: list.name, id }));
    return (await batchGet(context, 'Lists', keys, { consistent: true })) as unknown as Row[];
  }

  async get(context: Context, id: string, { consistent = false } = {}): Promise<Row | undefined> {
    const command = new GetCommand({
      TableName: tableName(context, 'Lists'),
      Key: { list: this.name, id },
      ConsistentRead: consistent,
    });
    const reply = await context.dynamodb.send(command, { abortSignal: context.deadline }).catch(translateFailure);
    return reply.Item as Row | undefined;
  }

  async add(context: Context, row: Row, condition?: Condition<Row>): Promise<boolean> {
    const Item = { ...row, list: this.name, format: this.format };
    const command = new PutCommand({
      TableName: tableName(context, 'Lists'),
      Item,
      ...(condition && where(condition)),
    });
    return !!(await unlessConditionFailed(context.dynamodb.send(command, { abortSignal: context.deadline })));
  }

  async remove(context: Context, id: string, condition?: Condition<Row>): Promise<boolean> {
    const Key = { list: this.name, id };
    const command = new DeleteCommand({
      TableName: tableName(context, 'Lists'),
      Key,
      ...(condition && where(condition)),
    });
    return !!(await unlessConditionFailed(context.dynamodb.send(command, { abortSignal: context.deadline })));
  }

  /** From the highest id down, read consistently. `last` is the next page's `before`, if there is a next page. */
  async page(context: Context, size: number, before?: string): Promise<{ rows: Row[]; last: string | undefined }> {
    const range = { before, descending: true, pageSize: size + 1, consistent: true };
    const rows = await take(this.rows(context, range), size + 1);
    return { rows: rows.slice(0, size), last: rows.length > size ? rows[size - 1]?.id : undefined };
  }

  /** Fetched a page at a time, as they are consumed. */
  rows(context: Context, { before, descending, pageSize, consistent }: ListRange = {}): AsyncIterable<Row> {
    const input = {
      TableName: tableName(context, 'Lists'),
      KeyConditionExpression: `#list = :list${before ? ' AND id < :before' : ''}`,
      ExpressionAttributeNames: { '#list': 'list' },
      ExpressionAttributeValues: { ':list': this.name, ...(before && { ':before': before }) },
      ScanIndexForward: !descending,
      ConsistentRead: consistent,
    };
    const paging = { client: context.dynamodb, ...(pageSize && { pageSize }) };
    return itemsOf(paginateQuery(paging, input, { abortSignal: context.deadline })) as AsyncIterable<Row>;
  }
}
