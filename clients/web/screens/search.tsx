import { useEffect, useState } from 'preact/hooks';
import { isRuleSet, RULE_NAMES, RULES, type RuleSet } from '../../words/rule-sets.ts';
import { Button, Failure, Title } from '../controls.tsx';
import { goHome, replaceWithGame } from '../navigation.ts';
import { client } from '../server.ts';

type Kind = RuleSet | 'rated';

export const isSearch = (kind: string): kind is Kind => kind === 'rated' || isRuleSet(kind);

/** Leaving this screen gives up the wait. A reload keeps the player's place. */
export function Search({ kind }: { kind: Kind }) {
  const [outcome, setOutcome] = useState<{ error: unknown } | 'nobody-came'>();
  const isLooking = outcome === undefined;
  useEffect(() => {
    if (!isLooking) return undefined;
    const left = new AbortController();
    client.findOpponent(kind === 'rated' ? { rated: true } : { rules: RULES[kind] }, { signal: left.signal }).then(
      (game) => (game.opponent ? replaceWithGame(game) : setOutcome('nobody-came')),
      (error) => setOutcome({ error }),
    );
    return () => left.abort();
  }, [isLooking]);
  const again = () => setOutcome(undefined);
  return (
    <div class="narrow">
      <Title>{kind === 'rated' ? 'Rated' : RULE_NAMES[kind]} duel</Title>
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
        <Button onPress={goHome}>{isLooking ? 'Cancel' : 'All games'}</Button>
      </div>
    </div>
  );
}
