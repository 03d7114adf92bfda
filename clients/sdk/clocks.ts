import type { FlatGame } from './types.ts';

/**
 * The milliseconds on each player's chess clock at `now`, or undefined if the duel has none. Pass `client.now()`, which is the
 * server's time.
 */
export function clocksAt(game: Pick<FlatGame, 'clocks' | 'turn' | 'turnStartedAt'>, now: number): FlatGame['clocks'] {
  const { clocks, turn, turnStartedAt } = game;
  if (!clocks || !turn || !turnStartedAt) return clocks;
  const usedMs = Math.max(0, now - Date.parse(turnStartedAt));
  return { ...clocks, [turn]: Math.max(0, clocks[turn] - usedMs) };
}
