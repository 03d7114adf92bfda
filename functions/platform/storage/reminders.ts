// The one list of what falls due. A reminder asks the sweeper to look at something, such as a game, at a given time.
import { shardOf } from '../crypto.ts';
import type { Context } from '../services.ts';
import { SECOND, toSortable } from '../time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../timeouts.ts';
import { List } from './list.ts';

/** A new kind is added here, and the compiler then asks the sweeper for its handler. */
export type ReminderKind = 'deadline' | 'ladder' | 'suspension' | ClosingKind;

/** Something that ends at a fixed time, and whose end is announced once its results have counted. */
export type ClosingKind = 'season' | 'arena';

/** A row's id is `<when it falls due>.<subject>.<kind>`. The count of shards is part of the stored format. */
export const SHARDS = Array.from({ length: 8 }, (_, shard) => new List('reminder', shard));
/** A row of this kind leaves the kind out of its id, so that earlier releases can read it. */
export const DEFAULT_KIND = 'deadline';

interface NewReminder {
  readonly kind: ReminderKind;
  /** The id of what to look at. It must not contain a dot. */
  readonly subject: string;
  readonly dueAt: number;
  readonly expires?: number;
}

export function addReminder(context: Context, { kind, subject, dueAt, expires }: NewReminder): Promise<unknown> {
  if (subject.includes('.')) throw new Error(`A reminder's subject cannot contain a dot, but is ${subject}.`);
  const id = [toSortable(dueAt), subject, ...(kind === DEFAULT_KIND ? [] : [kind])].join('.');
  return SHARDS[shardOf(subject, SHARDS.length)]!.add(context, { id, expires });
}

/** A request that ends a game just before `endsAt` may store that a moment later, so the reminder waits for such requests. */
export const remindOfClosing = (context: Context, kind: ClosingKind, subject: string, endsAt: number) =>
  addReminder(context, { kind, subject, dueAt: endsAt + FUNCTION_TIMEOUT_SECONDS.request * SECOND });
