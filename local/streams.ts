import { randomUUID } from 'node:crypto';
import { type BatchGetCommandOutput, GetCommand, type GetCommandOutput } from '@aws-sdk/lib-dynamodb';
import type { DynamoDBRecord } from 'aws-lambda';
import type { FollowHandler } from '../functions/app/follow-handler.ts';
import type { StreamFilter } from '../functions/app/stream-filters.ts';
import { warn } from '../functions/platform/log.ts';
import type { Services } from '../functions/platform/services.ts';
import { SECOND } from '../functions/platform/time.ts';
import { type Item, itemAfter, matchesFilter, toImage, type Write } from './stream-records.ts';
import { LOCAL_ACCOUNT, LOCAL_AWS } from './tables.ts';
import { idOf, type UnansweredWrite, UnansweredWrites } from './unanswered-writes.ts';

const BATCH_SIZE = 100;
const BATCHING_MS = 100;

type Found = Pick<GetCommandOutput & BatchGetCommandOutput, 'Item' | 'Responses'>;

/** A failed condition proves that a write did not land only on the first attempt. A resend can fail on the first one's work. */
const mayHaveLanded = ({ name, $metadata }: Error & { $metadata?: { attempts?: number } }): boolean =>
  name !== 'ConditionalCheckFailedException' || $metadata?.attempts !== 1;

/** Stands in for DynamoDB Streams, which dynalite lacks, by watching the writes that the handlers' own client makes. */
export class LocalStreams {
  readonly #waiting: DynamoDBRecord[] = [];
  readonly #unanswered = new UnansweredWrites();
  /** The writes that failed in a way that leaves it open whether they landed. */
  readonly #inDoubt: UnansweredWrite[] = [];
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
          // A put that no filter passes makes no record, whether or not it lands.
          if (/^PutItem/.test(commandName) && !this.#passesFilter(write.TableName, write.Item ?? {})) {
            const result = await next(args);
            this.#see(write.TableName, { Item: write.Item });
            return result;
          }
          if (/^(Put|Update)Item/.test(commandName) && this.#isFollowed(write.TableName)) {
            // The old item comes with the write itself, so no other write can come between them.
            const input = { ...args.input, ReturnValues: 'ALL_OLD' } as never;
            return this.#watchWrite(write, () => next({ ...args, input }));
          }
          const result = await next(args);
          if (/^(Batch)?GetItem/.test(commandName)) this.#see(write.TableName, result.output as Found);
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
      await this.#resolveDoubts();
      while (this.#waiting.length > 0) await this.follower({ Records: this.#waiting.splice(0, BATCH_SIZE) });
    });
    return this.#delivery;
  }

  #isFollowed(tableName: string): boolean {
    return (this.filters[tableName]?.length ?? 0) > 0;
  }

  /** Converts only the attributes that the filters name, since most writes pass none. */
  #passesFilter(tableName: string, item: Item): boolean {
    return (this.filters[tableName] ?? []).some((filter) => {
      const named = Object.keys(filter.dynamodb?.NewImage ?? {}).map((name) => [name, item[name]]);
      return matchesFilter(filter, { dynamodb: { NewImage: toImage(Object.fromEntries(named)) } });
    });
  }

  #deliverSoon(): void {
    if (this.scheduled) this.#timer ??= setTimeout(() => this.deliver(), BATCHING_MS);
  }

  #see(tableName: string, { Item, Responses }: Found): void {
    for (const [table, items] of Object.entries(Item ? { [tableName]: [Item] } : (Responses ?? {}))) {
      if (this.#isFollowed(table)) for (const item of items) this.#unanswered.see(table, item);
    }
  }

  async #watchWrite<Result extends { output: object }>(write: Write, send: () => Promise<Result>): Promise<Result> {
    const unanswered = this.#unanswered.add(write);
    const result = await send().catch((error) => {
      if (mayHaveLanded(error)) {
        this.#inDoubt.push(unanswered);
        this.#deliverSoon();
      } else this.#unanswered.delete(unanswered);
      throw error;
    });
    this.#unanswered.delete(unanswered);

    const output = result.output as { Attributes?: Item };
    const before = output.Attributes?.id ? output.Attributes : undefined;
    const after = itemAfter(write, before);
    this.#record(write, before, after);
    // The caller of an update asked for the new item.
    if (write.UpdateExpression) output.Attributes = after;
    for (const item of [before, after]) if (item) this.#unanswered.see(write.TableName, item);
    return result;
  }

  /** Records each write in doubt that turns out to have landed. */
  async #resolveDoubts(): Promise<void> {
    for (const unanswered of this.#inDoubt.splice(0)) {
      const { write, before } = unanswered;
      if (!unanswered.after) {
        // This read passes through `#see`, which sets `after` if the item shows the write.
        const read = new GetCommand({ TableName: write.TableName, Key: { id: idOf(write) }, ConsistentRead: true });
        await this.services.dynamodb.send(read).catch(warn(this.services, 'An event may be lost'));
      }
      this.#unanswered.delete(unanswered);
      if (unanswered.after) this.#record(write, before, unanswered.after);
    }
  }

  #record({ TableName }: Write, before: Item | undefined, after: Item): void {
    if (!this.#passesFilter(TableName, after)) return;
    const [OldImage, NewImage] = [before && toImage(before), toImage(after)];
    this.#waiting.push({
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
    });
    this.#deliverSoon();
  }
}
