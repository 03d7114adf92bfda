// A finished game is marked as owed until its score or its result has been recorded. This takes it from there.
import { isProblem } from '../contract/problems.ts';
import { batchesOf, forEachOf, togetherElseAlone } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { GameRecord } from './record.ts';
import { clearOwedMark, readGames } from './store.ts';

const GAMES_A_BATCH = 100;

export interface Manner {
  /** Throws `conflict` at the first sign of a rival for a board, in place of trying again. */
  readonly givesWay?: boolean | undefined;
}

/** Records all that these games owe. Doing so again must change nothing. */
export type Pay = (context: Context, records: readonly GameRecord[], manner: Manner) => Promise<void>;

async function settle(context: Context, pay: Pay, records: readonly GameRecord[], manner: Manner = {}): Promise<void> {
  const owing = records.filter(({ owedSince }) => owedSince !== undefined);
  await pay(context, owing, manner);
  await forEachOf(owing, (record) => clearOwedMark(context, record));
}

/**
 * For a request: pays what a game owes, if anything, and clears its mark. A player never waits on a crowd, so this is
 * false if it met a rival. The follower then does it, in a batch.
 */
export const trySettling = (context: Context, pay: Pay, record: GameRecord): Promise<boolean> =>
  settle(context, pay, [record], { givesWay: true }).then(
    () => true,
    (error) => (isProblem(error, 'conflict') ? false : Promise.reject(error)),
  );

/**
 * For the follower and the sweeper: settles many games, with few swaps of each tally. `failed` hears of each game that
 * could not be settled. Resolves to the longest time for which one of them had been owed.
 */
export async function settleAll(
  context: Context,
  pay: Pay,
  gameIds: Iterable<string> | AsyncIterable<string>,
  failed: (error: unknown, gameId: string) => void,
): Promise<number> {
  let longestMs = 0;
  async function settleBatch(ids: readonly string[]): Promise<void> {
    const records = [...(await readGames(context, ids, { consistent: true })).values()];
    for (const { owedSince } of records) if (owedSince) longestMs = Math.max(longestMs, context.now() - owedSince);
    await settle(context, pay, records);
  }

  // One batch at a time, since two would race each other for the same tallies.
  for await (const ids of batchesOf(gameIds, GAMES_A_BATCH)) {
    await togetherElseAlone(context, ids, settleBatch, failed);
    if (!context.hasTimeToSpare()) break;
  }
  return longestMs;
}
