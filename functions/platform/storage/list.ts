import { DeleteCommand, GetCommand, PutCommand, paginateQuery } from '@aws-sdk/lib-dynamodb';
import { take } from '../iteration.ts';
import type { Context } from '../services.ts';
import { batchGet } from './batch-get.ts';
import type { Item } from './collection.ts';
import { allOf, anyOf, type Condition, isAbsent, isAtMost, where } from './conditions.ts';
import { itemsOf, newerFormat, translateFailure, unlessConditionFailed } from './failures.ts';
import { KINDS, type ListKind } from './kinds.ts';
import { tableName } from './tables.ts';

export interface ListRange {
  /** Only the rows whose ids sort before this. */
  readonly before?: string | undefined;
  readonly descending?: boolean;
  readonly pageSize?: number;
  /** Without it, the rows may lag a moment. */
  readonly consistent?: boolean;
  /** Leaves out the rows that a newer release stored, in a shared list where refusing one would stop everybody. */
  readonly skipNewerRows?: boolean;
}

/** A write with no condition of the caller's can be refused for one reason only, which is the row's format. */
async function wasWritten(write: Promise<unknown>, condition: Condition<never> | undefined): Promise<boolean> {
  const reply = await unlessConditionFailed(write);
  if (!reply && !condition) throw newerFormat();
  return !!reply;
}

/**
 * Rows of the Lists table, in order of id. A row that points to something is only a hint: it is written before that, and
 * removed once it proves stale. A write with a condition resolves to whether that held. As in a `Collection`, a row that a
 * newer release stored is refused, and is never overwritten or removed.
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
    const found = await batchGet(context, 'Lists', keys, { consistent: true });
    return wanted.flatMap(([list, id]) =>
      found.filter((row) => row.list === list.name && row.id === id).map((row) => list.#open(row)),
    );
  }

  async get(context: Context, id: string, { consistent = false } = {}): Promise<Row | undefined> {
    const command = new GetCommand({
      TableName: tableName(context, 'Lists'),
      Key: { list: this.name, id },
      ConsistentRead: consistent,
    });
    const reply = await context.dynamodb.send(command, { abortSignal: context.deadline }).catch(translateFailure);
    return reply.Item && this.#open(reply.Item);
  }

  add(context: Context, row: Row, condition?: Condition<Row>): Promise<boolean> {
    const Item = { ...row, list: this.name, format: row.format ?? this.format };
    const command = new PutCommand({ TableName: tableName(context, 'Lists'), Item, ...this.#where(condition) });
    return wasWritten(context.dynamodb.send(command, { abortSignal: context.deadline }), condition);
  }

  remove(context: Context, id: string, condition?: Condition<Row>): Promise<boolean> {
    const Key = { list: this.name, id };
    const command = new DeleteCommand({ TableName: tableName(context, 'Lists'), Key, ...this.#where(condition) });
    return wasWritten(context.dynamodb.send(command, { abortSignal: context.deadline }), condition);
  }

  /** From the highest id down, read consistently. `last` is the next page's `before`, if there is a next page. */
  async page(context: Context, size: number, before?: string): Promise<{ rows: Row[]; last: string | undefined }> {
    const range = { before, descending: true, pageSize: size + 1, consistent: true };
    const rows = await take(this.rows(context, range), size + 1);
    return { rows: rows.slice(0, size), last: rows.length > size ? rows[size - 1]?.id : undefined };
  }

  /** Fetched a page at a time, as they are consumed. */
  async *rows(context: Context, range: ListRange = {}): AsyncGenerator<Row> {
    const { before, descending, pageSize, consistent, skipNewerRows } = range;
    const input = {
      TableName: tableName(context, 'Lists'),
      KeyConditionExpression: `#list = :list${before ? ' AND id < :before' : ''}`,
      ExpressionAttributeNames: { '#list': 'list' },
      ExpressionAttributeValues: { ':list': this.name, ...(before && { ':before': before }) },
      ScanIndexForward: !descending,
      ConsistentRead: consistent,
    };
    const paging = { client: context.dynamodb, ...(pageSize && { pageSize }) };
    for await (const row of itemsOf(paginateQuery(paging, input, { abortSignal: context.deadline }))) {
      if (!skipNewerRows || row.format <= this.format) yield this.#open(row);
    }
  }

  #open({ format, list: _name, ...row }: Record<string, unknown>): Row {
    if (Number(format) > this.format) throw newerFormat();
    return row as unknown as Row;
  }

  #where(condition: Condition<Row> | undefined) {
    const isWritable = anyOf<Row>(isAbsent, isAtMost('format', this.format));
    return where(condition ? allOf(condition, isWritable) : isWritable);
  }
}
