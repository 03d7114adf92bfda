// The leaderboards' entries and counts.
import type { ShardReport } from '../../../functions/boards/recount.ts';
import { toPeriod } from '../usage.ts';
import { type Actions, changing, REASON, reading } from './action.ts';

function describeCounts(reports: readonly ShardReport[]): string[] {
  const notable = reports.filter(({ state }) => state !== 'right');
  if (notable.some(({ state }) => state !== 'repaired')) process.exitCode = 1;
  const lines = notable.map(({ shard, state, tallied, counted }) =>
    state === 'busy'
      ? `${shard}: changed during the recount; run it again`
      : `${shard}: ${state} (tally ${tallied}, entries ${counted})`,
  );
  return [...lines, `${reports.length - notable.length} of ${reports.length} shards were right.`];
}

export const BOARD_ACTIONS: Actions = {
  'remove <player>': {
    description: "Remove a player's entry from one board",
    options: REASON,
    isForBoards: true,
    prepare({ id, period: typed, date, reason }) {
      const period = toPeriod(typed);
      return changing((admin) => admin.removeScore({ id, period, date, reason }));
    },
  },
  check: {
    description: "Compare the boards' counts with a recount",
    isForBoards: true,
    prepare: () => reading((admin) => admin.check(), describeCounts),
  },
  repair: {
    description: "Correct the boards' counts",
    isForBoards: true,
    prepare: () => reading((admin) => admin.repair(), describeCounts),
  },
};
