// A wait is a duel with `anyone` whose second seat is empty.
import { newDuel } from '../engine/duel/index.ts';
import type { DuelRules } from '../engine/duel/rules.ts';
import type { Duel } from '../engine/duel/state.ts';
import { status } from '../engine/game.ts';
import type { Call } from '../games/call.ts';
import { commit, type GameContext } from '../games/commit.ts';
import {
  type GameRecord,
  isGame,
  isRated,
  newRecord,
  type PendingMatch,
  type StoredGame,
  withOccupant,
} from '../games/record.ts';
import type { Skill } from '../players/rating.ts';

export type StrangersDuel = GameRecord & { readonly game: Duel };

export const isStrangersDuel = (stored: StoredGame | undefined): stored is StrangersDuel =>
  isGame(stored) && stored.game.mode === 'duel' && stored.game.opponent === 'anyone';

export const isWait = (record: StrangersDuel): boolean => !record.seats[1] && status(record.game) === 'waiting';

export interface Wish {
  readonly rules: DuelRules;
  readonly rated?: boolean | undefined;
  readonly waitSeconds?: number | undefined;
}

/** Only players in the same queue are paired. */
export const queueFor = ({ rules: { fleet, touching, extraShot, salvo, turnSeconds }, rated }: Wish): string =>
  rated ? 'rated' : [fleet.join(''), touching, extraShot, salvo, turnSeconds].join('#');

export const queueOf = (wait: StrangersDuel): string => queueFor({ rules: wait.game.rules, rated: isRated(wait) });

/** All that it takes to make a caller's game, so that their neighbour in the queue can do it for them. */
export interface Arrival extends Call {
  readonly since: number;
  /** For a rated duel. */
  readonly skill?: Skill | undefined;
  readonly waitSeconds?: number | undefined;
  /** Of the pending match that stands at the game's id, if one does. */
  readonly pendingVersion?: number | undefined;
}

export function makeWait(context: GameContext, rules: DuelRules, arrival: Arrival, pending: PendingMatch | undefined) {
  const { since, waitSeconds, skill } = arrival;
  const game = newDuel({ rules, opponent: 'anyone', waitSeconds }, { seat: 0, now: since, random: context.random });
  return commit(context, pending, withOccupant(newRecord(arrival, game, since), 0, { skill }) as StrangersDuel);
}
