import { useEffect, useState } from 'preact/hooks';
import { sleep } from '../../sdk/calls.ts';
import type { Game } from '../../sdk/index.ts';
import { useLoaded } from '../loading.ts';
import { returns } from '../returns.ts';
import { client } from '../server.ts';

/**
 * A solo game is not pushed, and only this player changes it. A tab that changes one tells the other tabs, so polling
 * can be slow.
 */
const SOLO_POLL_MS = 60_000;
const RESTART_MS = 3_000;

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
  const [watches, setWatches] = useState(0);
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
    // The watch fails if the game has been deleted, and loading the game again then shows the player why. After any other
    // failure, such as a proxy's refusal, the watch must start again, or the player would not see their turn.
    follow().catch(async () => {
      loaded.reload();
      if (await sleep(RESTART_MS, signal)) setWatches(watches + 1);
    });
    return () => left.abort();
  }, [game !== undefined, watches]);

  useEffect(() => {
    function catchUp({ data }: MessageEvent<string>): void {
      const [changed, version] = data.split(' ');
      if (changed === id && game && game.mode !== 'duel' && Number(version) > game.version) loaded.reload();
    }
    otherTabs().addEventListener('message', catchUp);
    return () => otherTabs().removeEventListener('message', catchUp);
  }, [game?.version]);

  return { ...loaded, game };
}
