import { shardOf } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item, type Versioned } from '../platform/storage/collection.ts';
import { isAtMost } from '../platform/storage/conditions.ts';
import { DAY, toTtl } from '../platform/time.ts';
import type { StoredCounts } from './packed-counts.ts';
import type { Position } from './position.ts';
import { type Ranking, RETAINED_MS } from './ranking.ts';

/** Part of the stored format: a player's shard must never change. */
const SHARDS = 8;

/** A player's place in one ranking. With no position it is a tombstone, and is not in the index. */
export interface Entry extends Item {
  /** The version of the tally that counted this entry. */
  readonly sequence: number;
  readonly shard?: string | undefined;
  readonly position?: Position | undefined;
  /** Games that ended by this time have been struck from the board. */
  readonly clearedAt?: number | undefined;
  /** The position that a ban or a suspension took off the board. It is kept so that staff can restore it. */
  readonly withheld?: Position | undefined;
}

/** The counts of one shard of one ranking. */
export interface Tally extends Versioned {
  readonly counts: StoredCounts;
  /**
   * A copy of the entry that the latest change was to. The counts include it, but its own item may not have been
   * written yet.
   */
  readonly note?: Entry | undefined;
  /** Takes the place of `note` when the latest change was to several entries. */
  readonly notes?: readonly Entry[] | undefined;
}

export const notesOf = (tally: Tally | undefined): readonly Entry[] =>
  tally?.notes ?? (tally?.note ? [tally.note] : []);

/** A reader of format 1 would drop `notes`, and lose those entries. */
export const withNotes = (tally: Tally, notes: readonly Entry[]): Tally =>
  notes.length > 1 ? { ...tally, notes, format: 2 } : { ...tally, note: notes[0], format: 1 };

export const entries = new Collection<Entry>('entry');
export const tallies = new Collection<Tally>('tally');

export const shardsOf = (ranking: Ranking): string[] =>
  Array.from({ length: SHARDS }, (_, shard) => `${ranking.key}#${shard}`);
export const shardFor = (ranking: Ranking, playerId: string): string => `${ranking.key}#${shardOf(playerId, SHARDS)}`;

export const entryId = (ranking: Ranking, playerId: string): string => entries.idOf(`${ranking.key}#${playerId}`);
export const tallyId = (shard: string): string => tallies.idOf(shard);

/**
 * A ranking's items expire a day after it can no longer be read, so that nobody sees a board that TTL has half removed.
 */
export const ttlOf = ({ span }: Ranking): number | undefined => span && toTtl(span.end + RETAINED_MS + DAY);

/** Writes only over an earlier entry, so a slow writer cannot bring an old one back. */
export async function writeEntry(context: Context, entry: Entry): Promise<void> {
  await entries.put(context, entry, isAtMost('sequence', entry.sequence - 1));
}

/**
 * Removes a batch's notes once its entries are written, since every reader of a rank would pay to read them. The
 * version stays the same, so that this write cannot make another writer lose a race.
 */
export async function clearNotes(context: Context, tally: Tally): Promise<undefined> {
  if (tally.notes) await tallies.swap(context, withNotes({ ...tally, notes: undefined }, []), tally);
}
