// Every unfinished game with a clock has a reminder that falls due no later than its deadline. The sweeper acts on them, so
// a duel ends even if nobody reads it.
import { deadline, status } from '../engine/game.ts';
import { shardOf } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, SECOND, toSortable, toTtl } from '../platform/time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../platform/timeouts.ts';
import { type GameRecord, isGame, type StoredGame } from './record.ts';

/** A row's id is `<when it falls due>.<game id>`. The count of shards is part of the stored format. */
export const REMINDERS = Array.from({ length: 8 }, (_, shard) => new List('reminder', shard));

export const gameIdOf = (reminderId: string): string => reminderId.slice(reminderId.indexOf('.') + 1);

export async function addReminder(context: Context, { id, game }: GameRecord): Promise<void> {
  const endsAt = deadline(game);
  if (endsAt === undefined) return;
  // Not before this request has ended. A sweep that came sooner would see the game as it was before the request's write.
  const dueAt = Math.max(endsAt, context.now() + FUNCTION_TIMEOUT_SECONDS.request * SECOND);
  const row = { id: `${toSortable(dueAt)}.${id}`, expires: toTtl(dueAt + 30 * DAY) };
  await REMINDERS[shardOf(id, REMINDERS.length)]!.add(context, row);
}

/** A move only puts the deadline off, so the reminder that it has will do. A new stage can bring the deadline forward. */
export function needsReminder(before: StoredGame | undefined, after: GameRecord): boolean {
  const endsAt = deadline(after.game);
  if (endsAt === undefined) return false;
  return !isGame(before) || (status(before.game) !== status(after.game) && endsAt < (deadline(before.game) ?? 0));
}
