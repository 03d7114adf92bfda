import { useEffect } from 'preact/hooks';
import type { Duel } from '../../sdk/index.ts';
import { describePace } from '../../words/pace.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { Button, Copyable } from '../controls.tsx';
import { fullLink, goHome } from '../navigation.ts';
import { QrCode } from '../qr-code.tsx';
import { client } from '../server.ts';
import { inviteStorageKey } from '../session.ts';
import { shownName } from '../shown-name.ts';
import { remember } from '../storage.ts';
import { useAction } from '../use-action.ts';
import { Stage } from './frame.tsx';
import { withName } from './words.tsx';

function headline({ joined, invite, opponent, rematchOf }: Duel, who: string): string {
  const offer = rematchOf ? 'Rematch' : 'Duel';
  if (!joined.you) return `${who} offers a ${offer.toLowerCase()}`;
  if (invite) return 'Send your friend this invite';
  return opponent ? `${offer} offered` : 'Looking for an opponent…';
}

export function Waiting({ game }: { game: Duel }) {
  const [run] = useAction();
  const { id, invite, joined } = game;
  useEffect(() => void (invite && remember(inviteStorageKey(invite), id)), [invite]);
  // A cancelled challenge or rematch remains as a finished game, so its ending is shown. Any other waiting game is
  // deleted, so the player goes home.
  const callOff = () =>
    run(() => client.deleteGame(game).then<unknown>(game.opponent ? () => client.game(game) : goHome));
  return (
    <Stage
      headline={withName(shownName(game.opponent), (who) => headline(game, who))}
      lines={[describePace(game.rules), game.rematchOf && 'A rematch is unrated.']}
      side={<p class="rules">{describeRules(game.rules)}</p>}
      needsPlayer={!joined.you}
      board={
        <div class="card waiting">
          {invite ? <QrCode text={fullLink('join', invite)} /> : <div class="sonar" />}
          {invite && (
            <p class="code">
              {invite.slice(0, 4)} {invite.slice(4)}
            </p>
          )}
          {invite && <Copyable label="Invite link" text={fullLink('join', invite)} />}
        </div>
      }
      actions={
        <>
          {!joined.you && (
            <Button kind="primary" onPress={() => run(() => client.accept(game))}>
              Accept
            </Button>
          )}
          <Button onPress={callOff}>{joined.you ? 'Cancel' : 'Decline'}</Button>
        </>
      }
    />
  );
}
