import { isProblem } from '../contract/problems.ts';
import { backfill } from '../games/backfill.ts';
import type { GameContext } from '../games/commit.ts';
import { endOverdueGames } from '../games/overdue.ts';
import { type RecordResults, settleAll } from '../games/owed.ts';
import { owedGames } from '../games/store.ts';
import { updatePool } from '../matchmaking/pool.ts';
import { newId } from '../platform/crypto.ts';
import { forEachOf, whileTimeToSpare } from '../platform/iteration.ts';
import { describeError, type LogFields } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import { eachReminder, type ReminderHandlers, runDueReminders } from '../platform/storage/due-reminders.ts';
import { SECOND } from '../platform/time.ts';
import { playersNeedingCleanup } from '../players/store.ts';
import { checkLadder } from '../ratings/ladder.ts';
import { currentSeason, openSeason } from '../ratings/seasons.ts';
import { copyOptions } from '../service/options.ts';
import { cleanUp, reinstate } from './cleanup.ts';
import { Closings } from './closings.ts';
import { withGameContext } from './context.ts';
import { embedMetrics } from './metrics.ts';
import { recordAllResults } from './record-results.ts';

type Metrics = Record<'OwedScoreAge' | 'SweepFailures', number>;

export type SweepHandler = (event?: unknown, lambda?: { awsRequestId: string }) => Promise<Metrics>;

async function sweep(context: GameContext): Promise<Metrics> {
  const metrics = { OwedScoreAge: 0, SweepFailures: 0 };
  const failed = (fields: LogFields) => (error: unknown) => {
    // A call that the sweep's own deadline cut off says nothing about its item, which the next sweep takes up again.
    if (context.deadline.aborted && isProblem(error, 'unavailable')) return;
    metrics.SweepFailures++;
    context.log('ERROR', 'Sweep failed', { ...fields, ...describeError(error) });
  };

  const closings = new Closings();
  function gameFailed(error: unknown, gameId?: string): void {
    closings.noteFailedGame();
    failed({ gameId })(error);
  }
  const playerFailed = (error: unknown, playerId?: string) => failed({ playerId })(error);

  async function settleOwedGames(): Promise<void> {
    const recordResults: RecordResults = (inner, records, retryOptions) => {
      closings.noteResults(records);
      return recordAllResults(inner, records, retryOptions);
    };
    const longestOwedMs = await settleAll(context, recordResults, owedGames(context), gameFailed);
    metrics.OwedScoreAge = Math.round(longestOwedMs / SECOND);
  }

  const afterFinish: GameContext['afterFinish'] = (inner, record) => {
    closings.noteResults([record]);
    return context.afterFinish(inner, record);
  };

  const reminderHandlers: ReminderHandlers = {
    deadline: (reminders) => endOverdueGames({ ...context, afterFinish }, reminders, gameFailed),
    ladder: (reminders) => checkLadder(context, reminders, playerFailed),
    suspension: eachReminder((playerId) => reinstate(context, playerId), playerFailed),
    season: closings.hold('season'),
    arena: closings.hold('arena'),
  };

  const tasks = [
    runDueReminders(context, reminderHandlers, gameFailed),
    backfill(context, (record) => updatePool(context, record)),
    settleOwedGames().catch(gameFailed),
    copyOptions(context),
    currentSeason(context).then((season) => openSeason(context, season)),
    forEachOf(whileTimeToSpare(context, playersNeedingCleanup(context)), ({ id }) =>
      cleanUp(context, id).catch(failed({ playerId: id })),
    ),
  ];
  await Promise.all(tasks.map((task) => task.catch(failed({}))));
  await closings.run(context, (error, itemId) => failed({ itemId })(error)).catch(failed({}));
  if (!context.hasTimeToSpare()) context.log('WARN', 'Sweep ran short of time');
  return metrics;
}

/**
 * Finishes what requests have left undone. It ends overdue duels, settles owed games, takes lapsed players off the
 * ladder, cleans up after deletions and bans, and announces the end of each season and arena.
 */
export function createSweepHandler(services: Services): SweepHandler {
  const backend = services.setting('METRIC_SCOPE');
  return (_event, lambda) =>
    withGameContext(
      services,
      { requestId: lambda?.awsRequestId ?? newId(), budgetMs: services.timeouts.sweepMs },
      async (context) => {
        const metrics = await sweep(context);
        context.log('INFO', 'Swept', embedMetrics(metrics, backend, context.now()));
        return metrics;
      },
    );
}
