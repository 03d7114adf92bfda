import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { useLoaded } from '../hooks.ts';
import { recall, remember } from '../memory.ts';
import { client, report } from '../server.ts';

export interface GameProps {
  readonly game: Game;
  readonly update: (game: Game) => void;
}

/** The commitment as this browser first saw it, while the game was still being played. */
export const keptCommitment = ({ id }: Game): string | undefined => recall(`commitment:${id}`);

/** The newest known version of a game, and a way to offer a newer one. */
export function useGame(id: string): [Game | undefined, (game: Game) => void] {
  const [game, setGame] = useState<Game>();
  function update(next: Game): void {
    if (next.commitment && next.status !== 'finished' && !keptCommitment(next))
      remember(`commitment:${id}`, next.commitment);
    setGame((known) => (known && known.version > next.version ? known : next));
  }

  useLoaded(id, () => client.game(id).then(update));

  const isDuel = game?.mode === 'duel';
  useEffect(() => {
    if (!isDuel) return undefined;
    const watching = new AbortController();
    const follow = async () => {
      for await (const next of client.watch(game, { signal: watching.signal })) update(next);
    };
    follow().catch((error) => !watching.signal.aborted && report(error));
    return () => watching.abort();
  }, [isDuel]);

  return [game, update];
}
