import { TEN_SHOT_SHIPS } from '../../../functions/engine/index.ts';

const LONGER_SHIPS: Record<number, string> = { 6: 'Dreadnought', 7: 'Supercarrier' };

/** A duel's ships have only lengths, so they borrow ten-shot's names. */
export const shipName = (length: number): string =>
  TEN_SHOT_SHIPS.find((ship) => ship.length === length)?.name ?? LONGER_SHIPS[length] ?? 'Leviathan';
