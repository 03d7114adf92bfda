import type { Level } from './computer/index.ts';
import { duel } from './duel/index.ts';
import type { DuelRules } from './duel/rules.ts';
import type { Duel } from './duel/state.ts';
import type { DuelView } from './duel/view.ts';
import type { Circumstances, Mode, Operation, Outcome, Pause, Seat, Status, TargetView, Turn } from './mode.ts';
import { type Practice, practice } from './practice.ts';
import type { Sha256 } from './random.ts';
import { GAME_OVER, Refusal } from './refusal.ts';
import { type TenShot, type TenShotView, tenShot } from './ten-shot.ts';

export type Game = TenShot | Practice | Duel;
export type GameView = { mode: Game['mode']; status: Status } & TargetView & Partial<TenShotView & DuelView>;

const MODES: { [G in Game as G['mode']]: Mode<G> } = { 'ten-shot': tenShot, practice, duel };

// The compiler cannot see that a game's `mode` picks the entry made for its type.
const modeOf = <G extends Game>(game: G) => MODES[game.mode] as unknown as Mode<G>;

export const status = (game: Game): Status => modeOf(game).status(game);

export const isFinished = (game: Game): boolean => status(game) === 'finished';
export const hasTwoSeats = (game: Game): boolean => modeOf(game).seats === 2;
export const hasJoined = (game: Game, seat: Seat): boolean => modeOf(game).hasJoined?.(game, seat) ?? true;
export const rulesOf = (game: Game): DuelRules | undefined => modeOf(game).rules?.(game);
export const turn = (game: Game): Turn | undefined => modeOf(game).turn?.(game);
export const computerLevel = (game: Game): Level | undefined => modeOf(game).computer?.(game);

/** Undefined until the game is over. */
export const outcome = (game: Game): Outcome | undefined => (isFinished(game) ? modeOf(game).outcome(game) : undefined);

/** When the game ends unless someone acts, in epoch milliseconds. */
export function deadline(game: Game): number | undefined {
  const { clock } = modeOf(game);
  return clock && !isFinished(game) ? clock.deadline(game) : undefined;
}

/** The soonest that the game can time out in its present stage, whatever is played from `notBefore` on. */
export function earliestDeadline(game: Game, notBefore = 0): number | undefined {
  return isFinished(game) ? undefined : modeOf(game).clock?.earliestDeadline(game, notBefore);
}

export const isOverdue = (game: Game, now: number): boolean => now >= (deadline(game) ?? Number.POSITIVE_INFINITY);

/** Returns the game as it is after timing out, if its deadline has passed. Otherwise returns the same object. */
export const expire = <G extends Game>(game: G, now: number): G =>
  isOverdue(game, now) ? (modeOf(game).clock?.timeOut(game) ?? game) : game;

/** An unfinished game with the time of a pause given back. */
export const resume = (game: Game, pause: Pause, changedAt: number): Game =>
  modeOf(game).clock?.resume(game, pause, changedAt) ?? game;

/** The game that follows a finished one, with `circumstances.seat` joined. */
export const rematch = (game: Game, circumstances: Circumstances): Game | Refusal =>
  modeOf(game).rematch?.(game, circumstances) ?? new Refusal('wrong-mode', 'Only a duel has a rematch.');

/** Checks an operation against the rules, and returns the next state. `game` is never changed. */
export function apply<G extends Game>(game: G, operation: Operation, circumstances: Circumstances): G | Refusal {
  const handler = modeOf(game).handlers[operation.type];
  if (!handler) return new Refusal('wrong-mode', `A ${game.mode} game has no "${operation.type}" operation.`);
  if (isFinished(expire(game, circumstances.now))) return GAME_OVER;
  return handler(game, operation as never, circumstances);
}

/** All that the player in `seat` may know. */
export function view(game: Game, seat: Seat, sha256: Sha256): GameView {
  return { mode: game.mode, status: status(game), ...modeOf(game).view(game, seat, sha256) };
}
