import { status, turn } from '../engine/game.ts';
import type { GameRecord, Milestone } from './record.ts';

/** On a faster clock both players are watching, and a notice of each turn would only cost money. */
const SLOW_TURN_SECONDS = 300;

/** What a change did that is worth telling the world. Most do nothing of the kind. */
export function milestoneOf(before: GameRecord | undefined, after: GameRecord): Milestone | undefined {
  const [was, is] = [before && status(before.game), status(after.game)];
  if (is === 'finished') return was === 'finished' ? undefined : 'finished';
  if (!after.seats[1]) return undefined;
  if (is === 'waiting') return before ? undefined : 'offered';
  if (was === 'waiting') return 'joined';
  const next = turn(after.game);
  const hasPassed = next?.seat !== (before && turn(before.game))?.seat;
  return next && hasPassed && next.seconds >= SLOW_TURN_SECONDS ? 'turn' : undefined;
}
