// The write that ends a game also marks it as owed, if it has a score or a duel's result to record. To settle the game
// is to record that result and then clear the mark. The request that ended the game tries first. The follower tries a
// moment later, and the sweeper tries every minute for as long as the mark remains. So a crash can delay a result, but
// cannot lose it.
import { isProblem } from '../contract/problems.ts';
import { batchesOf, forEachOf, inBatchOrOneByOne } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { GameRecord } from './record.ts';
import { clearOwedMark, readGames } from './store.ts';

const GAMES_A_BATCH = 100;

export interface RetryOptions {
  /** If another writer is changing the same leaderboard, throw `conflict` at once and do not retry. */
  readonly failOnConflict?: boolean | undefined;
}

/** Records the results of these owed games. It must be idempotent, since several callers may settle one game. */
export type RecordResults = (
  context: Context,
  records: readonly GameRecord[],
  retryOptions: RetryOptions,
) => Promise<void>;

export async function settle(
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
 * Settles one game during a player's request. If another writer is changing the same leaderboard, this resolves to false
 * rather than make the player wait. The follower then settles the game in a batch.
 */
export const trySettling = (context: Context, recordResults: RecordResults, record: GameRecord): Promise<boolean> =>
  settle(context, recordResults, [record], { failOnConflict: true }).then(
    () => true,
    (error) => (isProblem(error, 'conflict') ? false : Promise.reject(error)),
  );

/**
 * Settles many games in batches, for the follower and the sweeper. `failed` is called for each game whose settling
 * threw. If time runs short, the remaining games stay owed. Resolves to the longest time, in milliseconds, for which one of the games had been owed.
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

  // The batches run one after another, since two at once would update the same leaderboards, and one would have to retry.
  for await (const ids of batchesOf(gameIds, GAMES_A_BATCH)) {
    await inBatchOrOneByOne(context, ids, settleBatch, failed);
    if (!context.hasTimeToSpare()) break;
  }
  return longestMs;
}
