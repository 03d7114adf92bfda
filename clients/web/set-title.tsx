import { titleOf } from '../words/rule-sets.ts';
import { isAwaitingRuleSets, ruleSets } from './rule-sets.ts';

/** The title of a duel's rule set. It is blank while the list loads, so that the set's id does not flash in its place. */
export const SetTitle = ({ of }: { of: { ruleSet?: string | undefined } }) => (
  <bdi class="set-title">{isAwaitingRuleSets() ? '' : titleOf(of, ruleSets())}</bdi>
);
