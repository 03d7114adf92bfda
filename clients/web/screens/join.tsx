import { useEffect } from 'preact/hooks';
import { isError } from '../../sdk/index.ts';
import { describePace } from '../../words/pace.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { Await, Button, Title } from '../controls.tsx';
import { inbox } from '../inbox.ts';
import { useLoaded } from '../loading.ts';
import { HOME, replaceWithGame } from '../navigation.ts';
import { PlayerLink } from '../player-tags.tsx';
import { client } from '../server.ts';
import { inviteStorageKey, ownId } from '../session.ts';
import { SetTitle } from '../set-title.tsx';
import { recall } from '../storage.ts';
import { useAction } from '../use-action.ts';
import { SignUpForm } from './welcome.tsx';

export function Join({ code }: { code: string }) {
  const [run] = useAction();
  const preview = useLoaded(code, (signal) => client.previewInvite(code, { signal }));
  const join = () => client.join(code).then(replaceWithGame);

  // The player's own invite leads to its game. The inbox lists the invite while it is open, and this browser's storage
  // still has it afterwards.
  const isSignedIn = ownId.value !== undefined;
  const ownGameId =
    isSignedIn && (inbox.value.find(({ invite }) => invite === code)?.id ?? recall<string>(inviteStorageKey(code)));
  const isUsed = isSignedIn && isError(preview.failure, 'not-found');
  useEffect(() => {
    if (ownGameId) replaceWithGame({ id: ownGameId });
    // This player may be the one who used the invite, and then joining again gives their game. If not, the screen shows
    // the failure already.
    else if (isUsed) join().catch(() => {});
  }, [ownGameId, isUsed]);

  return (
    <div class="narrow">
      <Title>An invite to a duel</Title>
      <div class="card">
        <Await loaded={preview} whenMissing="This invite is wrong, used or too old. Ask your friend for a new one.">
          {({ host, rules, ruleSet }) => (
            <>
              <h2>
                <PlayerLink player={host} /> challenges you
              </h2>
              <p class="muted">
                <SetTitle of={{ ruleSet }} />: {describeRules(rules)}
              </p>
              <p>{describePace(rules)}</p>
              {isSignedIn ? (
                <Button kind="primary" onPress={() => run(join)}>
                  Accept
                </Button>
              ) : (
                <SignUpForm action="Accept" onEntered={join} />
              )}
            </>
          )}
        </Await>
      </div>
      <a href={HOME}>All games</a>
    </div>
  );
}
