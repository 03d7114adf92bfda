// Maintenance stops every clock, but nothing visits the games to do so. A game takes its time back when it is next loaded,
// and remembers up to when it has done that.
import { deadline, isOverdue, resume } from '../engine/game.ts';
import type { ServiceStatus, StoredPause } from '../platform/service-status.ts';
import type { GameRecord } from './record.ts';

function afterPause(record: GameRecord, pause: StoredPause, now: number): GameRecord {
  const { game, timeGivenBack } = record;
  const from = Math.max(pause.from, timeGivenBack?.upTo ?? record.createdAt);
  const to = Math.min(pause.to ?? now, now);
  if (to <= from || isOverdue(game, from)) return record;
  // While the pause goes on, a game is left as it is until it looks overdue. It then gets the time so far, so that no reader
  // ever sees an unfinished game whose deadline has passed.
  const isOver = to === pause.to;
  if (!isOver && !isOverdue(game, now)) return record;
  const resumed = resume(game, { from, to }, record.updatedAt);
  const ms = (timeGivenBack?.ms ?? 0) + deadline(resumed)! - deadline(game)!;
  return { ...record, game: resumed, timeGivenBack: { upTo: to, ms } };
}

/** The game with the time of every pause given back, or the same object if it is owed none. */
export function afterPauses(record: GameRecord, { pauses }: ServiceStatus, now: number): GameRecord {
  if (deadline(record.game) === undefined) return record;
  return pauses.reduce((it, pause) => afterPause(it, pause, now), record);
}

/** Whether loading the game would change its deadline, or end it. */
export const isBehindTime = (record: GameRecord, status: ServiceStatus, now: number): boolean =>
  isOverdue(record.game, now) || afterPauses(record, status, now) !== record;
