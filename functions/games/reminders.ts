// Every unfinished game with a clock has a reminder that falls due no later than its deadline. The sweeper acts on it in
// overdue.ts, so a duel ends even if nobody reads it.
import { deadline, earliestDeadline, status } from '../engine/game.ts';
import type { Context } from '../platform/services.ts';
import { addReminder } from '../platform/storage/reminders.ts';
import { DAY, SECOND, toTtl } from '../platform/time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../platform/timeouts.ts';
import { type GameRecord, isGame, type StoredGame } from './record.ts';

const REQUEST_MS = FUNCTION_TIMEOUT_SECONDS.request * SECOND;

/** The earliest deadline that this game could still get. A move that is in flight began at most one request ago. */
export const earliestDeadlineFromNow = (context: Context, { game }: GameRecord): number | undefined =>
  earliestDeadline(game, context.now() - REQUEST_MS);

export async function remindOfDeadline(context: Context, record: GameRecord): Promise<void> {
  const endsAt = earliestDeadlineFromNow(context, record);
  if (endsAt === undefined) return;
  // The reminder is written before its game, so it must not fall due until this request has ended. A sweep that came sooner
  // would see the game without this request's change, and could remove the reminder.
  const dueAt = Math.max(endsAt, context.now() + REQUEST_MS);
  await addReminder(context, { kind: 'deadline', subject: record.id, dueAt, expires: toTtl(dueAt + 30 * DAY) });
}

/**
 * A reminder is due by the earliest deadline that any moves could cause, so a move need not write one. Only a new stage can
 * bring that time forward.
 */
export function needsReminder(before: StoredGame | undefined, after: GameRecord): boolean {
  const endsAt = earliestDeadline(after.game);
  if (endsAt === undefined) return false;
  return !isGame(before) || (status(before.game) !== status(after.game) && endsAt < (deadline(before.game) ?? 0));
}
