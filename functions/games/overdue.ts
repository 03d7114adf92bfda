// The sweeper's half of reminders.ts.
import { deadline } from '../engine/game.ts';
import { batchesOf, forEachOf, groupBy, mergeSorted, whileTimeToSpare } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import type { List } from '../platform/storage/list.ts';
import { MINUTE, toSortable } from '../platform/time.ts';
import type { GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { type GameRecord, isGame } from './record.ts';
import { addReminder, gameIdOf, REMINDERS } from './reminders.ts';
import { readGames } from './store.ts';

// Moving a reminder takes two writes, which cost as much as twenty of the reads that look at its game again.
const WORTH_MOVING_MS = 10 * MINUTE;
const REMINDERS_A_BATCH = 100;

/** Hears of a game, or of a whole shard, that could not be dealt with. */
type OnFailure = (error: unknown, gameId?: string) => void;

interface Reminder {
  readonly id: string;
  readonly list: List;
}

function endsSoon(record: GameRecord | undefined, now: number): boolean {
  const endsAt = record && deadline(record.game);
  return endsAt !== undefined && now < endsAt && endsAt < now + WORTH_MOVING_MS;
}

/** One shard's reminders that are due, oldest first. A shard that cannot be read holds up no other. */
async function* dueIn(context: GameContext, list: List, failed: OnFailure): AsyncGenerator<Reminder> {
  try {
    for await (const { id } of list.rows(context, { before: toSortable(context.now() + 1) })) yield { id, list };
  } catch (error) {
    failed(error);
  }
}

/** Whether the game should be looked at again in the next sweep. If not, it is over, or has a later reminder. */
async function lookAt(context: GameContext, gameId: string): Promise<boolean> {
  // Loading is what stores a timeout, and pushes it.
  const stored = await loadCurrent(context, gameId);
  if (!isGame(stored)) return false;
  if (endsSoon(stored, context.now())) return true;
  await addReminder(context, stored);
  return false;
}

async function actOnBatch(context: GameContext, batch: readonly Reminder[], failed: OnFailure): Promise<void> {
  const byGame = groupBy(batch, ({ id }) => gameIdOf(id));
  // Most games are fast duels still in play, and one batch read shows that. If it fails, each game is loaded by itself.
  const glimpsed = await readGames(context, [...byGame.keys()]).catch(warn(context, 'Games not read in a batch'));
  await forEachOf(whileTimeToSpare(context, byGame), async ([gameId, reminders]) => {
    try {
      const keepsOne = endsSoon(glimpsed?.get(gameId), context.now()) || (await lookAt(context, gameId));
      for (const { id, list } of reminders.slice(keepsOne ? 1 : 0)) await list.remove(context, id);
    } catch (error) {
      failed(error, gameId);
    }
  });
}

/** Ends each game whose time has run out, oldest first. The reminders that this sweep has no time for stay for the next. */
export async function endOverdueGames(context: GameContext, failed: OnFailure): Promise<void> {
  const shards = REMINDERS.map((list) => dueIn(context, list, failed));
  const due = mergeSorted(shards, ({ id }) => id);
  for await (const batch of whileTimeToSpare(context, batchesOf(due, REMINDERS_A_BATCH))) {
    await actOnBatch(context, batch, failed);
  }
}
