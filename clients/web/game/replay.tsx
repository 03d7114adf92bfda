import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Analysis, history, type Who } from '../../../functions/engine/index.ts';
import { percent } from '../../words/numbers.ts';
import { squareName } from '../../words/squares.ts';
import { Button, Name, signed } from '../controls.tsx';
import { useAnalysis } from './analysis.ts';
import { Side, Target } from './boards.tsx';
import { Stage } from './frame.tsx';
import type { Match } from './match.ts';
import { latestTurns } from './story.tsx';
import { describeShots } from './words.tsx';

const STEP_MS = 450;

function Verdicts({ match, analysis }: { match: Match; analysis: Analysis }) {
  return (
    <table class="verdicts">
      <thead>
        <tr>
          <td />
          <th scope="col">Accuracy</th>
          <th scope="col">Luck</th>
        </tr>
      </thead>
      <tbody>
        {(['you', 'opponent'] as const).map((who) => {
          const { accuracy, luck } = analysis[who];
          return (
            <tr key={who}>
              <th scope="row">
                <Name>{match.names[who]}</Name>
              </th>
              <td>{accuracy === undefined ? '–' : percent(accuracy)}</td>
              <td>{accuracy === undefined ? '–' : signed(luck, 1)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface ReplayProps {
  readonly match: Match;
  readonly headline: ComponentChildren;
  readonly reason: ComponentChildren;
  readonly actions: ComponentChildren;
}

/** Replays a finished game. Each step shows the next shot, over the chance of a hit on each square before that shot. */
export function Replay({ match, headline, reason, actions }: ReplayProps) {
  const all = history(match).flatMap(({ by, shots }) => shots.map((shot) => ({ by, shot })));
  const [step, setStep] = useState(all.length);
  const [isPlaying, setPlaying] = useState(false);
  const [large, setLarge] = useState<Who>('you');
  const analysis = useAnalysis(match);
  const next = all[step];
  const isRunning = isPlaying && next !== undefined;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, step]);

  function seek(to: number): void {
    setPlaying(false);
    setStep(to);
    setLarge(all[to]?.by ?? 'you');
  }
  function toggle(): void {
    if (!next) setStep(0);
    setPlaying(!isRunning);
  }

  const soFar = (who: Who) => all.slice(0, step).flatMap(({ by, shot }) => (by === who ? shot : []));
  const then = { ...match, shots: soFar('you'), incoming: match.incoming && soFar('opponent') };
  function target(who: Who) {
    const heat = next && analysis?.shots.slice(step).find(({ by }) => by === who)?.chances;
    // The ships are hidden, because they would cover the heat map, and the shooter could not see them.
    return (
      <Target
        match={then}
        of={who}
        heat={heat}
        aimed={next?.by === who ? [next.shot] : []}
        {...(heat && { ships: [] })}
      />
    );
  }
  const small = large === 'you' ? 'opponent' : 'you';
  const judged = analysis?.shots[step];
  const lines = next
    ? [
        <>
          <Name>{match.names[next.by]}</Name>: {describeShots([next.shot])}
        </>,
        judged &&
          `Its chance was ${percent(judged.chance)}. Best: ${squareName(judged.best)}, ${percent(judged.best.chance)}.`,
      ]
    : [reason, ...latestTurns(match, 1)];

  const controls = all.length > 0 && (
    <>
      <div class="transport">
        <button
          type="button"
          class="step earlier"
          aria-label="Earlier shot"
          onClick={() => seek(Math.max(0, step - 1))}
        />
        <Button onPress={toggle}>{isRunning ? 'Pause' : 'Replay'}</Button>
        <button
          type="button"
          class="step later"
          aria-label="Later shot"
          onClick={() => seek(Math.min(all.length, step + 1))}
        />
        {match.incoming && <Button onPress={() => setLarge(small)}>Swap</Button>}
      </div>
      <input
        type="range"
        aria-label="Shot"
        min={0}
        max={all.length}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      {analysis ? <Verdicts match={match} analysis={analysis} /> : match.rules && <p class="muted">Analysing…</p>}
    </>
  );
  return (
    <Stage
      headline={next ? `Shot ${step + 1} of ${all.length}` : headline}
      lines={lines}
      board={target(large)}
      side={
        <Side match={then} small={target(small)}>
          {controls || undefined}
        </Side>
      }
      actions={actions}
    />
  );
}
