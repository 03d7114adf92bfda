// Who may meet whom in a rated duel, and how often two players may meet there or in an arena.
import { outcome } from '../engine/game.ts';
import { gameIdIn, rowIdOf } from '../games/player-lists.ts';
import { type GameRecord, isRated, playerIdsOf } from '../games/record.ts';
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
const MOST_MEETINGS = 3;
const MEETINGS_SEEN = 25;

/** Any two players in one band are near enough from the start. */
export const bandOf = ({ value }: Skill): number => Math.floor(value / FIRST_GAP);

/** `waitedMs` is the longer of the two waits. */
export function areNear(one: Skill, other: Skill, waitedMs: number): boolean {
  if (isProvisional(one) || isProvisional(other) || waitedMs >= ANYONE_AFTER_MS) return true;
  return Math.abs(one.value - other.value) <= FIRST_GAP + (GAP_A_SECOND * Math.max(0, waitedMs)) / SECOND;
}

/**
 * The lists in which a duel counts as a meeting of two players: one for their rated duels, and one for each arena. A row's id is
 * `rowIdOf` a duel that the two were about to begin. It counts for a day, which no arena outlasts.
 */
function meetingsOf(record: GameRecord, playerIds: readonly string[]): Meetings[] {
  const pair = [...playerIds].sort().join('#');
  const found: Meetings[] = [];
  if (isRated(record)) found.push({ list: new List('meeting', pair), countsAborted: false });
  // A player has one arena game at a time, so a rival who kept stalling could otherwise keep them out of the whole arena.
  if (record.arenaId) found.push({ list: new List('meeting', `${pair}#${record.arenaId}`), countsAborted: true });
  return found;
}

interface Meetings {
  readonly list: List<Item & { at: number }>;
  readonly countsAborted: boolean;
}

/** Call this before the write that seats the second player. */
export async function noteMeeting(context: Context, record: GameRecord): Promise<void> {
  const row = { id: rowIdOf(record), at: context.now(), expires: toTtl(context.now() + DAY) };
  await Promise.all(meetingsOf(record, playerIdsOf(record)).map(({ list }) => list.add(context, row)));
}

/** Whether a guest has had all the games with this wait's host that they may. Those in play count. */
export async function haveMetEnough(context: Context, wait: GameRecord, guestId: string): Promise<boolean> {
  const playerIds = [wait.seats[0].playerId, guestId];
  const areFull = await Promise.all(meetingsOf(wait, playerIds).map((it) => isFull(context, it, playerIds)));
  return areFull.includes(true);
}

async function isFull(
  context: Context,
  { list, countsAborted }: Meetings,
  playerIds: readonly string[],
): Promise<boolean> {
  const { rows } = await list.page(context, MEETINGS_SEEN);
  const recent = rows.filter(({ at }) => context.now() < at + DAY);
  if (recent.length < MOST_MEETINGS) return false;
  // Only the newest rows are read. If all of them are from today, aborted duels may be hiding played ones, so the pair
  // is refused.
  if (recent.length === MEETINGS_SEEN) return true;
  const games = await readGames(context, recent.map(gameIdIn), { consistent: true });
  const played = [...games.values()].filter(
    (record) =>
      playerIds.every((id) => playerIdsOf(record).includes(id)) &&
      (countsAborted || outcome(record.game)?.endedBy !== 'aborted'),
  );
  return played.length >= MOST_MEETINGS;
}
