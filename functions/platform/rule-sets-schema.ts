// What the option `ruleSets` may hold.
import * as z from 'zod/mini';
import { RulesRequest } from '../contract/rules-request.ts';
import { without } from '../contract/schema.ts';
import { flawInLabel, RULE_SET_ID, tidy } from '../contract/text.ts';
import { BUILT_IN_SETS } from '../engine/duel/rule-sets.ts';
import { flawIn, isLive, withLiveDefaults } from '../engine/duel/rules.ts';
import { type OwnSets, offeredSets } from './rule-sets.ts';

const MAX_SETS = 20;

function flawInIds(own: OwnSets): string | undefined {
  const ids = Object.keys(own);
  const malformed = ids.find((id) => !RULE_SET_ID.test(id));
  if (malformed !== undefined)
    return `has ${JSON.stringify(malformed)}, but an id is a letter or digit, and then up to 31 letters, digits, - or _`;
  const unknown = ids.find((id) => !own[id] && !Object.hasOwn(BUILT_IN_SETS, id));
  if (unknown) return `removes "${unknown}", but the built-in sets are ${Object.keys(BUILT_IN_SETS).join(', ')}`;
  return Object.values(own).filter(Boolean).length > MAX_SETS ? `must have at most ${MAX_SETS} sets` : undefined;
}

function flawInRated(own: OwnSets): string | undefined {
  for (const [id, { rated, rules }] of offeredSets(own)) {
    // Rated opponents are paired only while both are present.
    if (rated && !isLive(withLiveDefaults(rules)))
      return `has ${id}.rules with turns of an hour or more, so ${id}.rated must be false`;
  }
  return undefined;
}

export function ruleSetsSchema() {
  const ruleSet = z.strictObject({
    title: z.string().check(z.overwrite(tidy), z.minLength(1), without(flawInLabel)),
    rules: RulesRequest.check(
      without((rules) => {
        const flaw = flawIn(withLiveDefaults(rules));
        return flaw && `cannot be played: ${flaw}`;
      }),
    ),
    rated: z.optional(z.boolean()),
  });
  const entry = z.union([z.literal(false), ruleSet], 'must be an object with title and rules, or false');
  return z.record(z.string(), entry).check(without((own) => flawInIds(own) ?? flawInRated(own)));
}
