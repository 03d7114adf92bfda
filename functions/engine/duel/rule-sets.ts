import { type DuelRules, type Opponent, PRESETS, RULE_TABLE, withDefaults, withLiveDefaults } from './rules.ts';

/** Rules with a name, which a server offers to its players. */
export interface RuleSet {
  readonly title: string;
  /** Without `turnSeconds`, the set can be played both live and slowly. */
  readonly rules: Partial<DuelRules>;
  readonly rated?: boolean | undefined;
}

/** A duel that is stored without a set's id is recognised by these rules, so they must never change. */
const IMPLIED_SETS = {
  classic: { title: 'Classic', rules: PRESETS.classic },
  salvo: { title: 'Salvo', rules: { salvo: true } },
  seaBattle: { title: 'Sea Battle', rules: PRESETS.seaBattle },
} satisfies Record<string, RuleSet>;

export const BUILT_IN_SETS: Readonly<Record<string, RuleSet>> = {
  ...IMPLIED_SETS,
  quick: { title: 'Quick', rules: { size: 8, fleet: [4, 3, 2, 2], clock: { seconds: 90, increment: 2 } } },
  grand: { title: 'Grand', rules: { size: 12, fleet: [6, 5, 4, 3, 3, 2] } },
};

/** The id of the first set that gives these rules against this opponent, with either a live turn or the opponent's usual one. */
export function findRuleSet(
  sets: readonly (readonly [id: string, set: RuleSet])[],
  rules: DuelRules,
  opponent: Opponent,
): string | undefined {
  const isSame = (other: DuelRules) => RULE_TABLE.areEqual(other, rules);
  return sets.find(([, set]) => isSame(withLiveDefaults(set.rules)) || isSame(withDefaults(set.rules, opponent)))?.[0];
}

/**
 * The set of a duel that stores none. Leaving these ids out keeps a classic duel within one write unit, and lets earlier
 * releases read it.
 */
export const impliedRuleSet = (rules: DuelRules, opponent: Opponent): string | undefined =>
  findRuleSet(Object.entries(IMPLIED_SETS), rules, opponent);
