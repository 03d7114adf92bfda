import { type DuelRules, PRESETS } from '../../functions/engine/index.ts';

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

export function describeRules({ fleet, touching, extraShot, salvo }: Switches): string {
  const ships = `${fleet.length} ship${fleet.length > 1 ? 's' : ''}${touching ? '' : ' that may not touch'}`;
  if (salvo) return `${ships}, and one shot a turn for each of yours that is afloat.`;
  return extraShot ? `${ships}. After a hit you fire again.` : `${ships}, and one shot a turn.`;
}
