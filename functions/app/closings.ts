// The end of a season or an arena is announced only once its last results have counted, so that the deployer's code can give
// rewards from a final board. A sweep therefore holds these reminders back, until it has ended and settled the games that were due.
import { closeArena } from '../arenas/standings.ts';
import type { GameContext } from '../games/commit.ts';
import { endedAtOf, type GameRecord } from '../games/record.ts';
import { groupBy } from '../platform/iteration.ts';
import { pauseAt } from '../platform/service-status.ts';
import { type DueReminder, eachReminder, type OnFailure } from '../platform/storage/due-reminders.ts';
import type { ClosingKind } from '../platform/storage/reminders.ts';
import { DAY } from '../platform/time.ts';
import { closeSeason } from '../ratings/seasons.ts';
import { readStatus } from '../service/store.ts';

const CLOSERS: Record<ClosingKind, (context: GameContext, id: string) => Promise<void>> = {
  season: closeSeason,
  arena: closeArena,
};

/**
 * A game that fails may hold a result from any time, so it holds every closing back. A damaged game fails in every sweep, and
 * after a day of the `SweepFailures` alarm the closings go ahead without it.
 */
const LONGEST_DELAY_MS = DAY;

export class Closings {
  readonly #held: (DueReminder & { kind: ClosingKind })[] = [];
  /** The boards hold every result from before this time. */
  #completeUpTo = Number.POSITIVE_INFINITY;

  /** The sweep's handler for one kind of reminder. */
  readonly hold = (kind: ClosingKind) => async (reminders: readonly DueReminder[]) =>
    void this.#held.push(...reminders.map((reminder) => ({ ...reminder, kind })));

  /** Notes games that this sweep ends or settles. Their results may not reach the boards' index before the next sweep. */
  noteResults(records: readonly GameRecord[]): void {
    const owed = records.filter(({ owedSince }) => owedSince !== undefined);
    this.#completeUpTo = Math.min(this.#completeUpTo, ...owed.map(endedAtOf));
  }

  noteFailedGame(): void {
    this.#completeUpTo = Number.NEGATIVE_INFINITY;
  }

  async run(context: GameContext, failed: OnFailure): Promise<void> {
    // A sweep that is short of time may have left games, and a sweep during maintenance ends none.
    if (this.#held.length === 0 || !context.hasTimeToSpare() || pauseAt(await readStatus(context), context.now()))
      return;
    const readyUpTo = Math.max(this.#completeUpTo, context.now() - LONGEST_DELAY_MS);
    const ready = this.#held.filter(({ dueAt }) => dueAt < readyUpTo);
    for (const [kind, reminders] of groupBy(ready, (it) => it.kind))
      await eachReminder((id) => CLOSERS[kind as ClosingKind](context, id), failed)(reminders);
  }
}
