import type { DuelRules } from '../engine/duel/rules.ts';
import { withLiveDefaults } from '../engine/duel/rules.ts';
import { arenaEndsAt, arenaFinishesAt, arenaIdFor } from '../games/arena-times.ts';
import type { Receipt } from '../games/call.ts';
import type { RepeatingArena } from '../platform/repeating-arenas.ts';
import { type OwnSets, offeredSets } from '../platform/rule-sets.ts';
import type { Item } from '../platform/storage/collection.ts';
import { MINUTE } from '../platform/time.ts';

/** An arena's end is in its id: see games/arena-times.ts. */
export interface Arena extends Item {
  readonly name: string;
  readonly startsAt: number;
  readonly ruleSet: string;
  /** A copy of the set's rules, so that a deployment cannot split the arena's players between two sets of rules. */
  readonly rules: DuelRules;
  readonly rated: boolean;
  readonly minGames: number;
  /** The call with which staff made it. */
  readonly origin?: Receipt | undefined;
  readonly isCancelled?: true | undefined;
}

export type ArenaSettings = Pick<RepeatingArena, 'name' | 'ruleSet' | 'minutes' | 'rated' | 'minGames'>;

/** The settings must have passed `flawInArenaSet`. `source` is as for `arenaIdFor`. */
export function newArena(ruleSets: OwnSets, settings: ArenaSettings, startsAt: number, source: string): Arena {
  const { name, ruleSet, minutes, rated = false, minGames = 0 } = settings;
  const [, set] = offeredSets(ruleSets).find(([id]) => id === ruleSet)!;
  const id = arenaIdFor(startsAt + minutes * MINUTE, source);
  return { id, name, startsAt, ruleSet, rules: withLiveDefaults(set.rules), rated, minGames };
}

export function statusOf({ id, startsAt }: Arena, now: number) {
  if (now < startsAt) return 'upcoming';
  return now < arenaFinishesAt(id) ? 'running' : 'finished';
}

/** An arena that has ended takes no new games. It is `finished` only later, when those in play have had their time. */
export const hasEnded = ({ id }: Arena, now: number): boolean => now >= arenaEndsAt(id);
