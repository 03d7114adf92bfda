import { useHasLasted } from './timers.ts';

const GUARD_MS = 700;

/**
 * Gives the class for a control that another player can bring up or change at any moment. Just after each change of `shown`, the
 * control takes no tap, because that tap was aimed at what stood there before. Without `shown`, there is no guard.
 */
export function useTapGuard(shown: string | undefined): string {
  return useHasLasted(shown, GUARD_MS) || shown === undefined ? '' : 'arriving';
}
