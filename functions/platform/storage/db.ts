import { GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { BatchGetCommand, DeleteCommand, QueryCommand, ScanCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { Problem } from '../../contract/problems.ts';
import { backOff } from '../concurrency.ts';
import type { Connection } from './connection.ts';
import { isConditionFailure, translateFailure, unavailable } from './failures.ts';
import { type IndexOf, indexesOf, type Table } from './tables.ts';

/** The newest stored format that this release reads. An item says 1 unless its writer gives it another. */
export const FORMAT = 2;

const BATCH_SIZE = 100;
const BATCH_TRIES = 5;

export interface Item {
  readonly id: string;
  readonly expires?: number | undefined;
}

export interface Versioned extends Item {
  readonly version: number;
}

/** `#name` stands for the attribute of that name, and `:name` for `values.name`. */
export interface Condition {
  readonly text: string;
  readonly values?: Record<string, unknown>;
}

export interface IndexRange {
  readonly partition: string;
  /** The sort key to start beyond. */
  readonly beyond?: string | undefined;
  readonly descending?: boolean;
  readonly pageSize?: number;
}

export const ABSENT: Condition = { text: 'attribute_not_exists(#id)' };
const atVersion = (version: number): Condition => ({ text: '#version = :version', values: { version } });

function placeholders(text: string, values?: Record<string, unknown>) {
  const names = (text.match(/#\w+/g) ?? []).map((name) => [name, name.slice(1)]);
  return {
    ExpressionAttributeNames: Object.fromEntries(names),
    ExpressionAttributeValues:
      values && Object.fromEntries(Object.entries(values).map(([name, value]) => [`:${name}`, value])),
  };
}

const conditional = ({ text, values }: Condition) => ({ ConditionExpression: text, ...placeholders(text, values) });

const newerFormat = () => new Problem('unavailable', 'This data was stored by a newer release of the server.');

function opened<T>(item: Record<string, unknown>): T {
  if (Number(item.format) > FORMAT) throw newerFormat();
  return item as T;
}

const wasApplied = (write: Promise<unknown>): Promise<boolean> =>
  write.then(
    () => true,
    (error) => (isConditionFailure(error) ? false : translateFailure(error)),
  );

/**
 * DynamoDB under one deadline. Every write is conditional, and resolves to whether its condition held. The SDK resends a
 * write whose reply was lost, so `false` may be the caller's own success: read again before concluding anything.
 */
export class Db {
  readonly #options: { abortSignal: AbortSignal };

  constructor(
    private readonly connection: Connection,
    private readonly nameOf: (table: Table) => string,
    private readonly deadline: AbortSignal,
  ) {
    this.#options = { abortSignal: deadline };
  }

  /** A consistent read. */
  async get<T extends Item>(table: Table, id: string): Promise<T | undefined> {
    const command = new GetItemCommand({ TableName: this.nameOf(table), Key: { id: { S: id } }, ConsistentRead: true });
    const { Item } = await this.connection
      .within(this.deadline, command, () => this.connection.items.send(command))
      .catch(translateFailure);
    return Item && opened<T>(unmarshall(Item));
  }

  /** The items that exist, by id. */
  async getMany<T extends Item>(
    table: Table,
    ids: readonly string[],
    { consistent = true } = {},
  ): Promise<Map<string, T>> {
    const name = this.nameOf(table);
    const items = new Map<string, T>();
    const wanted: Record<string, unknown>[] = [...new Set(ids)].map((id) => ({ id }));
    for (let refusals = 0; wanted.length > 0; ) {
      const Keys = wanted.splice(0, BATCH_SIZE);
      const command = new BatchGetCommand({ RequestItems: { [name]: { Keys, ConsistentRead: consistent } } });
      const { Responses, UnprocessedKeys } = await this.connection.documents
        .send(command, this.#options)
        .catch(translateFailure);
      for (const item of Responses?.[name] ?? []) items.set(item.id, opened<T>(item));
      const unprocessed = UnprocessedKeys?.[name]?.Keys ?? [];
      if (unprocessed.length === 0) continue;
      if (++refusals === BATCH_TRIES) throw unavailable();
      wanted.push(...unprocessed);
      await backOff(refusals);
    }
    return items;
  }

  put<T extends Item>(table: Table, item: T, condition: Condition): Promise<boolean> {
    const { ExpressionAttributeValues: values, ...expression } = conditional(condition);
    const command = new PutItemCommand({
      TableName: this.nameOf(table),
      Item: marshall({ format: 1, ...item }, { removeUndefinedValues: true }),
      ...expression,
      ExpressionAttributeValues: values && marshall(values),
    });
    return wasApplied(this.connection.within(this.deadline, command, () => this.connection.items.send(command)));
  }

  /** Writes `item` only over the version that was read, or only where there was none. */
  swap<T extends Versioned>(table: Table, item: T, read: { version: number } | undefined): Promise<boolean> {
    return this.put(table, item, read ? atVersion(read.version) : ABSENT);
  }

  delete(table: Table, { id, version }: Versioned): Promise<boolean> {
    const command = new DeleteCommand({
      TableName: this.nameOf(table),
      Key: { id },
      ...conditional(atVersion(version)),
    });
    return wasApplied(this.connection.documents.send(command, this.#options));
  }

  /** Sets or removes attributes and raises the version, if `expected` still holds. Resolves to the item as it then is. */
  async patch<T extends Versioned>(
    table: Table,
    id: string,
    changes: object,
    expected: object,
  ): Promise<T | undefined> {
    const values: Record<string, unknown> = { one: 1 };
    const bind = (key: string, value: unknown) => `:${Object.assign(values, { [key]: value }) && key}`;
    const entries = Object.entries(changes);
    const sets = entries.flatMap(([name, value]) => (value === undefined ? [] : `#${name} = ${bind(name, value)}`));
    const removals = entries.flatMap(([name, value]) => (value === undefined ? `#${name}` : []));
    const UpdateExpression = `SET ${sets} ADD #version :one${removals.length > 0 ? ` REMOVE ${removals}` : ''}`;
    const ConditionExpression = Object.entries(expected)
      .map(([name, value]) =>
        value === undefined ? `attribute_not_exists(#${name})` : `#${name} = ${bind(`old${name}`, value)}`,
      )
      .join(' AND ');
    const command = new UpdateCommand({
      TableName: this.nameOf(table),
      Key: { id },
      UpdateExpression,
      ConditionExpression,
      ...placeholders(`${UpdateExpression} ${ConditionExpression}`, values),
      ReturnValues: 'ALL_NEW',
    });
    return this.connection.documents.send(command, this.#options).then(
      ({ Attributes }) => Attributes as T,
      (error) => (isConditionFailure(error) ? undefined : translateFailure(error)),
    );
  }

  /** Adds one to a counter, with no read, and returns the sum. */
  async increment(table: Table, id: string, expires: number): Promise<number> {
    const UpdateExpression = 'SET #format = :format, #expires = :expires ADD #count :one';
    const ConditionExpression = 'attribute_not_exists(#format) OR #format <= :format';
    const command = new UpdateCommand({
      TableName: this.nameOf(table),
      Key: { id },
      UpdateExpression,
      ConditionExpression,
      ...placeholders(UpdateExpression, { format: 1, expires, one: 1 }),
      ReturnValues: 'ALL_NEW',
    });
    const { Attributes } = await this.connection.documents
      .send(command, this.#options)
      .catch((error) => translateFailure(isConditionFailure(error) ? newerFormat() : error));
    return Attributes?.count;
  }

  /** An index's rows, fetched a page at a time as they are consumed. A row may be stale. */
  async *query<T extends Table>(
    table: T,
    index: IndexOf<T>,
    range: IndexRange,
  ): AsyncGenerator<{ id: string; sortKey: string }> {
    const { partition, sort } = indexesOf(table)[index]!;
    const { beyond, descending = false, pageSize = BATCH_SIZE } = range;
    const text = `#${partition} = :partition${beyond ? ` AND #${sort} ${descending ? '<' : '>'} :beyond` : ''}`;
    const request = {
      TableName: this.nameOf(table),
      IndexName: index,
      KeyConditionExpression: text,
      ...placeholders(text, { partition: range.partition, ...(beyond && { beyond }) }),
      ScanIndexForward: !descending,
      Limit: pageSize,
    };
    const rows = paged((ExclusiveStartKey) =>
      this.connection.documents.send(new QueryCommand({ ...request, ExclusiveStartKey }), this.#options),
    );
    for await (const row of rows) yield { id: row.id as string, sortKey: row[sort] as string };
  }

  /** A whole table, read consistently. For the operator's tools, never for a request. */
  async *scan<T extends Item>(table: Table): AsyncGenerator<T> {
    const request = { TableName: this.nameOf(table), ConsistentRead: true };
    const items = paged((ExclusiveStartKey) =>
      this.connection.documents.send(new ScanCommand({ ...request, ExclusiveStartKey }), this.#options),
    );
    for await (const item of items) yield opened<T>(item);
  }
}

type Attributes = Record<string, unknown>;
type Page = { Items?: Attributes[] | undefined; LastEvaluatedKey?: Attributes | undefined };

/** A page can be short, or empty, and still have another after it. */
async function* paged(fetchPage: (start: Attributes | undefined) => Promise<Page>): AsyncGenerator<Attributes> {
  let start: Attributes | undefined;
  do {
    const page = await fetchPage(start).catch(translateFailure);
    yield* page.Items ?? [];
    start = page.LastEvaluatedKey;
  } while (start);
}
