import type { Who } from '../../../functions/engine/index.ts';
import type { FlatGame, SharedGame } from '../../sdk/index.ts';

/** What the clocks show, to a player and a spectator alike. A spectator's `you` is the host. */
export type Timing = Pick<FlatGame, 'deadline' | 'clocks' | 'turn' | 'turnStartedAt'> &
  Pick<SharedGame, 'endedBy' | 'abortReason'>;

export function sharedTiming({ clocks, turn, ...shared }: SharedGame): Timing {
  const [you = 0, opponent = 0] = clocks ?? [];
  return {
    ...shared,
    clocks: clocks && { you, opponent },
    turn: turn === undefined ? undefined : turn === 0 ? 'you' : 'opponent',
  };
}

/** Whether the turn's own limit will pass before the running chess clock runs out. */
export function isTurnLimitFirst({ deadline, clocks, turn, turnStartedAt }: Timing): boolean {
  if (!deadline || !clocks || !turn || !turnStartedAt) return false;
  return Date.parse(deadline) < Date.parse(turnStartedAt) + clocks[turn];
}

/** The player whose chess clock ended the duel. It is nobody if the duel ended otherwise, as by a turn's own limit. */
export function whoseClockRanOut({ clocks, endedBy, abortReason }: Timing): Who | undefined {
  if (endedBy !== 'timeout' && abortReason !== 'timeout') return undefined;
  return (['you', 'opponent'] as const).find((who) => clocks?.[who] === 0);
}
