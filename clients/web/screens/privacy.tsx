import { useRef, useState } from 'preact/hooks';
import type { Privacy as Changes } from '../../sdk/index.ts';
import { Await, Choice, Switch } from '../controls.tsx';
import { report } from '../notices.ts';
import { client } from '../server.ts';
import { account } from '../session.ts';

const CHALLENGERS = { anyone: 'Anyone', friends: 'Friends', nobody: 'Nobody' };

export function Privacy() {
  /** The changes that show already, although the server has not yet answered. */
  const [unsaved, setUnsaved] = useState<Changes>({});
  const saving = useRef(Promise.resolve());
  function change(changes: Changes): void {
    const wanted = { ...unsaved, ...changes };
    setUnsaved(wanted);
    // Each change waits for the one before, so that the player's last choice is also the server's last.
    saving.current = saving.current.then(async () => {
      await client.account.setPrivacy(changes).catch(report);
      await account.reload();
      setUnsaved((latest) => (latest === wanted ? {} : latest));
    });
  }
  return (
    <Await loaded={account}>
      {(saved) => {
        const { challenges = 'anyone', hidden } = { ...saved, ...unsaved };
        return (
          <>
            <Choice
              legend="Who may challenge you"
              labels={CHALLENGERS}
              value={challenges as keyof typeof CHALLENGERS}
              onChange={(value) => change({ challenges: value })}
            />
            <Switch label="Show when I am online" isOn={!hidden} onChange={(isShown) => change({ hidden: !isShown })} />
          </>
        );
      }}
    </Await>
  );
}
