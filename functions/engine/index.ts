import { STANDARD_GRID } from './grid.ts';

export { type AnalysedShot, type Analysis, analyse, type Performance } from './analysis.ts';
export { audit, type Flaw, termsOf, type Verdict } from './audit.ts';
export { Board } from './board.ts';
export { chooseShots, type Level } from './computer/index.ts';
export { byUrgency, toInboxItem } from './duel/inbox.ts';
export { newDuel, newRematch } from './duel/index.ts';
export {
  type ChessClock,
  type DuelRules,
  flawIn,
  isLive,
  PRESETS,
  withDefaults,
  withLiveDefaults,
} from './duel/rules.ts';
export type { Duel } from './duel/state.ts';
export { arrange, commitmentOf, type FleetRules, lengthsLeft, randomFleet, withShip } from './fleet.ts';
export { apply, expire, type Game, type GameView, status, view } from './game.ts';
export { type Grid, gridOf } from './grid.ts';
export { history, type Played, type PlayedTurn, type Who } from './history.ts';
export { findMistakes, type Mistake } from './mistakes.ts';
export type { Circumstances, Operation, Seat, Status } from './mode.ts';
export { canStartPractice, newPractice, type Practice } from './practice.ts';
export { type Random, randomFromSeed, type Sha256 } from './random.ts';
export { Refusal, type RefusalCode } from './refusal.ts';
export { playDuel } from './self-play.ts';
export type { Ship } from './ship.ts';
export { type SpectatorView, seenFrom, spectate } from './spectator.ts';
export { type Point, SIZE, type Square, SquareSet } from './squares.ts';
export { newTenShot, SHOT_LIMIT, TEN_SHOT_SHIPS, type TenShot } from './ten-shot.ts';
export { drawGrid, formatGrid, hasRun, type Mark, type Shot, type ShotResult, type SunkShip } from './waters.ts';

/** These five are for the 10 by 10 grid. `gridOf(rules)` has the same functions for any size. */
export const { footprint, isOnGrid, squaresOf, toPoint, toSquare } = STANDARD_GRID;
