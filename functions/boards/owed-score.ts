import { outcome } from '../engine/game.ts';
import type { RecordResults } from '../games/owed.ts';
import type { GameRecord } from '../games/record.ts';
import { TEN_SHOT } from './leaderboards.ts';
import type { Score } from './position.ts';
import { postScores } from './posting.ts';

export function owedScore({ game, owedSince, seats }: GameRecord): Score<'score' | 'shots'> | undefined {
  const points = outcome(game)?.points;
  if (!points || owedSince === undefined) return undefined;
  return { score: points.score, shots: points.shots, playerId: seats[0].playerId, achievedAt: owedSince };
}

export const postOwedScores: RecordResults = (context, records, retryOptions) =>
  postScores(
    context,
    TEN_SHOT,
    records.flatMap((record) => owedScore(record) ?? []),
    retryOptions,
  );
