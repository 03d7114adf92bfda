import { PRESETS } from '../sdk/index.ts';

export const RULE_NAMES = { classic: 'Classic', seaBattle: 'Sea Battle', salvo: 'Salvo' };
export const RULES = { ...PRESETS, salvo: { ...PRESETS.classic, salvo: true } };
export type RuleSet = keyof typeof RULES;

export const isRuleSet = (name: string): name is RuleSet => Object.hasOwn(RULES, name);
