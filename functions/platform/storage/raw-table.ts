// Any table's items in DynamoDB's own form, which no number, kind or format is lost in. For the operator's tools.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AttributeValue,
  BatchGetItemCommand,
  BatchWriteItemCommand,
  DescribeTableCommand,
  DynamoDBClient,
  paginateScan,
  type TableDescription,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { isThrottlingError } from '@smithy/core/retry';
import { clientSettings, TIMEOUTS } from '../timeouts.ts';

export type RawItem = Record<string, AttributeValue>;
type SdkError = Parameters<typeof isThrottlingError>[0];

// The most that DynamoDB takes in one call.
const READ_BATCH = 100;
const WRITE_BATCH = 25;

/** About five minutes of pauses, in which an on-demand table can grow. */
const THROTTLED_TRIES = 70;

const pause = (refusals: number) => sleep(Math.random() * Math.min(10_000, 25 * 2 ** refusals));

/** A client for bulk work, with the operator's region and credentials. */
export function createPatientClient(): DynamoDBClient {
  const client = new DynamoDBClient(clientSettings({ ...TIMEOUTS, attemptMs: 30_000 }));
  // More SDK attempts would not do: they draw on a quota, which lasting throttling uses up.
  client.middlewareStack.add((next) => async (call) => {
    for (let tried = 1; ; tried++) {
      try {
        return await next(call);
      } catch (error) {
        if (tried === THROTTLED_TRIES || !isThrottlingError(error as SdkError)) throw error;
        await pause(tried);
      }
    }
  });
  return client;
}

/** `send` resolves to what was left unprocessed. This ends, since DynamoDB fails a batch of which it did nothing. */
async function sendAll<T>(requests: T[], size: number, send: (batch: T[]) => Promise<T[]>): Promise<void> {
  const waiting = [...requests];
  for (let refusals = 0; waiting.length > 0; ) {
    const unprocessed = await send(waiting.splice(0, size));
    waiting.push(...unprocessed);
    refusals = unprocessed.length > 0 ? refusals + 1 : 0;
    if (refusals > 0) await pause(refusals);
  }
}

export class RawTable {
  readonly #client: DynamoDBClient;
  readonly #keyNames: string[];

  private constructor(
    client: DynamoDBClient,
    readonly name: string,
    readonly description: TableDescription,
  ) {
    this.#client = client;
    this.#keyNames = (description.KeySchema ?? []).map(({ AttributeName }) => AttributeName as string);
  }

  static async open(client: DynamoDBClient, name: string): Promise<RawTable> {
    const { Table = {} } = await client.send(new DescribeTableCommand({ TableName: name })).catch(async (error) => {
      if (error.name !== 'ResourceNotFoundException')
        throw new Error(`Cannot use ${name}: ${error.message || error.code}`, { cause: error });
      throw new Error(`There is no table ${name} in ${await client.config.region()}.`);
    });
    return new RawTable(client, name, Table);
  }

  keyOf(item: RawItem): RawItem {
    return Object.fromEntries(this.#keyNames.map((name) => [name, item[name] as AttributeValue]));
  }

  /** Every item, read consistently, in batches that one call can look up. */
  async *scan({ keysOnly = false } = {}): AsyncGenerator<RawItem[]> {
    const input = { TableName: this.name, ...this.#reading(keysOnly) };
    for await (const { Items = [] } of paginateScan({ client: this.#client }, input)) {
      while (Items.length > 0) yield Items.splice(0, READ_BATCH);
    }
  }

  /** The items that exist, in any order. */
  async getMany(keys: RawItem[], { keysOnly = false } = {}): Promise<RawItem[]> {
    const found: RawItem[] = [];
    await sendAll(keys, READ_BATCH, async (Keys) => {
      const RequestItems = { [this.name]: { Keys, ...this.#reading(keysOnly) } };
      const { Responses = {}, UnprocessedKeys = {} } = await this.#client.send(
        new BatchGetItemCommand({ RequestItems }),
      );
      found.push(...Object.values(Responses).flat());
      return Object.values(UnprocessedKeys).flatMap((left) => left.Keys ?? []);
    });
    return found;
  }

  putMany(items: RawItem[]): Promise<void> {
    return this.#write(items.map((Item) => ({ PutRequest: { Item } })));
  }

  deleteMany(keys: RawItem[]): Promise<void> {
    return this.#write(keys.map((Key) => ({ DeleteRequest: { Key } })));
  }

  #write(requests: WriteRequest[]): Promise<void> {
    return sendAll(requests, WRITE_BATCH, async (batch) => {
      const reply = await this.#client.send(new BatchWriteItemCommand({ RequestItems: { [this.name]: batch } }));
      return Object.values(reply.UnprocessedItems ?? {}).flat();
    });
  }

  #reading(keysOnly: boolean) {
    // A key may be a reserved word, as `list` is.
    const names = Object.fromEntries(this.#keyNames.map((name, index) => [`#key${index}`, name]));
    const projection = { ProjectionExpression: Object.keys(names).join(), ExpressionAttributeNames: names };
    return { ConsistentRead: true, ...(keysOnly && projection) };
  }
}
