import { type DuelRules, gridOf, PRESETS } from '../../functions/engine/index.ts';
import type { RuleSet as OfferedSet } from '../sdk/index.ts';
import { describeTimeLeft } from './time.ts';

export const RULE_NAMES = { classic: 'Classic', seaBattle: 'Sea Battle', salvo: 'Salvo' };
export const RULES = { ...PRESETS, salvo: { ...PRESETS.classic, salvo: true } };
export type RuleSet = keyof typeof RULES;

export const isRuleSet = (name: string): name is RuleSet => Object.hasOwn(RULES, name);

type Switches = Omit<DuelRules, 'turnSeconds'>;
const keyOf = ({ fleet, touching, extraShot, salvo }: Switches) => [fleet, touching, extraShot, salvo].join();

export function nameOfRules(rules: Switches): string {
  const known = Object.keys(RULES)
    .filter(isRuleSet)
    .find((name) => keyOf(RULES[name]) === keyOf(rules));
  return known ? RULE_NAMES[known] : 'Own rules';
}

/** A duel keeps the id of a set that the server has since removed, and then the id stands in for the title. */
export const titleOf = ({ ruleSet }: { ruleSet?: string | undefined }, sets: readonly OfferedSet[]): string =>
  sets.find(({ id }) => id === ruleSet)?.title ?? ruleSet ?? 'Own rules';

function describeFiring({ fleet, touching, extraShot, salvo }: Switches): string {
  const ships = `${fleet.length} ship${fleet.length > 1 ? 's' : ''}${touching ? '' : ' that may not touch'}`;
  if (salvo) return `${ships}, and one shot a turn for each of yours that is afloat.`;
  return extraShot ? `${ships}. After a hit you fire again.` : `${ships}, and one shot a turn.`;
}

export function describeRules(rules: Switches): string {
  const { size } = gridOf(rules);
  const { clock } = rules;
  const gain = clock?.increment ? `, and gains ${clock.increment} s with each ${rules.salvo ? 'salvo' : 'shot'}` : '';
  const time = clock ? ` Each player has ${describeTimeLeft(clock.seconds)} in all${gain}.` : '';
  return `${size} by ${size}. ${describeFiring(rules)}${time}`;
}
