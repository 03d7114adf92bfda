import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isError, type RuleSet, type Wish } from '../../sdk/index.ts';
import { Button, Failure, Title } from '../controls.tsx';
import { beginSearch, type Failed, warmUp, warmUpFor } from '../current-search.ts';
import { HOME, markAsChosen, wasChosen } from '../navigation.ts';
import type { Words } from '../plain-words.ts';
import { isAwaitingRuleSets, ruleSetList, ruleSets } from '../rule-sets.ts';
import { SetTitle } from '../set-title.tsx';
import { useHasLasted } from '../timers.ts';
import { useAction } from '../use-action.ts';
import { ProviderButtons } from './providers.tsx';

/** What to search for, or undefined if the server does not offer it. If the list of `sets` did not load, the server decides. */
export function wishFor(
  setId: string | undefined,
  isRated: boolean,
  sets: readonly RuleSet[] | undefined,
): Wish | undefined {
  if (isRated) {
    const set = sets?.find(({ id, rated }) => rated && (setId === undefined || id === setId));
    return set || !sets ? { rated: true, ruleSet: set?.id ?? setId } : undefined;
  }
  if (sets?.some(({ id }) => id === setId)) return { ruleSet: setId };
  // A server with no sets at all plays the default rules.
  if (setId === 'classic' && sets?.length === 0) return {};
  // `#/search/rated` is the address of the rated search in earlier releases.
  if (setId === 'rated') return wishFor(undefined, true, sets);
  return sets ? undefined : { ruleSet: setId };
}

/** How long the player waits before the computer is offered. */
const PATIENCE_MS = 10_000;

interface SearchingProps {
  readonly title: ComponentChildren;
  readonly wish: Wish;
  /** What the refusals of this kind of search mean. */
  readonly words?: Words;
  /** Where Cancel leads. */
  readonly back?: string;
}

/** Leaving this screen gives up the wait, unless the player leaves for the computer. */
function Looking({ title, wish, words, back = HOME }: SearchingProps) {
  const [run] = useAction();
  const [failed, setFailed] = useState<Failed>();
  const isSlow = useHasLasted('looking', PATIENCE_MS);
  const isLooking = failed === undefined;
  useEffect(() => void (isLooking && beginSearch(wish).then(setFailed)), [isLooking]);
  const again = () => setFailed(undefined);
  const computer = warmUpFor(wish, ruleSets());
  return (
    <div class="narrow">
      <Title>{title}</Title>
      <div class="card waiting">
        {isLooking && <div class="sonar" />}
        {typeof failed === 'object' ? (
          <Failure error={failed.error} retry={again} words={words} />
        ) : (
          <p role="status">{isLooking ? 'Looking for an opponent…' : 'Nobody came.'}</p>
        )}
        {typeof failed === 'object' && isError(failed.error, 'identity-required') && <ProviderButtons />}
        {failed === 'nobody-came' && (
          <Button kind="primary" onPress={again}>
            Look again
          </Button>
        )}
        {/* The search's address is replaced, so that Back does not start it again. */}
        <Button onPress={() => location.replace(back)}>{isLooking ? 'Cancel' : 'Go back'}</Button>
      </div>
      {computer && (isLooking ? isSlow : failed === 'nobody-came') && (
        <div class="card">
          {isLooking && (
            <p>
              Nobody is free yet. If you play the computer, the search goes on, and your duel opens when someone comes.
            </p>
          )}
          <Button kind="primary" onPress={() => run(() => warmUp(computer))}>
            Play the computer{isLooking && ' meanwhile'}
          </Button>
        </div>
      )}
    </div>
  );
}

/** A search can be paired within a moment, and leaving that duel is a no-show. So a link from outside must not start one. */
export function Searching(props: SearchingProps) {
  const [isWanted, setWanted] = useState(wasChosen);
  if (isWanted) return <Looking {...props} />;
  function begin(): void {
    markAsChosen();
    setWanted(true);
  }
  return (
    <div class="narrow">
      <Title>{props.title}</Title>
      <Button kind="primary" onPress={begin}>
        Find an opponent
      </Button>
    </div>
  );
}

export function Search({ setId, isRated = false }: { setId: string | undefined; isRated?: boolean }) {
  if (isAwaitingRuleSets()) return <p class="muted">Loading…</p>;
  const wish = wishFor(setId, isRated, ruleSetList.result?.value);
  if (wish)
    return (
      <Searching
        title={
          <>
            {wish.rated && 'Rated '}
            {wish.ruleSet && <SetTitle of={wish} />} duel
          </>
        }
        wish={wish}
      />
    );
  return (
    <div class="narrow">
      <Title>This server does not offer that duel</Title>
      <a href={HOME}>All games</a>
    </div>
  );
}
