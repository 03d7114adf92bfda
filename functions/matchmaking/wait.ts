// A wait is a duel with `anyone` whose second seat is empty.
import { stageBeganAt } from '../engine/duel/clock.ts';
import { newDuel } from '../engine/duel/index.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { type DuelRules, RULE_TABLE, WAIT_SECONDS, withLiveDefaults } from '../engine/duel/rules.ts';
import { type Duel, ruleSetOf } from '../engine/duel/state.ts';
import { status } from '../engine/game.ts';
import { otherSeat, type Seat } from '../engine/mode.ts';
import type { Call } from '../games/call.ts';
import { type GameRecord, isGame, isRated, newRecord, type StoredGame, withOccupant } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import { SECOND } from '../platform/time.ts';
import type { Skill } from '../players/rating.ts';
import { isRecent } from './tuning.ts';

export type StrangersDuel = GameRecord & { readonly game: Duel };

export const isStrangersDuel = (stored: StoredGame | undefined): stored is StrangersDuel =>
  isGame(stored) && stored.game.mode === 'duel' && stored.game.opponent === 'anyone';

export const isWait = (record: StrangersDuel): boolean => !record.seats[1] && status(record.game) === 'waiting';

/** The host of a long wait has gone away on purpose, so they need not be present. */
export const isLongWait = ({ game, createdAt, timeGivenBack }: StrangersDuel): boolean =>
  game.deadline - createdAt - (timeGivenBack?.ms ?? 0) > WAIT_SECONDS.anyone * SECOND;

/** Whether the player may not know of their opponent yet: they have not fired, and the duel has only just moved on. */
export const mayNotHaveSeenOpponent = (context: Context, game: Duel, seat: Seat): boolean =>
  !game.endedBy && game.sides[otherSeat(seat)].shots.length === 0 && isRecent(context, stageBeganAt(game));

/** What a caller asks for. */
export interface SearchRequest {
  readonly rules: DuelRules;
  readonly ruleSet?: Duel['ruleSet'];
  readonly rated?: boolean | undefined;
  readonly arenaId?: string | undefined;
  readonly waitSeconds?: number | undefined;
}

/** Only players with the same key are paired. Each key has its own pool and its own queue. */
export function poolKeyFor({ rules, ruleSet, rated, arenaId }: SearchRequest): string {
  if (arenaId) return `arena#${arenaId}`;
  if (!rated) return RULE_TABLE.queueKey(rules);
  // Two rated sets may have equal rules, but each has its own ratings.
  if (ruleSet && ruleSet !== DEFAULT_SET) return `rated:${ruleSet}#${RULE_TABLE.queueKey(rules)}`;
  // Earlier releases rated only the default rules, and their waits are stored under this shorter key.
  return RULE_TABLE.areEqual(rules, withLiveDefaults({})) ? 'rated' : `rated#${RULE_TABLE.queueKey(rules)}`;
}

export const poolKeyOf = (wait: StrangersDuel): string =>
  poolKeyFor({ rules: wait.game.rules, ruleSet: ruleSetOf(wait.game), rated: isRated(wait), arenaId: wait.arenaId });

/** All that it takes to make a caller's game, so that their neighbour in the queue can do it for them. */
export interface Arrival extends Call {
  readonly since: number;
  readonly ruleSet?: Duel['ruleSet'];
  readonly arenaId?: string | undefined;
  /** For a rated duel. */
  readonly skill?: Skill | undefined;
  readonly waitSeconds?: number | undefined;
  /** The version of the pending match at `newGameId`, if there is one. */
  readonly pendingVersion?: number | undefined;
}

export function newWait({ random }: Context, rules: DuelRules, arrival: Arrival): StrangersDuel {
  const { since, ruleSet, waitSeconds, skill, arenaId } = arrival;
  const game = newDuel({ rules, ruleSet, opponent: 'anyone', waitSeconds }, { seat: 0, now: since, random });
  return withOccupant({ ...newRecord(arrival, game, since), arenaId }, 0, { skill }) as StrangersDuel;
}
