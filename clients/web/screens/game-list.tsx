import { useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { Choice, Loading } from '../controls.tsx';
import { GameName } from '../game/words.tsx';
import { useAction, useLoaded } from '../hooks.ts';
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
  const query = { limit: 10, saved: filter === 'saved' || undefined };
  const [page, setPage] = useLoaded(filter, () => client.gamesPage(query));
  const [, run] = useAction();
  const more = () =>
    run(async () => {
      const next = await client.gamesPage({ ...query, cursor: page?.nextCursor });
      setPage({ ...next, items: [...(page?.items ?? []), ...next.items] });
    });

  return (
    <section class="card">
      <div class="spread">
        <h2>Your games</h2>
        <Choice legend="Show" labels={{ all: 'All', saved: 'Saved' }} value={filter} onChange={setFilter} />
      </div>
      {!page && <Loading />}
      {page?.items.length === 0 && <p class="muted">Nothing here yet.</p>}
      <ul class="games">
        {page?.items.map((game) => (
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
      {page?.nextCursor && (
        <button type="button" onClick={more}>
          Show more
        </button>
      )}
    </section>
  );
}
