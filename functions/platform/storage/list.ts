import { DeleteCommand, PutCommand, paginateQuery } from '@aws-sdk/lib-dynamodb';
import type { Context } from '../services.ts';
import type { Item } from './collection.ts';
import { itemsOf, translateFailure } from './failures.ts';
import { tableName } from './tables.ts';

const FORMAT = 1;

/**
 * Rows of the Lists table, in order of id. A row is a hint: it is written before the thing that it points to, and removed
 * once it proves stale. So its writes need no condition.
 */
export class List<Row extends Item = Item> {
  constructor(private readonly name: string) {}

  async add(context: Context, row: Row): Promise<void> {
    const Item = { ...row, list: this.name, format: FORMAT };
    const command = new PutCommand({ TableName: tableName(context, 'Lists'), Item });
    await context.dynamodb.send(command, { abortSignal: context.deadline }).catch(translateFailure);
  }

  async remove(context: Context, id: string): Promise<void> {
    const command = new DeleteCommand({ TableName: tableName(context, 'Lists'), Key: { list: this.name, id } });
    await context.dynamodb.send(command, { abortSignal: context.deadline }).catch(translateFailure);
  }

  /** The rows whose ids sort before `end`. May lag a moment. */
  rowsBefore(context: Context, end: string): AsyncIterable<Row> {
    const input = {
      TableName: tableName(context, 'Lists'),
      KeyConditionExpression: '#list = :list AND id < :end',
      ExpressionAttributeNames: { '#list': 'list' },
      ExpressionAttributeValues: { ':list': this.name, ':end': end },
    };
    const pages = paginateQuery({ client: context.dynamodb }, input, { abortSignal: context.deadline });
    return itemsOf(pages) as AsyncIterable<Row>;
  }
}
