import { unmarshall } from '@aws-sdk/util-dynamodb';
import type { DynamoDBRecord } from 'aws-lambda';
import { SECOND } from '../time.ts';

/** One write that left an item, as a table's stream tells of it. */
export interface Change {
  readonly tableArn: string;
  readonly tableName: string;
  /** To the second. */
  readonly at: number;
  readonly before: Record<string, unknown> | undefined;
  readonly after: Record<string, unknown>;
}

export function itemIn(image: object = {}): Record<string, unknown> | undefined {
  if (!('id' in image)) return undefined;
  // Lambda passes binary attributes in base64, and `unmarshall` would leave them so.
  return unmarshall(
    JSON.parse(JSON.stringify(image), (key, value) => (key === 'B' ? Buffer.from(value, 'base64') : value)),
  );
}

/** A removal gives undefined, since nothing follows from one. */
export function toChange({ eventSourceARN = '', dynamodb = {} }: DynamoDBRecord): Change | undefined {
  const after = itemIn(dynamodb.NewImage);
  if (!after) return undefined;
  const [tableArn = ''] = eventSourceARN.split('/stream/');
  return {
    tableArn,
    tableName: tableArn.slice(tableArn.indexOf('/') + 1),
    at: (dynamodb.ApproximateCreationDateTime ?? 0) * SECOND,
    before: itemIn(dynamodb.OldImage),
    after,
  };
}
