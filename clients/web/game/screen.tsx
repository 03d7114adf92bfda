import { Loading, TextForm, Title } from '../controls.tsx';
import { useAction, useNow } from '../hooks.ts';
import { goHome } from '../navigation.ts';
import { client, trouble } from '../server.ts';
import { Battle } from './battle.tsx';
import { Ending } from './ending.tsx';
import { Placing } from './placing.tsx';
import { type GameProps, useGame } from './use-game.ts';
import { Waiting } from './waiting.tsx';
import { GameName } from './words.tsx';

function Clock({ deadline }: { deadline: string }) {
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - useNow()) / 1000));
  const hours = Math.round(seconds / 3600);
  const long = hours >= 48 ? `${Math.round(hours / 24)} days` : `${hours} hours`;
  const left = hours >= 2 ? long : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <span class={seconds <= 10 ? 'tag urgent' : 'tag'} role="timer">
      {left} left
    </span>
  );
}

function Options({ game }: GameProps) {
  const [, run] = useAction();
  const canResign = game.mode === 'duel' && (game.status === 'placing' || game.status === 'playing');
  const resign = () => confirm('Resign this duel?') && run(() => client.resign(game));
  const erase = () => confirm('Delete this game?') && run(() => client.deleteGame(game).then(goHome));
  return (
    <div class="card options">
      <TextForm
        label={game.saved ? 'Saved, and kept for good, as' : 'Keep this game for good, as'}
        action="Save"
        initial={game.label}
        optional
        onSubmit={(label) => run(() => client.save(game, label))}
      />
      {(canResign || game.mode !== 'duel') && (
        <button type="button" class="danger" onClick={canResign ? resign : erase}>
          {canResign ? 'Resign' : 'Delete game'}
        </button>
      )}
    </div>
  );
}

function Stage(props: GameProps) {
  const { status, ready } = props.game;
  if (status === 'waiting') return <Waiting {...props} />;
  if (status === 'finished') return <Ending {...props} />;
  return status === 'placing' && !ready?.you ? <Placing {...props} /> : <Battle {...props} />;
}

export function GameScreen({ id }: { id: string }) {
  const game = useGame(id);
  const hasFailed = trouble.value !== undefined;
  if (!game) return hasFailed ? <a href="#/">Back to the games</a> : <Loading />;
  return (
    <>
      <div class="spread">
        <Title>
          <GameName game={game} />
        </Title>
        {game.deadline && <Clock deadline={game.deadline} />}
      </div>
      <Stage game={game} />
      {game.status !== 'waiting' && <Options game={game} />}
    </>
  );
}
