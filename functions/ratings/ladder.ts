// Whether a player belongs on the ladder, and where, depends only on their item and the time. This file makes their
// entry agree with that.
import { LADDER } from '../boards/leaderboards.ts';
import { type Position, toPosition } from '../boards/position.ts';
import { allTime } from '../boards/ranking.ts';
import { type Changes, changeEntries } from '../boards/tallies.ts';
import type { RetryOptions } from '../games/owed.ts';
import { forEachOf, inBatchOrOneByOne } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { DueReminder, OnFailure } from '../platform/storage/due-reminders.ts';
import { addReminder } from '../platform/storage/reminders.ts';
import { mayScore, type Player, ratedGamesOf, type StoredPlayer } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { lapseOf } from './rating.ts';

export const THE_LADDER = allTime(LADDER);

/** Voiding leaves a rating's deviation low, so voided duels alone could earn a place. A new player needs about this many. */
const LEAST_GAMES_AFTER_VOIDING = 10;

export function positionOf(player: Player | undefined, now: number): Position | undefined {
  if (!mayScore(player, now) || !player.rating || now >= lapseOf(player.rating)) return undefined;
  if (player.voidedGames && ratedGamesOf(player) < LEAST_GAMES_AFTER_VOIDING) return undefined;
  return toPosition(LADDER, { playerId: player.id, rating: player.rating.value, achievedAt: player.rating.playedAt });
}

/**
 * Sets the players' entries from their present ratings, which are read after the tally. Unless `canSkipWrite` says
 * otherwise, the tally is written even when no entry changes. A slower writer who holds an older rating then fails, and
 * reads again.
 */
function changeLadder(
  context: Context,
  playerIds: readonly string[],
  { canSkipWrite, ...retryOptions }: RetryOptions & { canSkipWrite?: CanSkipWrite },
) {
  const decide: Changes['decide'] = async (current) => {
    const players = await loadPlayers(context, [...current.keys()]);
    const changes = [...current].flatMap(([id, entry]) => {
      const position = positionOf(players.get(id), context.now());
      return position === entry?.position && canSkipWrite?.(position, players.get(id))
        ? []
        : [[id, { position }] as const];
    });
    return new Map(changes);
  };
  return changeEntries(context, THE_LADDER, { playerIds, decide, ...retryOptions });
}

type CanSkipWrite = (position: Position | undefined, player: Player | undefined) => boolean;

/**
 * Updates the entries of players whose rating or standing has just changed. Players who have never been on the ladder
 * are skipped.
 */
export const updateLadder = (
  context: Context,
  players: readonly StoredPlayer[],
  retryOptions: RetryOptions = {},
): Promise<void> =>
  changeLadder(
    context,
    players.flatMap(({ id, mayBeOnLadder }) => (mayBeOnLadder ? id : [])),
    retryOptions,
  );

/** Has the sweeper check a player's entry at a time when it may have to come or go by itself, such as when their rating lapses. */
export const checkLadderAt = (context: Context, playerId: string, dueAt: number): Promise<unknown> =>
  addReminder(context, { kind: 'ladder', subject: playerId, dueAt });

/** What the sweeper does when the ladder's reminders fall due. A player who cannot be checked keeps theirs, and holds up no other. */
export function checkLadder(context: Context, reminders: readonly DueReminder[], failed: OnFailure): Promise<void> {
  // Most checks find a player who has played since, or one who is gone, and so need no write.
  const canSkipWrite: CanSkipWrite = (position, player) => position !== undefined || !player;
  async function check(batch: readonly DueReminder[]): Promise<void> {
    const playerIds = batch.map(({ subject }) => subject);
    await changeLadder(context, playerIds, { canSkipWrite });
    await forEachOf(batch, (reminder) => reminder.remove());
  }
  return inBatchOrOneByOne(context, reminders, check, (error, { subject }) => failed(error, subject));
}
