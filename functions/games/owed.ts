// A finished game is marked as owed until its score or its result has been recorded. This takes it from there.
import { isProblem } from '../contract/problems.ts';
import { batchesOf, forEachOf, inBatchOrOneByOne } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { GameRecord } from './record.ts';
import { clearOwedMark, readGames } from './store.ts';

const GAMES_A_BATCH = 100;

export interface RetryOptions {
  /** Throws `conflict` at the first sign of a rival for a board, in place of trying again. */
  readonly failOnConflict?: boolean | undefined;
}

/** Records all that these games owe. Doing so again must change nothing. */
export type RecordResults = (
  context: Context,
  records: readonly GameRecord[],
  retryOptions: RetryOptions,
) => Promise<void>;

async function settle(
  context: Context,
  recordResults: RecordResults,
  records: readonly GameRecord[],
  retryOptions: RetryOptions = {},
): Promise<void> {
  const owing = records.filter(({ owedSince }) => owedSince !== undefined);
  await recordResults(context, owing, retryOptions);
  await forEachOf(owing, (record) => clearOwedMark(context, record));
}

/**
 * For a request: pays what a game owes, if anything, and clears its mark. A player never waits on a crowd, so this is
 * false if it met a rival. The follower then does it, in a batch.
 */
export const trySettling = (context: Context, recordResults: RecordResults, record: GameRecord): Promise<boolean> =>
  settle(context, recordResults, [record], { failOnConflict: true }).then(
    () => true,
    (error) => (isProblem(error, 'conflict') ? false : Promise.reject(error)),
  );

/**
 * For the follower and the sweeper: settles many games, with few swaps of each tally. `failed` hears of each game that
 * could not be settled. Resolves to the longest time for which one of them had been owed.
 */
export async function settleAll(
  context: Context,
  recordResults: RecordResults,
  gameIds: Iterable<string> | AsyncIterable<string>,
  failed: (error: unknown, gameId: string) => void,
): Promise<number> {
  let longestMs = 0;
  async function settleBatch(ids: readonly string[]): Promise<void> {
    const records = [...(await readGames(context, ids, { consistent: true })).values()];
    for (const { owedSince } of records) if (owedSince) longestMs = Math.max(longestMs, context.now() - owedSince);
    await settle(context, recordResults, records);
  }

  // One batch at a time, since two would race each other for the same tallies.
  for await (const ids of batchesOf(gameIds, GAMES_A_BATCH)) {
    await inBatchOrOneByOne(context, ids, settleBatch, failed);
    if (!context.hasTimeToSpare()) break;
  }
  return longestMs;
}
