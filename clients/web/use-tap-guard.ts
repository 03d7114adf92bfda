import { useHasLasted } from './timers.ts';

const GUARD_MS = 700;

/**
 * Gives the class for controls that another player can bring up, move or change at any moment. Just after each change of `shown`,
 * they take no tap, because that tap was aimed at what stood there before. `before` is what stood there before the first render.
 */
export function useTapGuard(shown: string, before = shown): string {
  return useHasLasted(shown, GUARD_MS, before) ? '' : 'arriving';
}
