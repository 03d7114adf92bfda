import { useRef, useState } from 'preact/hooks';
import { toSquare } from '../../../functions/engine/index.ts';
import type { Game, Shot, Square } from '../../sdk/index.ts';
import { useAction } from '../hooks.ts';
import { client } from '../server.ts';
import { Boards } from './boards.tsx';
import type { GameProps } from './use-game.ts';
import { describeShot } from './words.tsx';

function headline({ status, turn, salvoSize }: Game, aimed: number): string {
  if (status === 'placing') return 'Waiting for your opponent to place their fleet';
  if (turn === 'opponent') return "Opponent's turn";
  if (salvoSize) return `Your turn: aim ${salvoSize - aimed} more`;
  return turn ? 'Your turn' : 'Pick a square';
}

/** The shots that came with the list's latest growth. */
function useLatest(shots: readonly Shot[] = []): readonly Shot[] {
  const seen = useRef({ from: Math.max(0, shots.length - 1), to: shots.length });
  if (shots.length > seen.current.to) seen.current = { from: seen.current.to, to: shots.length };
  return shots.slice(seen.current.from);
}

function News({ who, shots }: { who: string; shots: readonly Shot[] }) {
  const best = ['sunk', 'hit', 'miss'].find((result) => shots.some((shot) => shot.result === result));
  return (
    <span class={`news ${who === 'You' ? 'ours' : 'theirs'} ${best ?? ''}`}>
      {best && `${who} fired at ${shots.map(describeShot).join(' ')}`}
    </span>
  );
}

export function Battle({ game }: GameProps) {
  const [aimed, setAimed] = useState<readonly Square[]>([]);
  const [, run] = useAction();
  const [own, theirs] = [useLatest(game.shots), useLatest(game.incoming)];
  const mayFire = game.status === 'playing' && game.turn !== 'opponent';

  function pick(square: Square): void {
    if (!game.salvoSize) return void run(() => client.fire(game, square));
    const others = aimed.filter((other) => toSquare(other) !== toSquare(square));
    const next = others.length < aimed.length ? others : [...aimed, square];
    if (next.length < game.salvoSize) setAimed(next);
    else void run(() => client.salvo(game, next).finally(() => setAimed([])));
  }

  return (
    <>
      <p class={mayFire ? 'bulletin go' : 'bulletin'} role="status">
        <strong>{headline(game, aimed.length)}</strong>
        <News who="You" shots={own} />
        {game.incoming && <News who="They" shots={theirs} />}
      </p>
      <Boards game={game} aimed={aimed} onPick={mayFire ? pick : undefined} />
    </>
  );
}
