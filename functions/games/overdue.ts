// What the sweeper does when a game's reminder falls due.
import { forEachOf, groupBy, whileTimeToSpare } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import { pauseAt } from '../platform/service-status.ts';
import type { DueReminder, OnFailure } from '../platform/storage/due-reminders.ts';
import { MINUTE } from '../platform/time.ts';
import { readStatus } from '../service/store.ts';
import type { GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { isBehindTime } from './pauses.ts';
import { type GameRecord, isGame } from './record.ts';
import { earliestDeadlineFromNow, remindOfDeadline } from './reminders.ts';
import { readGames } from './store.ts';

// Moving a reminder takes two writes, which cost as much as twenty reads. If the deadline is nearer than this, it is cheaper to
// leave the reminder due, and to read its game again in each sweep.
const WORTH_MOVING_MS = 10 * MINUTE;

function mayEndSoon(context: GameContext, record: GameRecord): boolean {
  const earliest = earliestDeadlineFromNow(context, record);
  return earliest !== undefined && earliest < context.now() + WORTH_MOVING_MS;
}

/** Resolves to true if the game must keep its due reminder. Otherwise the game is over, or now has a later reminder. */
async function checkGame(context: GameContext, gameId: string): Promise<boolean> {
  // Loading an overdue game stores its timeout, and pushes the ending to its players.
  const stored = await loadCurrent(context, gameId);
  if (!isGame(stored)) return false;
  if (mayEndSoon(context, stored)) return true;
  await remindOfDeadline(context, stored);
  return false;
}

/** Ends each of these games whose time has run out, and leaves one reminder for each of the others. */
export async function endOverdueGames(
  context: GameContext,
  reminders: readonly DueReminder[],
  failed: OnFailure,
): Promise<void> {
  const status = await readStatus(context);
  // The clocks stand still in maintenance. The reminders stay due, for the first sweep after it.
  if (pauseAt(status, context.now())) return;
  const byGame = groupBy(reminders, ({ subject }) => subject);
  // Most games are fast duels still in play, and one batch read shows that. If the read fails, each game is loaded by itself.
  const games = await readGames(context, [...byGame.keys()]).catch(warn(context, 'Games not read in a batch'));
  await forEachOf(whileTimeToSpare(context, byGame), async ([gameId, own]) => {
    try {
      const record = games?.get(gameId);
      const needsNoChange = record && !isBehindTime(record, status, context.now()) && mayEndSoon(context, record);
      const keepsOne = needsNoChange || (await checkGame(context, gameId));
      for (const reminder of own.slice(keepsOne ? 1 : 0)) await reminder.remove();
    } catch (error) {
      failed(error, gameId);
    }
  });
}
