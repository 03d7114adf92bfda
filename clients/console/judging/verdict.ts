// Says in plain words what a player's shooting suggests.
import type { Level } from '../../../functions/engine/index.ts';
import type { Shooting } from './shooting.ts';

/** That is about three classic duels. */
const FEWEST_SHOTS = 120;
/** In standard deviations. Players do not place ships at random, so the chances are not exact, and the bar is high. */
const UNLIKELY_LUCK = 4;
/** Under some rules `hard` is hardly more accurate than `medium`, so being near `hard` is not enough. */
const LIKE_A_PROGRAM = { leastAccuracy: 0.85, belowHard: 0.05 };

export function verdictOn({ shots, accuracy, luck, spread }: Shooting, computer: Record<Level, Shooting>): string {
  if (shots < FEWEST_SHOTS) return 'There are too few shots to suggest anything.';
  if (luck > UNLIKELY_LUCK * spread)
    return (
      'They hit far more often than luck explains, as if they knew where the ships were. Look at the replays first. ' +
      'Opponents who put their ships where this player always fires would cause the same, and may do so to frame them.'
    );
  if (accuracy >= Math.max(LIKE_A_PROGRAM.leastAccuracy, computer.hard.accuracy - LIKE_A_PROGRAM.belowHard))
    return 'They choose squares about as well as the hard computer. A program would do that, and so might a practised player.';
  const manner =
    accuracy < (computer.easy.accuracy + computer.medium.accuracy) / 2
      ? 'a beginner'
      : 'someone who follows up their hits';
  return `Nothing stands out. They shoot like ${manner}, and were no luckier than chance allows.`;
}
