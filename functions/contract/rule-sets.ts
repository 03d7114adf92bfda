import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, optional } from './schema.ts';
import { ruleFields } from './shown-game.ts';

const RuleSetRules = named('RuleSetRules', () =>
  z.object({
    ...ruleFields(),
    turnSeconds: optional(
      z.int(),
      'The time for a turn, if the set fixes it. Otherwise it is 60 against `anyone` or with `live`, and else 3 days.',
    ),
  }),
);

const RuleSet = named('RuleSet', () =>
  z.object({
    id: described(z.string(), 'Pass it as `ruleSet` to create a duel.'),
    title: described(z.string(), 'Its name, for players to read.'),
    rules: described(RuleSetRules, 'The rules that a new duel of this set gets.'),
    rated: described(z.boolean(), 'Whether it can be played for ratings.'),
  }),
);

export const ruleSetItems = () =>
  described(z.array(RuleSet), 'The built-in sets first, and then the others in the order of their ids.');

export const RULE_SET_ROUTES = {
  listRuleSets: {
    method: 'GET',
    path: '/v1/rule-sets',
    summary: 'List the rule sets that this server offers',
    auth: 'none',
    answer: named('RuleSetList', () =>
      z.object({
        items: ruleSetItems(),
        customRules: described(z.boolean(), 'Whether a duel may also have `rules` that are in no set.'),
      }),
    ),
    cache: 'no-cache',
  },
} as const satisfies RouteTable;
