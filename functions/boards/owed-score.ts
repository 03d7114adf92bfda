import { outcome } from '../engine/game.ts';
import type { GameRecord } from '../games/record.ts';
import { clearOwedMark } from '../games/store.ts';
import type { Context } from '../platform/services.ts';
import { TEN_SHOT } from './leaderboards.ts';
import { postScore } from './posting.ts';

/** Posts the score that a game owes, if any, and then clears its mark. */
export async function settleScore(context: Context, record: GameRecord): Promise<void> {
  const { game, owedSince, seats } = record;
  const points = outcome(game)?.points;
  if (!points || owedSince === undefined) return;
  const { score, shots } = points;
  await postScore(context, TEN_SHOT, { score, shots, playerId: seats[0].playerId, achievedAt: owedSince });
  await clearOwedMark(context, record);
}
