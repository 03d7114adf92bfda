import { Problem } from '../contract/problems.ts';
import { hasBegun } from '../engine/duel/ending.ts';
import { apply, isFinished, view } from '../engine/game.ts';
import type { Operation, Seat } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import type { GameRecord } from './record.ts';

export function unlessRefused<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new Problem(outcome.code, outcome.detail);
  return outcome;
}

/** The record after one engine operation, or the engine's refusal as an error for the caller. */
export function play({ now, random }: Context, record: GameRecord, seat: Seat, operation: Operation): GameRecord {
  return { ...record, game: unlessRefused(apply(record.game, operation, { seat, now: now(), random })) };
}

/** Refuses a delayed shot that would land in a later turn than the one in which the player fired it. */
export function refuseLateShot({ game }: GameRecord, seat: Seat, shotsBefore: number | undefined): void {
  if (shotsBefore === undefined || isFinished(game)) return;
  const fired = view(game, seat, sha256).shots.length;
  if (fired !== shotsBefore)
    throw new Problem('not-your-turn', `Shots-Before is ${shotsBefore}, but your shots so far number ${fired}.`);
}

/** Refuses a resignation that the player meant as leaving before the first shot, if the opponent has moved in the meantime. */
export function refuseLateAbort({ game }: GameRecord, seenDeadline: number | undefined): void {
  if (seenDeadline === undefined || game.mode !== 'duel' || isFinished(game)) return;
  if (hasBegun(game)) throw new Problem('already-started', 'A shot has been fired, so resigning would lose the duel.');
  if (game.deadline !== seenDeadline)
    throw new Problem('already-started', "Abort-If-Deadline is no longer the game's deadline.");
}
