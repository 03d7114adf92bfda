// Steps through a game on both boards. Each step shows the next shot, over the chances that its shooter faced.
import { useQuery } from '@tanstack/preact-query';
import { useState } from 'preact/hooks';
import { type Analysis, gridOf, history, seenFrom } from '../../../functions/engine/index.ts';
import { Sea } from '../../web/game/sea.tsx';
import { percent, plural, signed } from '../../words/numbers.ts';
import { squareName } from '../../words/squares.ts';
import type { Schemas } from '../api.ts';
import { Loaded } from '../parts/loaded.tsx';
import { isolated } from '../words.ts';
import { inWorker } from './worker.ts';

type Game = Schemas['StaffGame'];

/** What `seenFrom` calls each seat. */
const SIDES = ['you', 'opponent'] as const;

function Summary({ accuracy, luck, hits }: Analysis['you']) {
  return (
    <p>
      {accuracy === undefined
        ? 'Fired no shot.'
        : `Accuracy ${percent(accuracy)}. ${plural(hits, 'hit')}, with luck of ${signed(luck, 1)}.`}
    </p>
  );
}

export function Replay({ game }: { game: Game }) {
  const played = seenFrom(game);
  const shots = history(played).flatMap((turn) => turn.shots.map((shot) => ({ seat: SIDES.indexOf(turn.by), shot })));
  const [step, setStep] = useState(shots.length);
  const analysis = useQuery({
    queryKey: ['analysis', game.id, shots.length],
    queryFn: ({ signal }) => inWorker('analyse', played, signal),
    enabled: game.mode === 'duel' && shots.length > 0,
    staleTime: 'static',
  });
  const [next, judged] = [shots[step], analysis.data?.shots[step]];
  if (shots.length === 0) return <p class="muted">No shot has been fired.</p>;

  const seek = (label: string, to: number) => (
    <button type="button" onClick={() => setStep(Math.max(0, Math.min(shots.length, to)))}>
      {label}
    </button>
  );
  const ending =
    game.status === 'finished'
      ? 'Step back to see each shot, and the chance of a hit on each square.'
      : 'The fleets show once the game has ended.';
  return (
    <>
      <div class="row">
        {seek('Start', 0)}
        {seek('Back', step - 1)}
        <input
          class="wide"
          type="range"
          aria-label="Shot"
          min={0}
          max={shots.length}
          value={step}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        {seek('Next', step + 1)}
        {seek('End', shots.length)}
      </div>
      <p class="commentary" aria-live="polite">
        {next
          ? `Shot ${step + 1} of ${shots.length}: ${isolated(game.players[next.seat]!.name)} fires at ${squareName(next.shot)}, ${next.shot.result}.`
          : `All ${plural(shots.length, 'shot')}. ${ending}`}
        {judged && ` Its chance was ${percent(judged.chance)}, and the best square had ${percent(judged.best.chance)}.`}
      </p>
      <div class="boards">
        {game.players.map(({ name, fleet }, seat) => {
          const isNext = next?.seat === seat;
          return (
            <div key={seat} class="board">
              <h3>
                Shots by <bdi>{name}</bdi>
              </h3>
              <Sea
                label={`Shots by ${name}`}
                grid={gridOf(game.rules)}
                shots={shots.slice(0, step).flatMap((it) => (it.seat === seat ? it.shot : []))}
                // The ships would cover the chances, and the shooter could not see them.
                ships={isNext && judged ? [] : fleet}
                heat={isNext ? judged?.chances : undefined}
                aimed={isNext ? [next.shot] : []}
              />
              {analysis.data && <Summary {...analysis.data[SIDES[seat]!]} />}
            </div>
          );
        })}
      </div>
      <p class="muted">The ring marks the shot that is about to land, and the frame marks that player's last shot.</p>
      <Loaded query={analysis} waiting="Analysing…">
        {() => (
          <p class="muted">
            Accuracy is how near each shot was to the likeliest square, and not how many hit. Luck is the hits beyond
            those that the shots deserved. One game shows little. A player's page compares their latest rated duels with
            the computer's.
          </p>
        )}
      </Loaded>
    </>
  );
}
