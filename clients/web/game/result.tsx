import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { Deferred } from '../deferred.tsx';
import { pacedTarget, Side, Target } from './boards.tsx';
import { Stage } from './frame.tsx';
import { useReview } from './review.tsx';
import { latestTurns } from './story.tsx';
import type { Pacing } from './use-pacing.ts';

interface ResultProps {
  readonly pacing: Pacing;
  readonly headline: ComponentChildren;
  readonly reason: ComponentChildren;
  /** Shown over the board. */
  readonly moment?: ComponentChildren;
  /** Shown in place of the lists of ships. */
  readonly summary?: ComponentChildren;
  readonly actions: ComponentChildren;
}

/** A finished game, for a player and a spectator alike. It leads to the game's review. */
export function Result({ pacing, headline, reason, moment, summary, actions }: ResultProps) {
  const [view, setView] = useState<'first' | 'review' | 'again'>('first');
  const { match } = pacing;
  const review = useReview(match, view === 'review');
  // A board that is built anew plays the last shot's effects, so it is told only of a shot that lands as the result opens.
  const [opensOnShot] = useState(pacing.isLanding);
  const shown = view === 'first' && opensOnShot ? pacing : { ...pacing, landed: undefined };
  const isWaiting = view === 'review' && !review;
  const toggle = isWaiting ? undefined : () => setView(review ? 'again' : 'review');
  const hasShots = match.shots.length + (match.incoming?.length ?? 0) > 0;
  const { board, side, ...parts } = review ?? {
    headline: isWaiting ? 'Analysing…' : headline,
    lines: [reason, ...latestTurns(match, 1)],
    board: <Target {...pacedTarget(shown, 'you')} />,
    side: <Side pacing={shown}>{summary}</Side>,
  };
  return (
    <Stage
      {...parts}
      board={
        <>
          {board}
          {view === 'first' && moment}
        </>
      }
      side={<Deferred>{side}</Deferred>}
      actions={
        <>
          {!review && actions}
          {/* One button opens and closes the review, so that it keeps the keyboard's focus. */}
          {hasShots && <Button onPress={toggle}>{review ? 'Result' : match.rules ? 'Analysis' : 'Replay'}</Button>}
          {review?.actions}
        </>
      }
    />
  );
}
