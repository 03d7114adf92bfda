// Every unfinished game with a clock has a reminder that falls due no later than its deadline. The sweeper acts on it in
// overdue.ts, so a duel ends even if nobody reads it.
import { deadline, status } from '../engine/game.ts';
import type { Context } from '../platform/services.ts';
import { addReminder } from '../platform/storage/reminders.ts';
import { DAY, SECOND, toTtl } from '../platform/time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../platform/timeouts.ts';
import { type GameRecord, isGame, type StoredGame } from './record.ts';

export async function remindOfDeadline(context: Context, { id, game }: GameRecord): Promise<void> {
  const endsAt = deadline(game);
  if (endsAt === undefined) return;
  // The reminder is written before its game, so it must not fall due until this request has ended. A sweep that came sooner
  // would see the game without this request's change, and could remove the reminder.
  const dueAt = Math.max(endsAt, context.now() + FUNCTION_TIMEOUT_SECONDS.request * SECOND);
  await addReminder(context, { kind: 'deadline', subject: id, dueAt, expires: toTtl(dueAt + 30 * DAY) });
}

/** A move only postpones the deadline, so the game's present reminder is early enough. A new stage can bring the deadline forward. */
export function needsReminder(before: StoredGame | undefined, after: GameRecord): boolean {
  const endsAt = deadline(after.game);
  if (endsAt === undefined) return false;
  return !isGame(before) || (status(before.game) !== status(after.game) && endsAt < (deadline(before.game) ?? 0));
}
