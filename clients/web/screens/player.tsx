import type { Player } from '../../sdk/index.ts';
import { TextForm, Title } from '../controls.tsx';
import { Sea } from '../game/sea.tsx';
import { useAction } from '../hooks.ts';
import { goHome } from '../navigation.ts';
import { client, setIdentity } from '../server.ts';

const PICTURE = {
  ships: [
    { row: 1, col: 2, length: 4, horizontal: true },
    { row: 4, col: 7, length: 5, horizontal: false },
    { row: 7, col: 1, length: 3, horizontal: true },
  ],
  shots: [
    { row: 4, col: 4, result: 'miss' },
    { row: 2, col: 8, result: 'miss' },
    { row: 3, col: 1, result: 'miss' },
    { row: 8, col: 5, result: 'miss' },
    { row: 5, col: 7, result: 'hit' },
    { row: 6, col: 7, result: 'hit' },
  ],
} as const;

export function Welcome({ invited }: { invited: boolean }) {
  const [, run] = useAction();
  return (
    <div class="welcome">
      <div>
        <Title>{invited ? 'You have been challenged' : 'Find the fleet. Sink it first.'}</Title>
        <p class="lead">
          Take ten shots at the leaderboard, or duel a friend, a stranger or the computer. Every game proves that it was
          fair.
        </p>
        <TextForm
          label="Your name"
          action="Set sail"
          primary
          onSubmit={(name) => run(async () => setIdentity(await client.signUp(name)))}
        />
      </div>
      <div aria-hidden="true" inert>
        <Sea label="A game in progress" ships={PICTURE.ships} shots={PICTURE.shots} />
      </div>
    </div>
  );
}

export function Profile({ player }: { player: Player }) {
  const [, run] = useAction();
  const rename = (name: string) =>
    run(async () => {
      setIdentity({ player: await client.rename(name), token: client.token! });
      goHome();
    });
  const erase = () =>
    confirm('Erase your player, games and scores for good?') &&
    run(async () => {
      await client.deleteMe();
      setIdentity(undefined);
      goHome();
    });
  return (
    <div class="narrow">
      <Title>Your player</Title>
      <div class="card">
        <TextForm label="Name" action="Rename" initial={player.name} primary onSubmit={rename} />
        <p class="muted">This browser holds the only key to your player.</p>
        <button type="button" class="danger" onClick={erase}>
          Delete my player
        </button>
      </div>
    </div>
  );
}
