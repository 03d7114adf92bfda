import { DeleteCommand, GetCommand, PutCommand, paginateScan, ScanCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import type { Context } from '../services.ts';
import { batchGet } from './batch-get.ts';
import {
  allOf,
  anyOf,
  type Condition,
  equals,
  isAbsent,
  isAtMost,
  Placeholders,
  updateExpression,
  where,
} from './conditions.ts';
import { itemsOf, newerFormat, translateFailure, unlessConditionFailed } from './failures.ts';
import { type CollectionKind, KINDS, type Kind } from './kinds.ts';
import { tableName } from './tables.ts';

export interface Item {
  readonly id: string;
  readonly expires?: number | undefined;
  /** A writer may name an older format that holds this item whole, so that it can still be read after a rollback. */
  readonly format?: number | undefined;
}

export interface Versioned extends Item {
  readonly version: number;
}

export interface Update<T> {
  readonly add: Partial<Record<keyof T, number>>;
  /** An undefined attribute is removed. */
  readonly set: Partial<T>;
  readonly condition?: Condition<T>;
}

const within = ({ deadline }: Context) => ({ abortSignal: deadline });

/**
 * The items of one kind. Every write is conditional, and says whether its condition held. The SDK resends a write whose
 * reply was lost, so a failed condition may be the caller's own success: read again before concluding anything.
 */
export class Collection<T extends Item> {
  private readonly kind: Kind;

  constructor(private readonly name: CollectionKind) {
    this.kind = KINDS[name];
  }

  idOf(key: string): string {
    return this.kind.prefix ? `${this.kind.prefix}#${key}` : key;
  }

  async get(context: Context, id: string, { consistent = true } = {}): Promise<T | undefined> {
    const command = new GetCommand({ TableName: this.#table(context), Key: { id }, ConsistentRead: consistent });
    const { Item } = await context.dynamodb.send(command, within(context)).catch(translateFailure);
    return Item && this.open(Item);
  }

  /** The items that exist, by id. */
  async getMany(context: Context, ids: readonly string[], { consistent = true } = {}): Promise<Map<string, T>> {
    const keys = [...new Set(ids)].map((id) => ({ id }));
    const found = await batchGet(context, this.kind.table, keys, { consistent });
    return new Map(found.map((item) => [item.id as string, this.open(item)]));
  }

  /** Every item, read consistently. For the operator's tools, never for a request. */
  async *scan(context: Context): AsyncGenerator<T> {
    const input = { TableName: this.#table(context), ConsistentRead: true };
    for await (const item of itemsOf(paginateScan({ client: context.dynamodb }, input, within(context)))) {
      if (String(item.id).startsWith(this.idOf(''))) yield this.open(item);
    }
  }

  /** One step of a pass over the whole table. `next` is where the following step starts, if there is one. */
  async scanPage(
    context: Context,
    after: string | undefined,
    size: number,
    { consistent = false } = {},
  ): Promise<{ items: T[]; next?: string }> {
    const ExclusiveStartKey = after === undefined ? undefined : { id: after };
    const command = new ScanCommand({
      TableName: this.#table(context),
      ExclusiveStartKey,
      Limit: size,
      ConsistentRead: consistent,
    });
    const { Items = [], LastEvaluatedKey } = await context.dynamodb
      .send(command, within(context))
      .catch(translateFailure);
    const readable = Items.filter(({ format }) => format <= this.kind.format);
    return { items: readable.map((item) => this.open(item)), next: LastEvaluatedKey?.id };
  }

  /** Writes where there is no item, or over one that meets `orOver`. */
  put(context: Context, item: T, orOver?: Condition<T>): Promise<boolean> {
    return this.#put(context, item, orOver ? anyOf<T>(isAbsent, allOf(orOver, this.#isReadable())) : isAbsent);
  }

  /** Writes only over an item that meets the condition. */
  replace(context: Context, item: T, condition: Condition<T>): Promise<boolean> {
    return this.#put(context, item, allOf(condition, this.#isReadable()));
  }

  /** Writes only over the version that was read, or only where there was none. */
  swap(context: Context, item: T & Versioned, read: { version: number } | undefined): Promise<boolean> {
    return this.#put(context, item, read ? equals<Versioned>('version', read.version) : isAbsent);
  }

  async delete(context: Context, { id, version }: Versioned): Promise<boolean> {
    const input = { TableName: this.#table(context), Key: { id }, ...where(equals('version', version)) };
    return !!(await unlessConditionFailed(context.dynamodb.send(new DeleteCommand(input), within(context))));
  }

  /** Changes only the attributes named. Resolves to the item as it then is. */
  async update(context: Context, id: string, update: Update<T>): Promise<T | undefined> {
    const reply = await this.#update(context, id, update, 'ALL_NEW');
    return reply?.Attributes && this.open(reply.Attributes);
  }

  /** Adds to counters that start from nothing, with no read and no race to lose. Resolves to the item as it was before. */
  async count(context: Context, id: string, { add, set }: Omit<Update<T>, 'condition'>): Promise<T | undefined> {
    const reply = await this.#update(context, id, { add, set: { ...set, format: this.kind.format } }, 'ALL_OLD');
    if (!reply) throw newerFormat();
    return reply.Attributes && this.open(reply.Attributes);
  }

  /** Refuses an item that a newer release stored. */
  open({ format, ...item }: Record<string, unknown>): T {
    if (Number(format) > this.kind.format) throw newerFormat();
    return item as unknown as T;
  }

  async #put(context: Context, item: T, condition: Condition<never>): Promise<boolean> {
    this.#checkId(item.id);
    const Item = { ...item, format: item.format ?? this.kind.format };
    const command = new PutCommand({ TableName: this.#table(context), Item, ...where(condition) });
    return !!(await unlessConditionFailed(context.dynamodb.send(command, within(context))));
  }

  #update(context: Context, id: string, { add, set, condition }: Update<T>, ReturnValues: 'ALL_NEW' | 'ALL_OLD') {
    this.#checkId(id);
    const placeholders = new Placeholders();
    const command = new UpdateCommand({
      TableName: this.#table(context),
      Key: { id },
      UpdateExpression: updateExpression(placeholders, add, set),
      ...where(condition ? allOf(condition, this.#isReadable()) : anyOf<T>(isAbsent, this.#isReadable()), placeholders),
      ReturnValues,
    });
    return unlessConditionFailed(context.dynamodb.send(command, within(context)));
  }

  /** An item under another kind's key would be erased, exported and turned into events as that kind. */
  #checkId(id: string): void {
    const isOwn = this.kind.prefix ? id.startsWith(this.idOf('')) : !id.includes('#');
    if (!isOwn) throw new Error(`A ${this.name} needs an id from idOf.`);
  }

  #isReadable(): Condition<T> {
    return isAtMost('format', this.kind.format);
  }

  #table(context: Context): string {
    return tableName(context, this.kind.table);
  }
}
