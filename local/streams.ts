import { randomUUID } from 'node:crypto';
import { marshall } from '@aws-sdk/util-dynamodb';
import type { DynamoDBRecord } from 'aws-lambda';
import type { FollowHandler } from '../functions/app/follow-handler.ts';
import type { StreamFilter } from '../functions/app/stream-filters.ts';
import type { Services } from '../functions/platform/services.ts';
import { toChange } from '../functions/platform/storage/stream.ts';
import { SECOND } from '../functions/platform/time.ts';
import { type Image, imageAfter, matchesFilter } from './stream-records.ts';
import { LOCAL_ACCOUNT, LOCAL_AWS } from './tables.ts';

const BATCH_SIZE = 100;
const BATCHING_MS = 100;

type Item = Record<string, unknown>;

interface Write {
  readonly TableName: string;
  readonly Item?: Item;
  readonly Key?: Item;
  readonly UpdateExpression?: string;
  readonly ExpressionAttributeNames: Record<string, string>;
  readonly ExpressionAttributeValues?: Item;
}

function toImage(item: Item | undefined): Image | undefined {
  const wire = item && Object.entries(marshall(item, { removeUndefinedValues: true }));
  return (
    wire &&
    (Object.fromEntries(
      wire.map(([name, value]) => [name, value.B ? { B: Buffer.from(value.B).toString('base64') } : value]),
    ) as Image)
  );
}

/** Stands in for DynamoDB Streams, which dynalite lacks, by watching the writes that the handlers' own client makes. */
export class LocalStreams {
  readonly #waiting: DynamoDBRecord[] = [];
  #sequence = 0;
  #timer: NodeJS.Timeout | undefined;
  #delivery: Promise<void> = Promise.resolve();

  /** `filters` are by table name. Unless `scheduled`, records wait for a call of `deliver`. */
  constructor(
    private readonly services: Services,
    private readonly filters: Readonly<Record<string, readonly StreamFilter[]>>,
    private readonly follower: FollowHandler,
    private readonly scheduled: boolean,
  ) {
    services.dynamodb.middlewareStack.add(
      (next, { commandName = '' }) =>
        async (args) => {
          const write = args.input as Write;
          if (!/^(Put|Update)Item/.test(commandName) || !filters[write.TableName]?.length) return next(args);
          // The old item comes with the write itself, so no other write can come between them.
          const result = await next({ ...args, input: { ...args.input, ReturnValues: 'ALL_OLD' } as never });
          const output = result.output as { Attributes?: Item };
          const after = this.#record(write, output.Attributes?.id ? toImage(output.Attributes) : undefined);
          if (write.UpdateExpression) output.Attributes = toChange({ dynamodb: { NewImage: after } }).after;
          return result;
        },
      { step: 'initialize' },
    );
  }

  /** Hands the follower every record so far, a batch at a time. */
  deliver(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#delivery = this.#delivery.then(async () => {
      while (this.#waiting.length > 0) await this.follower({ Records: this.#waiting.splice(0, BATCH_SIZE) });
    });
    return this.#delivery;
  }

  /** Returns the item as the write left it. */
  #record(write: Write, OldImage: Image | undefined): Image {
    const { TableName, UpdateExpression = '', ExpressionAttributeNames } = write;
    const [Key, ExpressionAttributeValues] = [toImage(write.Key) ?? {}, toImage(write.ExpressionAttributeValues) ?? {}];
    const update = { Key, UpdateExpression, ExpressionAttributeNames, ExpressionAttributeValues };
    const NewImage = toImage(write.Item) ?? imageAfter(update, OldImage);
    const record: DynamoDBRecord = {
      eventID: randomUUID(),
      eventName: OldImage ? 'MODIFY' : 'INSERT',
      eventSource: 'aws:dynamodb',
      eventSourceARN: `arn:aws:dynamodb:${LOCAL_AWS.region}:${LOCAL_ACCOUNT}:table/${TableName}/stream/local`,
      awsRegion: LOCAL_AWS.region,
      dynamodb: {
        ApproximateCreationDateTime: Math.floor(this.services.now() / SECOND),
        Keys: { id: NewImage.id! },
        NewImage,
        ...(OldImage && { OldImage }),
        SequenceNumber: String(++this.#sequence),
        StreamViewType: 'NEW_AND_OLD_IMAGES',
      },
    };
    if (this.filters[TableName]?.some((filter) => matchesFilter(filter, record))) {
      this.#waiting.push(record);
      if (this.scheduled) this.#timer ??= setTimeout(() => this.deliver(), BATCHING_MS);
    }
    return NewImage;
  }
}
