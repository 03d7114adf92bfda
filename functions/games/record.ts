import { Problem } from '../contract/problems.ts';
import { requireRevision, revisionFor } from '../contract/revision.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { ruleSetOf } from '../engine/duel/state.ts';
import { type Game, isFinished, outcome, rulesOf } from '../engine/game.ts';
import { SEATS, type Seat } from '../engine/mode.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { DAY } from '../platform/time.ts';
import type { Skill } from '../players/rating.ts';
import type { Call, Receipt } from './call.ts';

/** How long an unsaved game is kept after its last change. */
export const KEPT_MS = 30 * DAY;
const CALLS_REMEMBERED = 8;

export interface Occupant {
  readonly playerId: string;
  readonly saved: boolean;
  readonly label?: string | undefined;
  /** The player's latest accepted calls, oldest first. */
  readonly calls: readonly Receipt[];
  /** In a rated duel, the player's rating when they were paired. */
  readonly skill?: Skill | undefined;
  /** The player's rating when the duel was won. The opponent's result is rated against this. */
  readonly skillAtEnd?: Skill | undefined;
  /** The points that the result was worth when the duel was won. If another game counts first, the history has the true figure, and voiding stores that here. */
  readonly ratingChange?: number | undefined;
  /** The secret in the player's share code. It is present only while they share the game. */
  readonly shareSecret?: string | undefined;
}

export type Milestone = 'offered' | 'joined' | 'turn' | 'finished';

/** The engine's state, and all that is kept around it. */
export interface GameRecord {
  readonly id: string;
  readonly version: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly game: Game;
  readonly seats: readonly [Occupant, Occupant?];
  /** The call that made the game. */
  readonly origin: Receipt;
  readonly invite?: string | undefined;
  readonly rematchId?: string | undefined;
  /** How many offers of a rematch were declined or have lapsed. */
  readonly failedOffers?: number | undefined;
  /** The id of the game that this one is a rematch of. It is removed when the offer is accepted. */
  readonly rematchOf?: string | undefined;
  /** The other waiting game that this game's host is trying to join. It stays here if they succeed. */
  readonly intent?: Intent | undefined;
  /**
   * Raising the round cancels every intent to join this waiting game. That happens, for example, when its host tries to
   * join another.
   */
  readonly round?: number | undefined;
  /** The deployer's own name for a match that their server made. Players are not shown it. */
  readonly tag?: string | undefined;
  /** The arena that paired the players. */
  readonly arenaId?: string | undefined;
  /** The game ended too late to count in its arena. */
  readonly isLate?: true | undefined;
  /** When staff voided the result. From then on, the mark `owedSince` means that the voiding is still to be recorded. */
  readonly voidedAt?: number | undefined;
  /** The pauses up to the time `upTo` have moved the game's deadlines, by `ms` in all: see pauses.ts. */
  readonly timeGivenBack?: { readonly upTo: number; readonly ms: number } | undefined;
  /** The time at which the game ended. It is present only until the game's result has been recorded: see owed.ts. */
  readonly owedSince?: number | undefined;
  /**
   * What the latest write did. It is stored only for the stream's filters, which cannot compare an item with its
   * previous version.
   */
  readonly milestone?: Milestone | undefined;
}

/**
 * A search's stored choice of a waiting game to join. The search can take the seat only while that game is still in
 * this round.
 */
export interface Intent {
  readonly join: string;
  readonly round?: number | undefined;
  /** Absent on an intent that an earlier release stored. */
  readonly madeAt?: number | undefined;
}

/** A placeholder at a new game's id, for a search that has chosen to join another game rather than create its own. */
export interface PendingMatch extends Versioned {
  readonly origin: Receipt;
  /**
   * `sameAs` names another search of the same player, which this one continues. Only an earlier release wrote
   * `hostAfter`, and it counts as a failed intent.
   */
  readonly intent: Intent | { readonly sameAs: string } | { readonly hostAfter: string };
}

/**
 * A placeholder that stays at a deleted game's id for a day, so that a retry of its creation or deletion is recognised.
 */
export interface DeletedGame extends Versioned {
  readonly origin: Receipt;
  readonly deletedBy: Receipt;
}

export type StoredGame = GameRecord | PendingMatch | DeletedGame;

export const isGame = (stored: StoredGame | undefined): stored is GameRecord =>
  stored !== undefined && 'game' in stored;
