// The choice of a new duel's rule set and pace, on the home screen and on a profile.
import { withDefaults, withLiveDefaults } from '../../../functions/engine/index.ts';
import type { NewGame } from '../../sdk/index.ts';
import { describePace, fixesPace } from '../../words/pace.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { Choice, Failure, Select } from '../controls.tsx';
import { ruleSetList, ruleSets } from '../rule-sets.ts';
import { online } from '../server.ts';
import { useRemembered } from '../use-remembered.ts';

const PACES = { live: 'Live', slow: 'Over days' };

/** Gives the form's `fields`, and the part of the `request` for a new duel that they decide. */
export function useRulesChoice(opponent: NonNullable<NewGame['opponent']>) {
  const [chosenId, chooseId] = useRemembered<string>('rules');
  const [pace = 'slow', setPace] = useRemembered<keyof typeof PACES>('pace');

  const sets = ruleSets();
  const set = sets.find(({ id }) => id === chosenId) ?? sets[0];
  const offersPace = opponent === 'friend' && set !== undefined && !fixesPace(set);
  const live = offersPace && pace === 'live';
  const rules = set && (live ? withLiveDefaults(set.rules) : withDefaults(set.rules, opponent));

  const fields = rules ? (
    <>
      <Select label="Rules" options={sets} value={set.id} onChange={chooseId} />
      {offersPace && <Choice legend="Pace" labels={PACES} value={pace} onChange={setPace} />}
      <p class="muted">
        {describeRules(rules)} {describePace(rules)}
      </p>
    </>
  ) : (
    !ruleSetList.result && (
      <>
        <Failure error={ruleSetList.failure} retry={ruleSetList.reload} />
        {online.value && (
          <p class="muted">The list of rules did not load, so a new duel gets the server's default rules.</p>
        )}
      </>
    )
  );
  return { fields, request: { ruleSet: set?.id, live: live || undefined } };
}
