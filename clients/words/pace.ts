// A duel's pace is live, when both players stay until it ends, or slow, when they come back for each turn.
import { type DuelRules, gridOf, isLive, withDefaults, withLiveDefaults } from '../../functions/engine/index.ts';
import type { RuleSet } from '../sdk/index.ts';
import { describeDuration } from './time.ts';

export const canBeLive = ({ rules }: RuleSet): boolean => isLive(withLiveDefaults(rules));

/** A set fixes the pace if it gives the time for a turn, or if its chess clock is too short for slow play. */
export const fixesPace = ({ rules }: RuleSet): boolean =>
  rules.turnSeconds !== undefined || isLive(withDefaults(rules, 'friend'));

export function describePace(rules: DuelRules): string {
  const { clock, turnSeconds } = rules;
  const pace = isLive(rules) ? 'Live' : 'Slow';
  // The turn's limit is left out if the chess clock always runs out first, even after a shot at every square.
  if (clock && clock.seconds + clock.increment * gridOf(rules).squares.length <= turnSeconds)
    return `${pace}: on the chess clock.`;
  return `${pace}: ${clock ? 'at most ' : ''}${describeDuration(turnSeconds)} a turn.`;
}
