import type { Level } from './computer/index.ts';
import type { DuelRules } from './duel/rules.ts';
import type { Random, Sha256 } from './random.ts';
import type { Refusal } from './refusal.ts';
import type { Ship } from './ship.ts';
import type { Point } from './squares.ts';
import type { Shot, SunkShip } from './waters.ts';

/** Solo games use seat 0 alone. */
export type Seat = 0 | 1;
export type Status = 'waiting' | 'placing' | 'playing' | 'finished';

export type EndedBy = 'sunk' | 'resigned' | 'timeout' | 'aborted';
/** Who is at fault when a player leaves a duel before its first shot, if the leaver is not. */
export type Blame = 'opponent' | 'nobody';
export type AbortReason = 'nobody-came' | 'cancelled' | 'declined' | 'resigned' | 'timeout';

export const SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export type Operation =
  | { readonly type: 'join' }
  | { readonly type: 'place'; readonly ship: Ship }
  | { readonly type: 'arrange'; readonly ships: readonly Ship[] | 'random' }
  | { readonly type: 'start' }
  | { readonly type: 'fire'; readonly shot: Point }
  | { readonly type: 'salvo'; readonly shots: readonly Point[] }
  | { readonly type: 'resign'; readonly blame?: Blame | undefined };

/** The seat that acts, the time in epoch milliseconds, and the source of random numbers. */
export interface Circumstances {
  readonly seat: Seat;
  readonly now: number;
  readonly random: Random;
}

/** What a player may know of the board that they fire at. */
export interface TargetView {
  readonly debug: boolean;
  readonly ranked: boolean;
  readonly grid: string[];
  readonly shots: Shot[];
  readonly sunk: SunkShip[];
  readonly commitment?: string | undefined;
  readonly fleet?: (Ship & { readonly name?: string })[] | undefined;
  readonly salt?: string | undefined;
}

export type Handlers<State> = {
  readonly [Type in Operation['type']]?: (
    game: State,
    operation: Extract<Operation, { type: Type }>,
    circumstances: Circumstances,
  ) => State | Refusal;
};

export interface Turn {
  readonly seat: Seat;
  readonly seconds: number;
}

/** A time in which no clock runs, in epoch milliseconds. */
export interface Pause {
  readonly from: number;
  readonly to: number;
}

/** How a game ended. */
export interface Outcome {
  /** Set in a game that awards points. Only a `ranked` score counts towards the leaderboards. */
  readonly points?: { readonly score: number; readonly shots: number; readonly ranked: boolean };
  readonly endedBy?: EndedBy | undefined;
  readonly abortReason?: AbortReason | undefined;
  readonly abortedBy?: Seat | undefined;
  readonly winner?: Seat | undefined;
}

/**
 * Everything that differs between kinds of game. Code outside the engine calls these methods, and never tests a game's
 * mode.
 */
export interface Mode<State, View extends TargetView = TargetView> {
  readonly seats: 1 | 2;
  status(game: State): Status;
  /** Called only on unfinished games. An operation with no handler does not belong to the mode. */
  readonly handlers: Handlers<State>;
  /** Builds the view field by field, so that a secret shows only where a line of code says so. */
  view(game: State, seat: Seat, sha256: Sha256): View;
  /** Called only on finished games. */
  outcome(game: State): Outcome;
  /** For a mode with deadlines, and only called on unfinished games. Times are in epoch milliseconds. */
  readonly clock?: {
    deadline(game: State): number;
    /** The soonest that any moves, made from `notBefore` on, can bring the deadline of the present stage. */
    earliestDeadline(game: State, notBefore: number): number;
    /** The game as it is once its deadline has passed. */
    timeOut(game: State): State;
    /** The game with the time of a pause given back. `changedAt` is when the game last changed. */
    resume(game: State, pause: Pause, changedAt: number): State;
  };
  /** For a mode whose players choose the rules. */
  rules?(game: State): DuelRules;
  /** Whether a seat's player has joined. In a mode without this method, every player has. */
  hasJoined?(game: State, seat: Seat): boolean;
  /** While two players are taking turns, returns who is to fire and how long a turn is. */
  turn?(game: State): Turn | undefined;
  /** The computer's level, when it holds a seat. */
  computer?(game: State): Level | undefined;
  rematch?(game: State, circumstances: Circumstances): State | Refusal;
}
