// A game's type at each stage of each mode. The API's schema is flat, for the sake of generated clients, and these say which
// of its optional fields are there. A field that a game lacks can still be read, as undefined.
import type { FlatGame as Flat, Ship, Square } from './types.ts';

type Field = keyof Flat;

/** Spells an intersection out, so that an editor shows its fields. */
type Simplify<T> = { [K in keyof T]: T[K] };

type Always = 'id' | 'version' | 'debug' | 'ranked' | 'saved' | 'createdAt' | 'updatedAt' | 'grid';
type Sometimes = 'label' | 'expiresAt' | 'shareCode';

/** A game with the fields of `Own` and those named in `Has`, and perhaps those in `May`. */
type Stage<Own, Has extends Field, May extends Field = never> = Simplify<
  Own &
    Required<Pick<Flat, Always | Has>> &
    Pick<Flat, Sometimes | May> & { [K in Exclude<Field, Always | Sometimes | Has | May | keyof Own>]?: undefined }
>;

/** A sunk ship in ten-shot, which gives its name and points but not its position. */
export type NamedWreck = { name: string; points: number; length: number } & {
  [K in 'row' | 'col' | 'horizontal']?: undefined;
};
/** A sunk ship in the other modes, which give its position. */
export type PlacedWreck = Ship & { name?: undefined; points?: undefined };

type WreckIn<M extends Mode> = M extends 'ten-shot' ? NamedWreck : PlacedWreck;

export type Result<M extends Mode = Mode> =
  { result: 'miss'; ship?: undefined } | { result: 'hit'; ship?: undefined } | { result: 'sunk'; ship: WreckIn<M> };

export type Shot<M extends Mode = Mode> = Square & Result<M>;

type At<M extends Mode, Status> = { mode: M; status: Status; shots: Shot<M>[]; sunk: WreckIn<M>[] };
type NamedFleet = (Ship & { name: string })[];

export type TenShot =
  | Stage<At<'ten-shot', 'playing'> & { fleet?: NamedFleet }, 'shotsLeft' | 'score' | 'commitment'>
  | Stage<At<'ten-shot', 'finished'> & { fleet: NamedFleet }, 'shotsLeft' | 'score' | 'commitment' | 'salt'>;

export type Practice =
  | Stage<At<'practice', 'placing'>, 'fleet'>
  | Stage<At<'practice', 'playing'>, 'fleet' | 'commitment'>
  | Stage<At<'practice', 'finished'>, 'fleet' | 'commitment' | 'salt'>;

type DuelStage<Status, Has extends Field, May extends Field, Own = unknown> = Stage<
  At<'duel', Status> & { incoming: Shot<'duel'>[] } & Own,
  Has | 'rules' | 'rated' | 'joined' | 'ready' | 'first' | 'ownGrid' | 'ownFleet',
  May | 'ownRating' | 'ruleSet' | 'arenaId' | 'clocks'
>;
type Commitments = 'commitment' | 'ownCommitment';

export type Duel =
  | DuelStage<'waiting', 'deadline', Commitments | 'opponent' | 'invite' | 'rematchOf'>
  | DuelStage<'placing', 'deadline' | 'opponent', Commitments>
  | DuelStage<'playing', 'deadline' | 'opponent' | 'turn' | Commitments, 'salvoSize' | 'turnStartedAt'>
  | DuelStage<
      'finished',
      'opponent' | 'winner' | 'fleet' | 'salt' | Commitments,
      'ratingChange' | 'rematchId',
      { endedBy: 'sunk' | 'resigned' | 'timeout' }
    >
  | DuelStage<
      'finished',
      never,
      Commitments | 'opponent' | 'fleet' | 'salt' | 'abortReason' | 'abortedBy' | 'rematchId' | 'rematchOf',
      { endedBy: 'aborted' }
    >;

export type Mode = Flat['mode'];
export type Game = TenShot | Practice | Duel;
export type GameOf<M extends Mode> = { 'ten-shot': TenShot; practice: Practice; duel: Duel }[M];

export type ShotOutcome<M extends Mode = Mode> = Result<M> & { game: GameOf<M> };

export interface SalvoOutcome {
  results: Shot<'duel'>[];
  game: Duel;
}

export interface GameList<M extends Mode = Mode> {
  items: GameOf<M>[];
  nextCursor?: string;
}
