// Who may meet whom in a rated duel.
import { outcome } from '../engine/game.ts';
import { gameIdIn, rowIdOf } from '../games/player-lists.ts';
import { type GameRecord, playerIdsOf } from '../games/record.ts';
import { readGames } from '../games/store.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, SECOND, toTtl } from '../platform/time.ts';
import { isProvisional, type Skill } from '../players/rating.ts';

const FIRST_GAP = 200;
const GAP_A_SECOND = 20;
/**
 * After this wait, any two ratings may meet. It is under a minute, so that a client which asks every 10 s is paired
 * within the minute.
 */
const ANYONE_AFTER_MS = 50 * SECOND;
const GAMES_A_DAY = 3;
const MEETINGS_SEEN = 25;

/** Any two players in one band are near enough from the start. */
export const bandOf = ({ value }: Skill): number => Math.floor(value / FIRST_GAP);

/** `waitedMs` is the longer of the two waits. */
export function areNear(one: Skill, other: Skill, waitedMs: number): boolean {
  if (isProvisional(one) || isProvisional(other) || waitedMs >= ANYONE_AFTER_MS) return true;
  return Math.abs(one.value - other.value) <= FIRST_GAP + (GAP_A_SECOND * Math.max(0, waitedMs)) / SECOND;
}

/** A row's id is `rowIdOf` a duel that the two were about to begin. */
const meetingsOf = (playerIds: readonly string[]) =>
  new List<Item & { at: number }>('meeting', [...playerIds].sort().join('#'));

/**
 * Notes that two players are about to begin a rated duel. It is called before the write that seats the second player.
 */
export const noteMeeting = (context: Context, record: GameRecord): Promise<unknown> =>
  meetingsOf(playerIdsOf(record)).add(context, {
    id: rowIdOf(record),
    at: context.now(),
    expires: toTtl(context.now() + DAY),
  });

/** Whether two players have had all their rated games of the last 24 hours. Those in play count, and aborted ones do not. */
export async function haveMetEnough(context: Context, playerIds: readonly string[]): Promise<boolean> {
  const { rows } = await meetingsOf(playerIds).page(context, MEETINGS_SEEN);
  const recent = rows.filter(({ at }) => context.now() < at + DAY);
  if (recent.length < GAMES_A_DAY) return false;
  // Only the newest rows are read. If all of them are from today, aborted duels may be hiding played ones, so the pair
  // is refused.
  if (recent.length === MEETINGS_SEEN) return true;
  const games = await readGames(context, recent.map(gameIdIn), { consistent: true });
  const played = [...games.values()].filter(
    (record) =>
      playerIds.every((id) => playerIdsOf(record).includes(id)) && outcome(record.game)?.endedBy !== 'aborted',
  );
  return played.length >= GAMES_A_DAY;
}
