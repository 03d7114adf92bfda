import { useMemo } from 'preact/hooks';
import { history, type PlayedTurn } from '../../../functions/engine/index.ts';
import { Name } from '../player-tags.tsx';
import type { Match } from './match.ts';
import { describeBriefly, describeShots } from './words.tsx';

function TurnLine({ match, turn: { by, shots }, isBrief }: { match: Match; turn: PlayedTurn; isBrief?: boolean }) {
  const hasHit = shots.some(({ result }) => result !== 'miss');
  return (
    <span class={hasHit ? `told by-${by}` : undefined}>
      <Name>{match.names[by]}</Name>: {isBrief ? describeBriefly(shots) : describeShots(shots)}
    </span>
  );
}

/** The latest turns, oldest first, as lines for the status. */
export const latestTurns = (match: Match, count: number) =>
  history(match)
    .slice(-count)
    .map((turn, index) => <TurnLine key={index} match={match} turn={turn} isBrief />);

/** A long story is slow to draw, so a line is drawn again only if its turn has gained a shot. */
function StoryLine({ match, turn }: { match: Match; turn: PlayedTurn }) {
  return useMemo(
    () => (
      <li>
        <TurnLine match={match} turn={turn} />
      </li>
    ),
    [turn.shots.length, match.names[turn.by]],
  );
}

/** Every turn, newest first. */
export function Story({ match }: { match: Match }) {
  const turns = history(match)
    .map((turn, index) => <StoryLine key={index} match={match} turn={turn} />)
    .reverse();
  return turns.length > 0 ? (
    <ol class="story" reversed>
      {turns}
    </ol>
  ) : (
    <p class="muted">No shot has been fired.</p>
  );
}
