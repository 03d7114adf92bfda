// How a game record is laid out as a DynamoDB item.
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { RULE_TABLE } from '../engine/duel/rules.ts';
import { outcome } from '../engine/game.ts';
import type { Seat } from '../engine/mode.ts';
import { shardOf } from '../platform/crypto.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { fromSortable, toSortable, toTtl } from '../platform/time.ts';
import { RECEIPT_DIGITS, type Receipt } from './call.ts';
import { packRated, unpackRated } from './rated-codec.ts';
import { type GameRecord, type Intent, isRated, KEPT_MS, type Milestone, type Occupant, ratedSetOf } from './record.ts';
import { packState, unpackState } from './state-codec.ts';

/** The Owed index's partitions. Part of the stored format. */
export const OWED_SHARDS = ['0', '1', '2', '3'];

type SeatAttributes<N extends 0 | 1> = Partial<
  Record<`${'player' | 'saved'}${N}`, string> & Record<`${'calls' | 'rated' | 'share'}${N}`, Uint8Array>
>;

/**
 * `savedN` is present once that player has saved, and holds their label. An attribute that a move changes must be no map or
 * list, because the move's condition compares it, and the local database cannot compare those.
 */
export interface GameItem extends Versioned, SeatAttributes<0>, SeatAttributes<1> {
  /** The time of creation and the start of the id: the indexes' sort key. */
  readonly order: string;
  readonly updated: number;
  readonly state: string;
  readonly origin: Receipt;
  readonly invite?: string | undefined;
  readonly rematch?: string | undefined;
  readonly failedOffers?: number | undefined;
  /** `rematchOf`. */
  readonly after?: string | undefined;
  readonly intent?: Intent | undefined;
  readonly round?: number | undefined;
  readonly tag?: string | undefined;
  readonly arena?: string | undefined;
  readonly late?: true | undefined;
  readonly voided?: number | undefined;
  /** The two parts of `timeGivenBack`. A release that drops them can only cause a pause to be given back twice. */
  readonly pausedTo?: number | undefined;
  readonly pausedMs?: number | undefined;
  readonly milestone?: Milestone | undefined;
  readonly owed?: string | undefined;
  readonly owedSince?: number | undefined;
}

export const orderOf = ({ createdAt, id }: Pick<GameRecord, 'createdAt' | 'id'>): string =>
  toSortable(createdAt) + id.slice(0, 8);

const fromHex = (hex: string | undefined) => (hex ? Buffer.from(hex, 'hex') : undefined);
const toHex = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString('hex');

const packCalls = (occupant?: Occupant) => fromHex(occupant?.calls.join(''));
const packSaved = (occupant?: Occupant) => (occupant?.saved ? (occupant.label ?? '') : undefined);
const EACH_RECEIPT = new RegExp(`.{${RECEIPT_DIGITS}}`, 'g');

/** Every field must be named, even an optional one, so that the compiler finds a new field that is not stored. */
type Complete<T> = { [Name in keyof Required<T>]: T[Name] };

function unpackOccupant(item: GameItem, seat: Seat): Complete<Occupant> {
  const [saved, rated] = [item[`saved${seat}`], item[`rated${seat}`]];
  const { skill, skillAtEnd, ratingChange } = rated ? unpackRated(rated) : {};
  return {
    playerId: item[`player${seat}`] as string,
    saved: saved !== undefined,
    label: saved || undefined,
    calls: toHex(item[`calls${seat}`])?.match(EACH_RECEIPT) ?? [],
    shareSecret: toHex(item[`share${seat}`]),
    skill,
    skillAtEnd,
    ratingChange,
  };
}

/** The oldest format whose readers would drop nothing. A release refuses an item whose format is newer than it knows. */
function formatOf(record: GameRecord): number {
  const { game } = record;
  return Math.max(formatApartFromRules(record), game.mode === 'duel' ? RULE_TABLE.formatOf(game.rules) : 1);
}

function formatApartFromRules(record: GameRecord): number {
  if (record.game.mode === 'duel' && record.game.ruleSet !== undefined) return 4;
  if (record.tag !== undefined || record.voidedAt !== undefined || record.arenaId !== undefined) return 4;
  // A reader of format 3 would count any rated duel towards the set `classic`.
  if (isRated(record) && ratedSetOf(record) !== DEFAULT_SET) return 4;
  if (isRated(record) || record.seats.some((occupant) => occupant?.shareSecret)) return 3;
  return record.failedOffers || record.round || outcome(record.game)?.abortReason ? 2 : 1;
}

export function toItem(record: GameRecord): GameItem {
  const { id, seats, owedSince } = record;
  const isOwed = owedSince !== undefined;
  return {
    id,
    version: record.version,
    order: orderOf(record),
    updated: record.updatedAt,
    expires: isOwed || seats.some((occupant) => occupant?.saved) ? undefined : toTtl(record.updatedAt + KEPT_MS),
    state: packState(record.game),
    origin: record.origin,
    player0: seats[0].playerId,
    calls0: packCalls(seats[0]),
    saved0: packSaved(seats[0]),
    share0: fromHex(seats[0].shareSecret),
    rated0: packRated(seats[0]),
    player1: seats[1]?.playerId,
    calls1: packCalls(seats[1]),
    saved1: packSaved(seats[1]),
    share1: fromHex(seats[1]?.shareSecret),
    rated1: packRated(seats[1]),
    invite: record.invite,
    rematch: record.rematchId,
    failedOffers: record.failedOffers,
    after: record.rematchOf,
    intent: record.intent,
    round: record.round,
    tag: record.tag,
    arena: record.arenaId,
    late: record.isLate,
    voided: record.voidedAt,
    pausedTo: record.timeGivenBack?.upTo,
    pausedMs: record.timeGivenBack?.ms,
    milestone: record.milestone,
    owed: isOwed ? OWED_SHARDS[shardOf(id, OWED_SHARDS.length)] : undefined,
    owedSince,
    format: formatOf(record),
  };
}

export function fromItem(item: GameItem): Complete<Omit<GameRecord, 'milestone'>> {
  const host = unpackOccupant(item, 0);
  return {
    id: item.id,
    version: item.version,
    createdAt: fromSortable(item.order),
    updatedAt: item.updated,
    game: unpackState(item.state),
    seats: item.player1 ? [host, unpackOccupant(item, 1)] : [host],
    origin: item.origin,
    invite: item.invite,
    rematchId: item.rematch,
    failedOffers: item.failedOffers,
    rematchOf: item.after,
    intent: item.intent,
    round: item.round,
    tag: item.tag,
    arenaId: item.arena,
    isLate: item.late,
    voidedAt: item.voided,
    timeGivenBack: item.pausedTo === undefined ? undefined : { upTo: item.pausedTo, ms: item.pausedMs ?? 0 },
    owedSince: item.owedSince,
  };
}
