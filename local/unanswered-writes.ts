// A write whose reply is lost may have landed, and DynamoDB's own stream would then have a record of it. The local stream
// sees only replies, so it has to find that out from the item itself.
import { isDeepStrictEqual } from 'node:util';
import { Memo } from '../functions/platform/memo.ts';
import { type Item, itemAfter, toImage, type Write } from './stream-records.ts';

export interface UnansweredWrite {
  readonly write: Write;
  /** The item as it was last seen. A handler reads an item before it changes it, so this is what the write replaces. */
  readonly before: Item | undefined;
  /** Set once the item has been seen as this write would leave it. */
  after?: Item;
}

export const idOf = ({ Item, Key }: Write): unknown => (Item ?? Key)?.id;

/** An update adds to the version, so only its other attributes tell whether it has been applied. */
const isResultOf = (write: Write, item: Item): boolean =>
  isDeepStrictEqual(toImage({ ...itemAfter(write, item), version: 0 }), toImage({ ...item, version: 0 }));

/** Follows each write from when it is sent until its outcome is known. */
export class UnansweredWrites {
  readonly #lastSeen = new Memo<Item>();
  readonly #writes = new Set<UnansweredWrite>();

  add(write: Write): UnansweredWrite {
    const unanswered = { write, before: this.#lastSeen.get(`${write.TableName} ${idOf(write)}`, 0) };
    this.#writes.add(unanswered);
    return unanswered;
  }

  delete(unanswered: UnansweredWrite): void {
    this.#writes.delete(unanswered);
  }

  /** Takes note of an item that a read returned, or that a write replaced or stored. */
  see(tableName: string, item: Item): void {
    this.#lastSeen.set(`${tableName} ${item.id}`, item, Number.POSITIVE_INFINITY);
    for (const unanswered of this.#writes) {
      const { write } = unanswered;
      if (write.TableName !== tableName || idOf(write) !== item.id) continue;
      if (!unanswered.after && isResultOf(write, item)) unanswered.after = item;
    }
  }
}
