import type { Privacy as Changes } from '../../sdk/index.ts';
import { Await, Choice, Switch } from '../controls.tsx';
import { client } from '../server.ts';
import { account } from '../session.ts';
import { useAction } from '../use-action.ts';

const CHALLENGERS = { anyone: 'Anyone', friends: 'Friends', nobody: 'Nobody' };

export function Privacy() {
  const [run] = useAction();
  const change = (changes: Changes) => run(() => client.account.setPrivacy(changes).finally(account.reload));
  return (
    <Await loaded={account}>
      {({ challenges = 'anyone', hidden }) => (
        <>
          <Choice
            legend="Who may challenge you"
            labels={CHALLENGERS}
            value={challenges as keyof typeof CHALLENGERS}
            onChange={(value) => change({ challenges: value })}
          />
          <Switch label="Show when I am online" isOn={!hidden} onChange={(isShown) => change({ hidden: !isShown })} />
        </>
      )}
    </Await>
  );
}
