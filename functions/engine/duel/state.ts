import type { Level } from '../computer/index.ts';
import { gridOf } from '../grid.ts';
import { type AbortReason, type EndedBy, otherSeat, type Seat, type Status } from '../mode.ts';
import { shipsAfloat, type Waters } from '../waters.ts';
import { impliedRuleSet } from './rule-sets.ts';
import type { DuelRules, Opponent } from './rules.ts';

/** A player's own waters: their ships, and the opponent's shots at them. */
export interface Side extends Waters {
  readonly joined: boolean;
  /**
   * The salt of the fleet's commitment. It is drawn when the player is ready, and the fleet cannot change after that.
   */
  readonly salt?: string | undefined;
}

export interface Duel {
  readonly mode: 'duel';
  readonly rules: DuelRules;
  /** The id of the rules' set, or null for none. It is absent when the rules imply it, so read it with `ruleSetOf`. */
  readonly ruleSet?: string | null | undefined;
  readonly opponent: Opponent;
  /** Set when the computer holds seat 1. */
  readonly level?: Level | undefined;
  readonly sides: readonly [Side, Side];
  readonly first: Seat;
  readonly turn: Seat;
  /** When the present wait, placing or turn runs out, in epoch milliseconds. */
  readonly deadline: number;
  /** With a chess clock: the milliseconds that each seat had when the present turn began, or when the duel ended. */
  readonly clocks?: readonly [number, number] | undefined;
  readonly endedBy?: EndedBy | undefined;
  readonly winner?: Seat | undefined;
  /** Why a duel ended before its first shot. */
  readonly abortReason?: AbortReason | undefined;
  /** The player who caused the abort, if one player alone did. */
  readonly abortedBy?: Seat | undefined;
}

export const COMPUTER_SEAT = 1;

export const isComputer = (game: Duel, seat: Seat): boolean => game.level !== undefined && seat === COMPUTER_SEAT;

export const ruleSetOf = ({ ruleSet, rules, opponent }: Duel): string | undefined =>
  ruleSet === undefined ? impliedRuleSet(rules, opponent) : (ruleSet ?? undefined);

export const isReady = (side: Side): boolean => side.salt !== undefined;

export function statusOf({ sides, endedBy }: Duel): Status {
  if (endedBy) return 'finished';
  if (!sides.every((side) => side.joined)) return 'waiting';
  return sides.every(isReady) ? 'playing' : 'placing';
}

export function withSide(game: Duel, seat: Seat, change: Partial<Side>): Duel {
  const side = { ...game.sides[seat], ...change };
  return { ...game, sides: seat === 0 ? [side, game.sides[1]] : [game.sides[0], side] };
}

/** How many shots make up this seat's turn. */
export function shotsPerTurn(game: Duel, seat: Seat): number {
  if (!game.rules.salvo) return 1;
  const grid = gridOf(game.rules);
  const squaresLeft = grid.squares.length - game.sides[otherSeat(seat)].shots.length;
  return Math.min(shipsAfloat(game.sides[seat], grid).length, squaresLeft);
}
