import {
  CreateTableCommand,
  type CreateTableInput,
  DynamoDBClient,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import type { AwsAccess } from '../functions/platform/services.ts';
import type { Settings } from '../functions/platform/settings.ts';
import { indexesOf, keysOf, TABLE_NAMES, type Table, tableSetting } from '../functions/platform/storage/tables.ts';
import { clientSettings, TIMEOUTS } from '../functions/platform/timeouts.ts';

/** Made-up credentials, so that nothing local looks for real ones, or sends them anywhere. */
export const LOCAL_AWS: AwsAccess = {
  region: 'us-east-1',
  credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
};

export const LOCAL_ACCOUNT = '000000000000';

const DEFAULT_PREFIX = 'battleship';

export const tableSettings = (prefix = DEFAULT_PREFIX): Settings =>
  Object.fromEntries(TABLE_NAMES.map((table) => [tableSetting(table), `${prefix}-${table}`]));

const keySchema = ({ partition, sort }: { partition: string; sort?: string }) => [
  { AttributeName: partition, KeyType: 'HASH' as const },
  ...(sort ? [{ AttributeName: sort, KeyType: 'RANGE' as const }] : []),
];

export function definitionOf(table: Table, TableName: string): CreateTableInput {
  const indexes = Object.entries(indexesOf(table));
  const keys = [keysOf(table), ...indexes.map(([, index]) => index)];
  const attributes = new Set(keys.flatMap(({ partition, sort }) => (sort ? [partition, sort] : [partition])));
  const secondary = indexes.map(([IndexName, index]) => ({
    IndexName,
    KeySchema: keySchema(index),
    Projection: { ProjectionType: 'KEYS_ONLY' as const },
  }));
  return {
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [...attributes].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    KeySchema: keySchema(keysOf(table)),
    GlobalSecondaryIndexes: secondary.length > 0 ? secondary : undefined,
  };
}

/** Creates the tables that are missing, and waits until all can be used. */
export async function createTables(url: string, definitions: readonly CreateTableInput[]): Promise<void> {
  const client = new DynamoDBClient({ ...clientSettings(TIMEOUTS), ...LOCAL_AWS, endpoint: url });
  async function create(definition: CreateTableInput): Promise<void> {
    await client.send(new CreateTableCommand(definition)).catch((error: Error) => {
      if (error.name !== 'ResourceInUseException')
        throw new Error(`Cannot use DynamoDB at ${url}: ${error.message || error.name}`);
    });
    const waiter = { client, minDelay: 0.01, maxDelay: 0.5, maxWaitTime: 10 };
    await waitUntilTableExists(waiter, { TableName: definition.TableName });
  }
  await Promise.all(definitions.map(create)).finally(() => client.destroy());
}

export const ensureTables = (url: string, prefix = DEFAULT_PREFIX): Promise<void> =>
  createTables(
    url,
    TABLE_NAMES.map((table) => definitionOf(table, `${prefix}-${table}`)),
  );
