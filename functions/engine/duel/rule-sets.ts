import { type DuelRules, type Opponent, PRESETS, RULE_TABLE, withDefaults, withLiveDefaults } from './rules.ts';

/** Rules with a name, which a server offers to its players. */
export interface RuleSet {
  readonly title: string;
  /** Without `turnSeconds`, the set can be played both live and slowly. */
  readonly rules: Partial<DuelRules>;
  readonly rated?: boolean | undefined;
}

/** A duel that names no rules gets this set. It is also the only set that release 0.1.0 rated. */
export const DEFAULT_SET = 'classic';

/** A duel that is stored without a set's id is recognised by these rules, so they must never change. */
const IMPLIED_SETS = {
  classic: { title: 'Classic', rules: PRESETS.classic },
  salvo: { title: 'Salvo', rules: { salvo: true } },
  seaBattle: { title: 'Sea Battle', rules: PRESETS.seaBattle },
} satisfies Record<string, RuleSet>;

export const BUILT_IN_SETS: Readonly<Record<string, RuleSet>> = {
  ...IMPLIED_SETS,
  quick: { title: 'Quick', rules: { size: 8, fleet: [4, 3, 2, 2], clock: { seconds: 90, increment: 2 } }, rated: true },
  grand: { title: 'Grand', rules: { size: 12, fleet: [6, 5, 4, 3, 3, 2] } },
};

type Sets = readonly (readonly [id: string, set: RuleSet])[];

/**
 * Gives a function that finds the first of these sets to have some rules. Against this opponent, a set can have either its live
 * turn or the opponent's usual one.
 */
export function ruleSetFinder(sets: Sets, opponent: Opponent): (rules: DuelRules) => string | undefined {
  const known = sets.flatMap(([id, set]) =>
    [withDefaults(set.rules, opponent), withLiveDefaults(set.rules)].map((rules) => ({ id, rules })),
  );
  return (rules) => known.find((it) => RULE_TABLE.areEqual(it.rules, rules))?.id;
}

// Every view of a duel asks for its set, so each finder is made only once.
const impliedFinders: Partial<Record<Opponent, ReturnType<typeof ruleSetFinder>>> = {};

/**
 * The set of a duel that stores none. Leaving these ids out keeps a classic duel within one write unit, and lets earlier
 * releases read it.
 */
export function impliedRuleSet(rules: DuelRules, opponent: Opponent): string | undefined {
  impliedFinders[opponent] ??= ruleSetFinder(Object.entries(IMPLIED_SETS), opponent);
  return impliedFinders[opponent](rules);
}
