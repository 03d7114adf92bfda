import { useState } from 'preact/hooks';
import { useAction } from '../hooks.ts';
import { goHome, inviteLink } from '../navigation.ts';
import { client } from '../server.ts';
import type { GameProps } from './use-game.ts';

function Invite({ code }: { code: string }) {
  const [copied, setCopied] = useState(false);
  const link = inviteLink(code);
  return (
    <>
      <p class="code">
        {code.slice(0, 4)} {code.slice(4)}
      </p>
      <div class="text-form">
        <label>
          Invite link
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        {navigator.clipboard && (
          <button
            type="button"
            class="primary"
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
          >
            {copied ? 'Copied' : 'Copy'}
          </button>
        )}
      </div>
    </>
  );
}

export function Waiting({ game }: GameProps) {
  const [, run] = useAction();
  const offered = !game.joined?.you;
  const offer = game.rematchOf ? 'rematch' : 'duel';
  const waitingFor = game.invite
    ? 'Send your friend the link, or read out the code.'
    : game.opponent
      ? `${game.rematchOf ? 'Rematch' : 'Duel'} offered.`
      : 'Looking for an opponent…';
  return (
    <div class="card waiting">
      <div class="sonar" />
      <p role="status">{offered ? `You have been offered a ${offer}.` : waitingFor}</p>
      {game.invite && <Invite code={game.invite} />}
      {offered && (
        <button type="button" class="primary" onClick={() => run(() => client.accept(game))}>
          Accept {offer}
        </button>
      )}
      <button type="button" onClick={() => run(() => client.deleteGame(game).then(goHome))}>
        {offered ? 'Decline' : 'Cancel'}
      </button>
    </div>
  );
}