export const isPending = (stored: StoredGame | undefined): stored is PendingMatch =>
  stored !== undefined && !isGame(stored) && 'intent' in stored;
export const isDeleted = (stored: StoredGame | undefined): stored is DeletedGame =>
  stored !== undefined && 'deletedBy' in stored;

export const isRated = ({ seats }: GameRecord): boolean => seats[0].skill !== undefined;

/** The rule set whose ratings a rated duel changes. */
export const ratedSetOf = ({ game }: GameRecord): string => (game.mode === 'duel' && ruleSetOf(game)) || DEFAULT_SET;

/** When an owed game ended. A duel whose time ran out ended at its deadline, however late that was noticed. */
export const endedAtOf = ({ game, owedSince }: GameRecord): number =>
  game.mode === 'duel' && game.endedBy === 'timeout' ? game.deadline : owedSince!;

export const hasWon = (record: GameRecord, playerId: string): boolean =>
  seatHeldBy(record, playerId) === outcome(record.game)?.winner;

export const noSuchGame = (): Problem => new Problem('not-found', 'You have no game with this id.');

export const newOccupant = (playerId: string): Occupant => ({ playerId, saved: false, calls: [] });

export function newRecord({ newGameId, playerId, receipt }: Call, game: Game, now: number): GameRecord {
  return {
    id: newGameId,
    version: 1,
    createdAt: now,
    updatedAt: now,
    game,
    seats: [newOccupant(playerId)],
    origin: receipt,
  };
}

export const expiryFor = (record: GameRecord, { saved }: Occupant): number | undefined =>
  saved ? undefined : record.updatedAt + KEPT_MS;

/** A game that only the opponent saved is still stored, but expires for this player. */
export const hasExpiredFor = (record: GameRecord, occupant: Occupant, now: number): boolean =>
  now >= (expiryFor(record, occupant) ?? Number.POSITIVE_INFINITY);

/** The player's seat, even if the game has expired for them. */
export const seatHeldBy = (record: GameRecord, playerId: string): Seat | undefined =>
  SEATS.find((seat) => record.seats[seat]?.playerId === playerId);

export function findSeat(record: GameRecord, playerId: string, now: number): Seat | undefined {
  const seat = seatHeldBy(record, playerId);
  return seat === undefined || hasExpiredFor(record, record.seats[seat] as Occupant, now) ? undefined : seat;
}

export function shareCodeOf({ id, seats }: GameRecord, seat: Seat): string | undefined {
  const secret = seats[seat]?.shareSecret;
  return secret && id + secret;
}

export const playerIdsOf = ({ seats }: GameRecord): string[] => seats.flatMap((occupant) => occupant?.playerId ?? []);

/** Whether a client of this revision can draw the game. */
export const isDrawableAt = (revision: number, { game }: GameRecord): boolean => revision >= revisionFor(rulesOf(game));

/** The caller's seat. Every route that names a game asks for it, so this is where a client that is too old is refused. */
export function seatOf(context: Context, record: GameRecord, playerId: string): Seat {
  const seat = findSeat(record, playerId, context.now());
  if (seat === undefined) throw noSuchGame();
  requireRevision(context.revision, rulesOf(record.game));
  return seat;
}

export function withOccupant(record: GameRecord, seat: Seat, change: Partial<Occupant>): GameRecord {
  const occupant = { ...record.seats[seat], ...change } as Occupant;
  return {
    ...record,
    seats: seat === 0 ? [occupant, record.seats[1]] : [record.seats[0], occupant],
  };
}

export const acceptedCalls = (record: GameRecord, seat: Seat): Receipt[] => [
  record.origin,
  ...(record.seats[seat]?.calls ?? []),
];

export function withReceipt(record: GameRecord, seat: Seat, receipt: Receipt): GameRecord {
  return withOccupant(record, seat, {
    calls: [...(record.seats[seat]?.calls ?? []), receipt].slice(-CALLS_REMEMBERED),
  });
}

/** Whether this rematch is still on offer or was accepted. If so, no other rematch can be offered. */
export const isStandingRematch = (rematch: StoredGame | undefined): rematch is GameRecord =>
  isGame(rematch) && !(rematch.rematchOf && isFinished(rematch.game));

export const withoutRematch = (record: GameRecord): GameRecord => ({
  ...record,
  rematchId: undefined,
  failedOffers: (record.failedOffers ?? 0) + 1,
});
