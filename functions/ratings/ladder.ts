// Whether a player belongs on a rule set's ladder, and where, depends only on their item and the time. This file makes their
// entry agree with that.
import { ladderFor } from '../boards/leaderboards.ts';
import { type Position, toPosition } from '../boards/position.ts';
import { ladderOf } from '../boards/ranking.ts';
import { type Changes, changeEntries } from '../boards/tallies.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import type { RetryOptions } from '../games/owed.ts';
import { forEachOf, groupBy, inBatchOrOneByOne } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { DueReminder, OnFailure } from '../platform/storage/due-reminders.ts';
import { addReminder } from '../platform/storage/reminders.ts';
import { mayScore, type Player, type StoredPlayer } from '../players/player.ts';
import { ratedGamesOf, ratedSetsOf, ratingFor, type SetRating } from '../players/rating.ts';
import { loadPlayers } from '../players/store.ts';
import { lapseOf } from './rating.ts';

/** Voiding leaves a rating's deviation low, so voided duels alone could earn a place. A new player needs about this many. */
const LEAST_GAMES_AFTER_VOIDING = 10;

export const restsOnVoidedGames = (own: SetRating): boolean =>
  !!own.voidedGames && ratedGamesOf(own) < LEAST_GAMES_AFTER_VOIDING;

export function positionOf(player: Player | undefined, ruleSet: string, now: number): Position | undefined {
  const own = ratingFor(player, ruleSet);
  const { rating } = own;
  if (!mayScore(player, now) || !rating || now >= lapseOf(rating) || restsOnVoidedGames(own)) return undefined;
  return toPosition(ladderFor(ruleSet), { playerId: player.id, rating: rating.value, achievedAt: rating.playedAt });
}

/**
 * Sets the players' entries from their present ratings, which are read after the tally. Unless `canSkipWrite` says
 * otherwise, the tally is written even when no entry changes. A slower writer who holds an older rating then fails, and
 * reads again.
 */
function changeLadder(
  context: Context,
  ruleSet: string,
  playerIds: readonly string[],
  { canSkipWrite, ...retryOptions }: RetryOptions & { canSkipWrite?: CanSkipWrite },
) {
  const decide: Changes['decide'] = async (current) => {
    const players = await loadPlayers(context, [...current.keys()]);
    const changes = [...current].flatMap(([id, entry]) => {
      const position = positionOf(players.get(id), ruleSet, context.now());
      return position === entry?.position && canSkipWrite?.(position, players.get(id))
        ? []
        : [[id, { position }] as const];
    });
    return new Map(changes);
  };
  return changeEntries(context, ladderOf(ruleSet), { playerIds, decide, ...retryOptions });
}

type CanSkipWrite = (position: Position | undefined, player: Player | undefined) => boolean;

/** Updates the entries of players whose rating has just changed. Players who have never been on this ladder are skipped. */
export const updateLadder = (
  context: Context,
  ruleSet: string,
  players: readonly StoredPlayer[],
  retryOptions: RetryOptions = {},
): Promise<void> =>
  changeLadder(
    context,
    ruleSet,
    players.flatMap((player) => (ratingFor(player, ruleSet).mayBeOnLadder ? player.id : [])),
    retryOptions,
  );

/** Updates every ladder for a player who has been deleted, restricted or let back. */
export const updateLadders = (context: Context, player: StoredPlayer): Promise<void> =>
  forEachOf(ratedSetsOf(player), (ruleSet) => updateLadder(context, ruleSet, [player]));

/** Has the sweeper check a player's entry at the time when their rating lapses. For `classic`, the subject is the id alone. */
export function checkLadderAt(context: Context, ruleSet: string, playerId: string, dueAt: number): Promise<unknown> {
  const subject = ruleSet === DEFAULT_SET ? playerId : `${ruleSet}/${playerId}`;
  return addReminder(context, { kind: 'ladder', subject, dueAt });
}

function readSubject({ subject }: DueReminder) {
  const [playerId = '', ruleSet = DEFAULT_SET] = subject.split('/').reverse();
  return { playerId, ruleSet };
}

/** What the sweeper does when the ladder's reminders fall due. A player who cannot be checked keeps theirs, and holds up no other. */
export function checkLadder(context: Context, reminders: readonly DueReminder[], failed: OnFailure): Promise<void> {
  // Most checks find a player who has played since, or one who is gone, and so need no write.
  const canSkipWrite: CanSkipWrite = (position, player) => position !== undefined || !player;
  async function check(batch: readonly DueReminder[]): Promise<void> {
    await forEachOf(
      groupBy(batch.map(readSubject), ({ ruleSet }) => ruleSet),
      ([ruleSet, own]) =>
        changeLadder(
          context,
          ruleSet,
          own.map(({ playerId }) => playerId),
          { canSkipWrite },
        ),
    );
    await forEachOf(batch, (reminder) => reminder.remove());
  }
  return inBatchOrOneByOne(context, reminders, check, (error, reminder) =>
    failed(error, readSubject(reminder).playerId),
  );
}
