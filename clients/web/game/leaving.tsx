// Leaving a duel before its first shot can be a no-show. docs/reference/fair-play.md has the rules that this file follows.
import { useMemo } from 'preact/hooks';
import { isLive } from '../../../functions/engine/index.ts';
import type { Duel, Game } from '../../sdk/index.ts';
import { Button } from '../controls.tsx';
import { client } from '../server.ts';
import { useNow } from '../timers.ts';
import { useAction } from '../use-action.ts';

/** After this long, the server never blames a ready player for leaving. */
export const PATIENCE_MS = 90_000;
/** The page knows the server's time only roughly. */
const CLOCK_MARGIN_MS = 2_000;

const isBeforeFirstShot = ({ shots, incoming, opponent }: Duel): boolean =>
  shots.length + incoming.length === 0 && !opponent?.level;

export const resignQuestion = (game: Game): string =>
  game.mode === 'duel' && isBeforeFirstShot(game)
    ? 'Leave before the first shot? If you often do that to strangers, you will have to wait before you search again.'
    : 'Resign this duel?';

/** A player who chose to leave before the first shot must not lose to a shot that arrives just before their call. */
export const resign = (game: Game) =>
  client.resign(game, { abortIfDeadline: game.mode === 'duel' && isBeforeFirstShot(game) ? game.deadline : undefined });

/** Whether the player is ready, and a live duel cannot begin until the opponent acts. */
export const isKeptWaiting = (game: Duel): boolean =>
  isLive(game.rules) && isBeforeFirstShot(game) && (game.status === 'placing' || game.turn === 'opponent');

export function Leaving({ game }: { game: Duel }) {
  const [run] = useAction();
  // The wait is counted from when this page first saw the deadline. That is never too early, even after a pause for maintenance.
  const freeAt = useMemo(() => client.now() + PATIENCE_MS + CLOCK_MARGIN_MS, [game.deadline]);
  const seconds = Math.ceil((freeAt - useNow()) / 1_000);
  if (game.deadline && Date.parse(game.deadline) < freeAt)
    return <p class="hint">The duel ends if they do not begin in time.</p>;
  if (seconds > 0) return <p class="hint">If nothing happens, you can leave freely in {seconds} s.</p>;
  return <Button onPress={() => run(() => resign(game))}>Leave without penalty</Button>;
}
