// test/rules/rule-set-options.test.ts tries each kind of bad entry. These show that synthesis makes the same check.
import { expect, it } from 'vitest';
import { synthesise, synthesiseWith } from '../stack/synth.ts';

const ruleSets = { blitz: { title: 'Blitz', rules: { size: 16 } } };
const REASON = 'ruleSets.blitz.rules.size must be at most 15';

it("a bad set in the construct's props fails at synthesis", () => {
  expect(() => synthesiseWith(() => ({ ruleSets }))).toThrow(REASON);
});

it('a bad set in a -c value fails at synthesis', () => {
  expect(() => synthesise({ ruleSets: JSON.stringify(ruleSets) })).toThrow(REASON);
});
