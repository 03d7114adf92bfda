import { useEffect, useState } from 'preact/hooks';
import { type Game, isError } from '../../sdk/index.ts';
import { useLoaded } from '../hooks.ts';
import { returns } from '../returns.ts';
import { client } from '../server.ts';

/**
 * A solo game is not pushed, and only this player changes it. A tab that changes one tells the other tabs, so polling
 * can be slow.
 */
const SOLO_POLL_MS = 60_000;

let channel: BroadcastChannel | undefined;

function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel('battleship:games');
  return channel;
}

/** The newest known version of a game. The answers to this page's own calls arrive through the watch too. */
export function useGame(id: string) {
  const loaded = useLoaded(id, (signal) => client.game(id, { signal }), returns.value);
  const first = loaded.result?.value;
  const [newer, setNewer] = useState<Game>();
  const game = newer && first && newer.version > first.version ? newer : first;

  useEffect(() => {
    if (!game) return undefined;
    const left = new AbortController();
    const { signal } = left;
    const follow = async () => {
      for await (const next of client.watch(game, {
        signal,
        pollMs: game.mode === 'duel' ? undefined : SOLO_POLL_MS,
      })) {
        setNewer(next);
        otherTabs().postMessage(`${next.id} ${next.version}`);
      }
    };
    // The watch fails if the game has been deleted. Loading the game again then shows the player why.
    follow().catch(loaded.reload);
    return () => left.abort();
  }, [game !== undefined]);

  useEffect(() => {
    function catchUp({ data }: MessageEvent<string>): void {
      const [changed, version] = data.split(' ');
      if (changed === id && game && game.mode !== 'duel' && Number(version) > game.version) loaded.reload();
    }
    otherTabs().addEventListener('message', catchUp);
    return () => otherTabs().removeEventListener('message', catchUp);
  }, [game?.version]);

  return isError(loaded.failure, 'not-found') ? { ...loaded, result: undefined, game: undefined } : { ...loaded, game };
}
