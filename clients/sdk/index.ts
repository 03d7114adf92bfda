// The `battleship-client` package.
export {
  type AnalysedShot,
  type Analysis,
  analyse,
  type Flaw,
  findMistakes,
  history,
  type Mistake,
  type PlayedTurn,
  PRESETS,
  seenFrom,
  type Verdict,
} from '../../functions/engine/index.ts';
export type { CallOptions, ResignOptions, ShotOptions, SignalOptions } from './calls.ts';
export { BattleshipClient, type GameRef } from './client.ts';
export { clocksAt } from './clocks.ts';
export { BattleshipError, type ErrorCode, isError } from './error.ts';
export type { Coverage, Proof } from './evidence.ts';
export type { ProofStorage } from './evidence-store.ts';
export type { FindOptions, Wish } from './find-opponent.ts';
export type * from './games.ts';
export type { SignUpOptions } from './groups/account.ts';
export type { DataItem, DataOptions } from './groups/data.ts';
export type { SubscribeOptions } from './groups/messages.ts';
export type { LastWayBackOptions, WaysBack } from './lockout.ts';
export type { WebSocketClass } from './socket.ts';
export type { ClientOptions } from './transport.ts';
export type * from './types.ts';
export { verify } from './verify.ts';
export type { Connection, WatchOptions } from './watch.ts';
