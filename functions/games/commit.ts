import { hasTwoSeats, isFinished, outcome } from '../engine/game.ts';
import { type Operation, SEATS, type Seat } from '../engine/mode.ts';
import { LOST } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { spend } from '../platform/storage/allowance.ts';
import { loadPlayers } from '../players/store.ts';
import { isTooLateForArena } from './arena-times.ts';
import { milestoneOf } from './milestone.ts';
import { addRows, removeRows } from './player-lists.ts';
import { type Audience, pushGame, seatsToNotify } from './pushes.ts';
import { type GameRecord, hasExpiredFor, isGame, isRated, playerIdsOf, type StoredGame } from './record.ts';
import { needsReminder, remindOfDeadline } from './reminders.ts';
import { writeGame } from './store.ts';
import type { Players } from './view.ts';

const REPEATS_AN_HOUR = 10;

/**
 * The hooks through which features in higher folders, such as ratings and matchmaking, take part in a game's changes.
 */
export interface GameContext extends Context {
  /** Sees a player's move before it is played, and gives the operation to play. It runs again if the move loses a race. */
  readonly beforeMove: (context: Context, record: GameRecord, seat: Seat, operation: Operation) => Promise<Operation>;
  /** Adds both players' changes to a rated duel that is about to be stored as finished. */
  readonly withRatingChanges: (context: Context, record: GameRecord) => Promise<GameRecord>;
  /**
   * Records a finished game's result, and tidies up after it. It may run several times for one game, or not at all if
   * the function crashes.
   */
  readonly afterFinish: (context: GameContext, record: GameRecord) => Promise<void>;
}

export interface Committed<Stored = GameRecord> {
  readonly record: Stored;
  /** The game's players. They were read to find their sockets, and the HTTP answer reuses them for their names. */
  readonly players: Players;
}

/** Whether a finished game has a result to record, which is a ranked score or a win over another person. */
function hasResultToRecord(record: GameRecord): boolean {
  const { points, winner } = outcome(record.game) ?? {};
  if (!record.seats[1]) return points?.ranked ?? false;
  return winner !== undefined;
}

/** Fills in what follows from any change: the version, the time, the milestone, and the mark of a result that is owed. */
function stamp(before: StoredGame | undefined, after: StoredGame, now: number): StoredGame {
  const version = (before?.version ?? 0) + 1;
  if (!isGame(after)) return { ...after, version };
  if (!isGame(before)) return { ...after, version, milestone: milestoneOf(undefined, after) };
  const milestone = milestoneOf(before, after);
  const isOwed = milestone === 'finished' && hasResultToRecord(after);
  // A game expires 30 days after `updatedAt`. If it has already expired for one player, moving that time would bring it
  // back for them.
  const hasExpiredForAnyone = before.seats.some((occupant) => occupant && hasExpiredFor(before, occupant, now));
  const updatedAt = hasExpiredForAnyone ? before.updatedAt : now;
  const owing = isOwed && { owedSince: now, isLate: isTooLateForArena({ ...after, owedSince: now }) || undefined };
  return { ...after, version, updatedAt, milestone, ...owing };
}

/**
 * Pushes a stored change to the players, and runs the hook for a finished game. A failure here is logged and never
 * thrown, since the write has succeeded.
 */
async function followUp(context: GameContext, record: GameRecord, audience: Audience): Promise<Committed> {
  const fields = { gameId: record.id };
  const players = hasTwoSeats(record.game)
    ? await pushGame(context, record, audience).catch(warn(context, 'Players not told', fields))
    : undefined;
  if (isFinished(record.game)) {
    await context.afterFinish(context, record).catch(warn(context, 'Follow-up left for later', fields));
  }
  return { record, players };
}

/**
 * Runs the follow-up again for a retry, because the first attempt may have crashed just after its write. Only the first
 * few retries of an hour in each game do so. Otherwise a player could cause any number of pushes by repeating one call.
 */
export async function followUpAgain(
  context: GameContext,
  record: GameRecord,
  { seats = SEATS, skipSocket }: Partial<Audience> = {},
): Promise<Committed> {
  if (!hasTwoSeats(record.game) && record.owedSince === undefined) return { record, players: undefined };
  const allowance = { kind: 'repeats', subject: record.id, limit: REPEATS_AN_HOUR };
  const failed = warn(context, 'Repeat not followed up', { gameId: record.id });
  if (await spend(context, allowance).catch(failed)) return followUp(context, record, { seats, skipSocket });
  return { record, players: await loadPlayers(context, playerIdsOf(record)).catch(failed) };
}

/**
 * Stores a change to a game with one conditional write, and then pushes it. Every change that a player could see goes
 * through here. With no `before` it creates the game, and with no `after` it erases the game. Resolves to LOST if
 * another write came first.
 */
export async function commit<After extends StoredGame | undefined>(
  context: GameContext,
  before: StoredGame | undefined,
  after: After,
  skipSocket?: string,
): Promise<Committed<After> | typeof LOST> {
  let stamped = after && (stamp(before, after, context.now()) as After);
  if (isGame(stamped) && stamped.milestone === 'finished' && isRated(stamped))
    stamped = (await context.withRatingChanges(context, stamped)) as After;
  // The reminder and the list rows are written before the game, so that a crash cannot leave a game without them.
  if (isGame(stamped)) {
    await Promise.all([
      needsReminder(before, stamped) && remindOfDeadline(context, stamped),
      addRows(context, before, stamped),
    ]);
  }
  const record = await writeGame(context, before, stamped);
  if (record === LOST) return LOST;
  const [committed] = await Promise.all([
    isGame(record)
      ? followUp(context, record, { seats: seatsToNotify(before, record), skipSocket, before })
      : { record, players: undefined },
    isGame(before) &&
      removeRows(context, before, record).catch(
        warn(context, 'Could not remove a stale row. The next read will try again', { gameId: before.id }),
      ),
  ]);
  return committed as Committed<After>;
}
