// What a game's heading says of the person opposite.
import { useEffect } from 'preact/hooks';
import { isLive } from '../../../functions/engine/index.ts';
import type { Duel } from '../../sdk/index.ts';
import { useLoaded } from '../loading.ts';
import { OnlineMark } from '../player-tags.tsx';
import { returns } from '../returns.ts';
import { client } from '../server.ts';
import { useEvery } from '../timers.ts';
import { earlierInSeries, SERIES_PAGE, winsIn } from './series.ts';

/** No message says that an opponent has gone, so the server is asked after this long with no move. */
const SILENCE_MS = { live: 15_000, slow: 60_000 };

/** For a duel with a person, from the time that both have joined until its end. */
export function Presence({ game }: { game: Duel }) {
  const presence = useLoaded(game.id, (signal) => client.presence(game, { signal }), returns.value);
  const isOnline = presence.result?.value.online;
  useEvery(SILENCE_MS[isLive(game.rules) ? 'live' : 'slow'], presence.reload, game.version);
  // An opponent who was away and has just acted has probably come back.
  useEffect(() => void (isOnline === false && presence.reload()), [game.incoming.length, game.ready.opponent]);
  return (
    <>
      {isOnline !== undefined && <OnlineMark isOnline={isOnline} />}
      {game.status === 'placing' && (game.ready.opponent ? <b class="by-you"> Ready</b> : ' Placing')}
      {isOnline === false || game.status === 'placing' ? ' · ' : ' '}
    </>
  );
}

/** The score across rematches, which shows from the second duel on. */
export function SeriesScore({ game, isOver }: { game: Duel; isOver: boolean }) {
  // A rated duel and an arena's duel are never rematches.
  const mayBeRematch = !game.rated && !game.arenaId && game.opponent !== undefined;
  const earlier = useLoaded(game.id, async (signal) =>
    mayBeRematch ? earlierInSeries(game.id, client.games({ mode: 'duel', limit: SERIES_PAGE }, { signal })) : [],
  ).result?.value;
  if (!earlier?.length) return null;
  const { you, opponent } = winsIn(isOver ? [...earlier, game] : earlier);
  return (
    <span class="series" role="img" aria-label={`Series: you have won ${you} and lost ${opponent}`}>
      {you}–{opponent}
    </span>
  );
}
