import { status, turn } from '../engine/game.ts';
import type { GameRecord, Milestone } from './record.ts';

/**
 * With turns shorter than this, both players are watching the game, and an event for each turn would only cost money.
 */
const SLOW_TURN_SECONDS = 300;

/** Names what a change did, if that can cause an event. Most moves have no milestone. */
export function milestoneOf(before: GameRecord | undefined, after: GameRecord): Milestone | undefined {
  const [was, is] = [before && status(before.game), status(after.game)];
  if (is === 'finished') return was === 'finished' ? undefined : 'finished';
  if (!after.seats[1]) return undefined;
  if (is === 'waiting') return before ? undefined : 'offered';
  // A match that the server makes has both of its players from the start.
  if (was === 'waiting' || !before) return 'joined';
  const next = turn(after.game);
  const hasPassed = next?.seat !== (before && turn(before.game))?.seat;
  return next && hasPassed && next.seconds >= SLOW_TURN_SECONDS ? 'turn' : undefined;
}
