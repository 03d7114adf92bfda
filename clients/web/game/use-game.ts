import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { client, report } from '../server.ts';

export interface GameProps {
  readonly game: Game;
}

/** The newest known version of a game. The answers to this page's own calls arrive through it too. */
export function useGame(id: string): Game | undefined {
  const [game, setGame] = useState<Game>();
  useEffect(() => {
    const left = new AbortController();
    const follow = async () => {
      for await (const next of client.follow(id, { signal: left.signal })) setGame(next);
    };
    follow().catch(report);
    return () => left.abort();
  }, [id]);
  return game;
}
