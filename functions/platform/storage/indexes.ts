import { paginateQuery } from '@aws-sdk/lib-dynamodb';
import type { Context } from '../services.ts';
import { itemsOf } from './failures.ts';
import { type IndexOf, indexesOf, type Table, tableName } from './tables.ts';

export interface IndexRange {
  readonly partition: string;
  /** The sort key to start beyond. */
  readonly beyond?: string | undefined;
  readonly descending?: boolean;
  readonly pageSize?: number;
}

export interface IndexRow {
  readonly id: string;
  readonly sortKey: string;
}

/** An index's rows, fetched a page at a time as they are consumed. A row may be stale. */
export async function* queryIndex<T extends Table>(
  context: Context,
  table: T,
  index: IndexOf<T>,
  { partition, beyond, descending = false, pageSize = 100 }: IndexRange,
): AsyncGenerator<IndexRow> {
  const keys = indexesOf(table)[index]!;
  const input = {
    TableName: tableName(context, table),
    IndexName: index,
    KeyConditionExpression: `#partition = :partition${beyond ? ` AND #sort ${descending ? '<' : '>'} :beyond` : ''}`,
    ExpressionAttributeNames: { '#partition': keys.partition, ...(beyond && { '#sort': keys.sort }) },
    ExpressionAttributeValues: { ':partition': partition, ...(beyond && { ':beyond': beyond }) },
    ScanIndexForward: !descending,
  };
  const pages = paginateQuery({ client: context.dynamodb, pageSize }, input, { abortSignal: context.deadline });
  for await (const row of itemsOf(pages)) yield { id: row.id as string, sortKey: row[keys.sort] as string };
}
