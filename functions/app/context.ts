import type { GameContext } from '../games/commit.ts';
import { isStrangersDuel } from '../matchmaking/wait.ts';
import { type ContextOptions, type Services, withContext } from '../platform/services.ts';

// Loaded on first use, since most moves are shots that end no game.
const afterFinish: GameContext['afterFinish'] = async (context, record) =>
  (await import('./after-finish.ts')).afterFinish(context, record);
const withRatingChanges: GameContext['withRatingChanges'] = async (context, record) =>
  (await import('../ratings/game-skills.ts')).withRatingChanges(context, record);
const beforeMove: GameContext['beforeMove'] = async (context, record, seat, operation) =>
  isStrangersDuel(record) && ['place', 'arrange', 'resign'].includes(operation.type)
    ? (await import('../matchmaking/attendance.ts')).beforeMove(context, record, seat, operation)
    : operation;

/** The services from which `withContext` makes a `GameContext`. */
export const withGameHooks = (services: Services) => ({ ...services, beforeMove, afterFinish, withRatingChanges });

export function withGameContext<T>(
  services: Services,
  options: ContextOptions,
  work: (context: GameContext) => Promise<T>,
): Promise<T> {
  return withContext(withGameHooks(services), options, work);
}
