import { useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { Choice, Loading } from '../controls.tsx';
import { GameName } from '../game/words.tsx';
import { usePages } from '../hooks.ts';
import { gameLink } from '../navigation.ts';
import { client } from '../server.ts';

function stateOf(game: Game): string {
  if (game.status === 'waiting') return 'Waiting';
  if (game.status === 'placing') return 'Placing ships';
  if (game.mode === 'ten-shot')
    return game.status === 'playing' ? `${game.shotsLeft} of 10 shots left` : `${game.score} points`;
  if (game.status === 'playing')
    return { you: 'Your turn', opponent: 'Their turn', solo: 'In play' }[game.turn ?? 'solo'];
  return { you: 'Won', opponent: 'Lost', nobody: 'Finished' }[game.winner ?? 'nobody'];
}

export function GameList() {
  const [filter, setFilter] = useState<'all' | 'saved'>('all');
  const [games, more] = usePages(filter, (cursor) =>
    client.gamesPage({ limit: 10, saved: filter === 'saved' || undefined, cursor }),
  );

  return (
    <section class="card">
      <div class="spread">
        <h2>Your games</h2>
        <Choice legend="Show" labels={{ all: 'All', saved: 'Saved' }} value={filter} onChange={setFilter} />
      </div>
      {!games && <Loading />}
      {games?.length === 0 && <p class="muted">Nothing here yet.</p>}
      <ul class="games">
        {games?.map((game) => (
          <li key={game.id}>
            <a href={gameLink(game)}>
              <span>
                <GameName game={game} />
                <small>
                  {game.label && <bdi>{game.label} · </bdi>}
                  {new Date(game.updatedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
                </small>
              </span>
              <span class={game.status === 'finished' ? 'tag' : 'tag open'}>{stateOf(game)}</span>
            </a>
          </li>
        ))}
      </ul>
      {more && (
        <button type="button" onClick={more}>
          Show more
        </button>
      )}
    </section>
  );
}
