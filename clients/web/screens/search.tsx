import { useEffect } from 'preact/hooks';
import { Title } from '../controls.tsx';
import { gameLink, goHome } from '../navigation.ts';
import { RULES, type RuleSet } from '../rule-sets.ts';
import { client, report } from '../server.ts';

/** Leaving this screen gives up the wait. A reload keeps the player's place. */
export function Search({ ruleSet }: { ruleSet: RuleSet }) {
  useEffect(() => {
    const left = new AbortController();
    client.findOpponent({ rules: RULES[ruleSet] }, { signal: left.signal }).then(
      // `replace`, so that Back does not start another search.
      (game) => location.replace(gameLink(game)),
      (error) => left.signal.aborted || report(error),
    );
    return () => left.abort();
  }, [ruleSet]);
  return (
    <>
      <Title>Duel</Title>
      <div class="card waiting">
        <div class="sonar" />
        <p role="status">Looking for an opponent…</p>
        <button type="button" onClick={goHome}>
          Cancel
        </button>
      </div>
    </>
  );
}
