import type { FleetRules } from '../fleet.ts';
import { flawInFleet, hasLongShip } from '../fleet-limits.ts';
import { MAX_SIZE, SIZE } from '../squares.ts';
import { asBit, asDigits, asJson, ruleTable } from './rule-table.ts';

export interface ChessClock {
  /** Each player's time for the whole battle. */
  readonly seconds: number;
  /** The seconds that a player gains with each shot or salvo. */
  readonly increment: number;
}

export interface DuelRules extends FleetRules {
  /** A hit keeps the turn. */
  readonly extraShot: boolean;
  /** A turn is one shot for each of the shooter's ships afloat. */
  readonly salvo: boolean;
  readonly turnSeconds: number;
  readonly clock?: ChessClock;
}

/**
 * The stored state, the item's format, the matchmaking queue's key, the view and the proof all take their fields from here.
 * A new field is optional in `DuelRules`, so that released callers still compile. Its `format` must be above every format that
 * has been released, so that older releases refuse the games that use the field.
 */
export const RULE_TABLE = ruleTable<DuelRules>({
  size: { encoding: asJson(), isProven: true, added: { format: 4, default: SIZE } },
  fleet: { encoding: asDigits, isProven: true, widened: { format: 4, isNew: hasLongShip } },
  touching: { encoding: asBit, isProven: true },
  extraShot: { encoding: asBit, isProven: false },
  salvo: { encoding: asBit, isProven: false },
  turnSeconds: { encoding: asJson(), isProven: false },
  clock: { encoding: asJson(), isProven: false, added: { format: 4, default: undefined } },
});

export type Opponent = 'friend' | 'anyone' | 'computer';

const DAY_SECONDS = 86_400;

export const RULE_LIMITS = {
  minSize: 6,
  maxSize: MAX_SIZE,
  ships: 10,
  shipLength: 8,
  minTurnSeconds: 5,
  maxTurnSeconds: 7 * DAY_SECONDS,
  minClockSeconds: 10,
  maxClockSeconds: DAY_SECONDS,
  maxIncrement: 60,
} as const;

export const PRESETS = {
  classic: { fleet: [5, 4, 3, 3, 2], touching: true, extraShot: false, salvo: false },
  seaBattle: { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, extraShot: true, salvo: false },
} satisfies Record<string, Partial<DuelRules>>;

export function withDefaults(rules: Partial<DuelRules>, opponent: Opponent): DuelRules {
  const turnSeconds = opponent === 'anyone' ? 60 : 3 * DAY_SECONDS;
  const whole = { ...PRESETS.classic, turnSeconds, ...rules };
  // Longest first, so that equal rules look equal.
  return { ...whole, ...RULE_TABLE.pick(whole), fleet: [...whole.fleet].sort((a, b) => b - a) };
}

/** Fills in the defaults of live play, which has the same 60 s turn as a duel with a stranger. */
export const withLiveDefaults = (rules: Partial<DuelRules>): DuelRules => withDefaults(rules, 'anyone');

/** What is wrong with rules whose fields are each within `RULE_LIMITS`, if anything. */
export const flawIn = (rules: DuelRules): string | undefined =>
  rules.salvo && rules.extraShot ? 'salvo and extraShot cannot both be set' : flawInFleet(rules);

/** How long a duel waits for its second player, unless it is told otherwise. */
export const WAIT_SECONDS: Record<Opponent, number> = { anyone: 120, friend: 7 * DAY_SECONDS, computer: 0 };

/** The time for a first turn, which tells a live duel from a slow one. */
export const firstTurnSeconds = ({ turnSeconds, clock }: DuelRules): number =>
  Math.min(turnSeconds, clock?.seconds ?? turnSeconds);

/** In a live duel, both players are expected to stay until the end. */
export const isLive = (rules: DuelRules): boolean => firstTurnSeconds(rules) < 3_600;

/**
 * A short chess clock shortens the placing too. Otherwise a player could wait for days, until the opponent was away, and then
 * start the opponent's clock.
 */
export const placingMs = (rules: DuelRules): number => Math.max(firstTurnSeconds(rules), 180) * 1000;
