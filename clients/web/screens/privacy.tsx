import { useState } from 'preact/hooks';
import type { Privacy as Changes } from '../../sdk/index.ts';
import { Await, Choice, Switch } from '../controls.tsx';
import { notify, report } from '../notices.ts';
import { client } from '../server.ts';
import { account, ownId } from '../session.ts';

const CHALLENGERS = { anyone: 'Anyone', friends: 'Friends', nobody: 'Nobody' };

let lastSave = Promise.resolve();

/** Each change waits for the one before, so that the player's last choice is also the server's last. */
function save(changes: Changes): Promise<void> {
  const playerId = ownId.peek();
  // Another player may sign in while the change waits for its turn, or for its answer.
  const isSamePlayer = () => ownId.peek() === playerId;
  lastSave = lastSave
    .then(async () => {
      if (!isSamePlayer()) return;
      const value = await client.account.setPrivacy(changes);
      if (isSamePlayer()) account.set({ value });
    })
    .catch((error) => {
      report(error);
      // A change whose answer was lost may still have been made.
      account.refresh();
    });
  return lastSave;
}

export function Privacy() {
  /** The changes that show already, although the server has not yet answered. */
  const [unsaved, setUnsaved] = useState<Changes>();
  async function change(changes: Changes): Promise<void> {
    const wanted = { ...unsaved, ...changes };
    setUnsaved(wanted);
    notify();
    await save(changes);
    setUnsaved((latest) => (latest === wanted ? undefined : latest));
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
            <div class="spread">
              <Switch
                label="Show when I am online"
                isOn={!hidden}
                onChange={(isShown) => change({ hidden: !isShown })}
              />
              {unsaved && <small>Saving…</small>}
            </div>
          </>
        );
      }}
    </Await>
  );
}
