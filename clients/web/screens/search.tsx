import { useEffect, useState } from 'preact/hooks';
import type { RuleSet, Wish } from '../../sdk/index.ts';
import { Button, Failure, Title } from '../controls.tsx';
import { replaceWithGame, replaceWithHome } from '../navigation.ts';
import { isAwaitingRuleSets, ruleSets } from '../rule-sets.ts';
import { search } from '../searching.ts';
import { SetTitle } from '../set-title.tsx';

/**
 * What to search for, or undefined if the server does not offer it. Without `setId` the search is rated. If the list of
 * `sets` did not load, the server is left to decide.
 */
export function wishFor(setId: string | undefined, sets: readonly RuleSet[] | undefined): Wish | undefined {
  if (sets?.some(({ id }) => id === setId)) return { ruleSet: setId };
  // A server with no sets at all plays the default rules.
  if (setId === 'classic' && sets?.length === 0) return {};
  // `#/search/rated` is the address of the rated search in earlier releases.
  if (setId !== undefined && setId !== 'rated') return sets ? undefined : { ruleSet: setId };
  if (!sets) return { rated: true };
  const set = sets.find(({ rated }) => rated);
  return set && { rated: true, ruleSet: set.id };
}

/** Leaving this screen gives up the wait. */
function Searching({ wish }: { wish: Wish }) {
  const [outcome, setOutcome] = useState<{ error: unknown } | 'nobody-came'>();
  const isLooking = outcome === undefined;
  useEffect(() => {
    if (!isLooking) return undefined;
    const left = new AbortController();
    search(wish, left.signal).then(
      (game) => (game.opponent ? replaceWithGame(game) : setOutcome('nobody-came')),
      (error) => setOutcome({ error }),
    );
    return () => left.abort();
  }, [isLooking]);
  const again = () => setOutcome(undefined);
  return (
    <div class="narrow">
      <Title>{wish.rated ? 'Rated' : <SetTitle of={wish} />} duel</Title>
      <div class="card waiting">
        {isLooking && <div class="sonar" />}
        {typeof outcome === 'object' ? (
          <Failure error={outcome.error} retry={again} />
        ) : (
          <p role="status">
            {isLooking ? 'Looking for an opponent…' : 'Nobody came. Look again, or play a friend or the computer.'}
          </p>
        )}
        {outcome === 'nobody-came' && (
          <Button kind="primary" onPress={again}>
            Look again
          </Button>
        )}
        <Button onPress={replaceWithHome}>{isLooking ? 'Cancel' : 'All games'}</Button>
      </div>
    </div>
  );
}

export function Search({ setId }: { setId?: string }) {
  if (isAwaitingRuleSets()) return <p class="muted">Loading…</p>;
  const wish = wishFor(setId, ruleSets.value);
  if (wish) return <Searching wish={wish} />;
  return (
    <div class="narrow">
      <Title>This server does not offer that duel</Title>
      <a href="#/">All games</a>
    </div>
  );
}
