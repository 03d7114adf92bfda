// The end of a season or an arena is announced only once its last results have counted, so that the deployer's code can give
// rewards from a final board. A sweep therefore holds these reminders back, until it has ended and settled the games that were due.
import { closeArena } from '../arenas/standings.ts';
import type { GameContext } from '../games/commit.ts';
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

/** One damaged game fails in every sweep, and must not hold every closing back for good. Its alarm has rung for this long. */
const LONGEST_DELAY_MS = DAY;

/** What the rest of the sweep found. */
interface Backlog {
  readonly hasFailedGames: boolean;
  /** The longest time for which a game that this sweep settled had been owed. */
  readonly longestOwedMs: number;
}

export class Closings {
  readonly #held: (DueReminder & { kind: ClosingKind })[] = [];

  /** The sweep's handler for one kind of reminder. */
  readonly hold = (kind: ClosingKind) => async (reminders: readonly DueReminder[]) =>
    void this.#held.push(...reminders.map((reminder) => ({ ...reminder, kind })));

  async run(context: GameContext, { hasFailedGames, longestOwedMs }: Backlog, failed: OnFailure): Promise<void> {
    // A sweep that is short of time may have left games, and a sweep during maintenance ends none.
    if (this.#held.length === 0 || !context.hasTimeToSpare() || pauseAt(await readStatus(context), context.now()))
      return;
    // A result that this very sweep has counted may not be in the boards' index yet, so its closing waits for the next sweep.
    const finalUpTo = context.now() - Math.min(LONGEST_DELAY_MS, hasFailedGames ? Infinity : longestOwedMs);
    const ready = this.#held.filter(({ dueAt }) => dueAt <= finalUpTo);
    for (const [kind, reminders] of groupBy(ready, (it) => it.kind))
      await eachReminder((id) => CLOSERS[kind as ClosingKind](context, id), failed)(reminders);
  }
}
