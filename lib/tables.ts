import { RemovalPolicy } from 'aws-cdk-lib';
import {
  AttributeType,
  BillingMode,
  Table as DynamoTable,
  ProjectionType,
  StreamViewType,
} from 'aws-cdk-lib/aws-dynamodb';
import type { Construct } from 'constructs';
import { STREAMED_TABLES } from '../functions/app/stream-filters.ts';
import { indexesOf, keysOf, TABLE_NAMES, type Table, TTL_ATTRIBUTE } from '../functions/platform/storage/tables.ts';
import type { Options } from './options.ts';

export type Tables = Readonly<Record<Table, DynamoTable>>;

const key = (name: string) => ({ name, type: AttributeType.STRING });

function createTable(scope: Construct, name: Table, { removalPolicy, encryptionKey }: Options): DynamoTable {
  const keys = keysOf(name);
  const table = new DynamoTable(scope, name, {
    partitionKey: key(keys.partition),
    sortKey: keys.sort ? key(keys.sort) : undefined,
    billingMode: BillingMode.PAY_PER_REQUEST,
    timeToLiveAttribute: TTL_ATTRIBUTE,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    deletionProtection: removalPolicy !== RemovalPolicy.DESTROY,
    removalPolicy,
    ...(encryptionKey && { encryptionKey }),
    stream: STREAMED_TABLES.some((it) => it === name) ? StreamViewType.NEW_AND_OLD_IMAGES : undefined,
  });
  for (const [indexName, { partition, sort }] of Object.entries(indexesOf(name))) {
    table.addGlobalSecondaryIndex({
      indexName,
      partitionKey: key(partition),
      sortKey: key(sort),
      projectionType: ProjectionType.KEYS_ONLY,
    });
  }
  return table;
}

export const createTables = (scope: Construct, options: Options): Tables =>
  Object.fromEntries(TABLE_NAMES.map((name) => [name, createTable(scope, name, options)])) as Tables;
