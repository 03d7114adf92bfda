import { rankedResult } from '../engine/ten-shot.ts';
import type { GameRecord } from '../games/record.ts';
import { store } from '../games/store.ts';
import { describeError } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { postScore } from './posting.ts';

/** Posts the score that a game owes, if any, and then clears its mark. */
export async function settleScore(context: Context, record: GameRecord): Promise<void> {
  const { game, owedSince, seats } = record;
  const result = game.mode === 'ten-shot' && rankedResult(game);
  if (!result || owedSince === undefined) return;
  await postScore(context, { ...result, playerId: seats[0].playerId, achievedAt: owedSince });
  // The version stays, as players see no change. A write that races this one keeps the mark, and settles it again.
  await store(context, { ...record, owedSince: undefined }, record);
}

/** The move is already stored, so a failure here must not fail the request. */
export const settleScoreOrLeave = (context: Context, record: GameRecord): Promise<void> =>
  settleScore(context, record).catch((error) => {
    context.log('WARN', 'Score left to the sweeper', { gameId: record.id, ...describeError(error) });
  });
