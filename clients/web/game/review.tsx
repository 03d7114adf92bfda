// Steps through one player's shots in a finished game. In a duel, the board also shows each square's chance of a hit before the shot.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Shot, Who } from '../../../functions/engine/index.ts';
import { percent, signed } from '../../words/numbers.ts';
import { squareName } from '../../words/squares.ts';
import { isResultHidden } from '../alerts.ts';
import { Button } from '../controls.tsx';
import { Name } from '../player-tags.tsx';
import { useSize } from '../use-size.ts';
import { knownEmpty } from './aiming.ts';
import { useLessons } from './analysis.ts';
import { Target } from './boards.tsx';
import { adviceOn, type Lesson, YARDSTICK } from './lessons.ts';
import { type Match, shotsBy } from './match.ts';
import { describeShots } from './words.tsx';

function Accuracy({ lesson: { accuracy = 0, luck } }: { lesson: Lesson }) {
  return (
    <div class="accuracy">
      <p>
        <b>Accuracy {percent(accuracy)}</b> <small>Luck {signed(luck, 1)} hits</small>
      </p>
      <div class="yardstick" style={{ '--share': accuracy }}>
        <small class="unseen">The computer's accuracy in Classic:</small>
        {Object.entries(YARDSTICK).map(([level, share]) => (
          <small key={level} style={{ '--share': share }}>
            {level} {percent(share)}
          </small>
        ))}
      </div>
    </div>
  );
}

interface MovesProps {
  readonly shots: readonly Shot[];
  readonly lesson: Lesson | undefined;
  readonly step: number;
  readonly seek: (step: number) => void;
}

function Costliest({ lesson, step, seek }: MovesProps & { lesson: Lesson }) {
  if (lesson.costliest.length === 0) return <p class="costliest">No shot was clearly a mistake.</p>;
  return (
    <section class="costliest" aria-label="Costliest shots">
      <small>Costliest</small>
      {lesson.costliest.map((index) => (
        <button type="button" key={index} aria-current={index === step} onClick={() => seek(index)}>
          {squareName(lesson.shots[index]!)} −{percent(lesson.shots[index]!.cost ?? 0)}
        </button>
      ))}
    </section>
  );
}

function Moves({ shots, lesson, step, seek }: MovesProps) {
  const list = useRef<HTMLOListElement>(null);
  const size = useSize(list);
  useEffect(() => {
    list.current?.children[step]?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [step, shots, size]);
  return (
    <ol ref={list} class="moves" aria-label="Shots">
      {shots.map((shot, index) => {
        const isCostly = lesson?.costliest.includes(index);
        return (
          <li key={index}>
            <button
              type="button"
              class={`${shot.result}${isCostly ? ' costly' : ''}`}
              aria-label={`Shot ${index + 1}: ${squareName(shot)} ${shot.result}${isCostly ? ', costly' : ''}`}
              aria-current={index === step}
              // A keyboard has the step buttons, and must not have to pass every shot to reach them.
              tabIndex={index === step ? 0 : -1}
              onClick={() => seek(index)}
            >
              {squareName(shot)}
              {isCostly && '?'}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/**
 * Gives the parts of the stage while the review is open. A duel's review also waits for its analysis. The result and the review share
 * one stage, so that the board need not be built again between them.
 */
export function useReview(match: Match, isOpen: boolean) {
  const [who, setWho] = useState<Who>(match.shots.length > 0 ? 'you' : 'opponent');
  const [step, setStep] = useState(0);
  const lesson = useLessons(match, isOpen)?.[who];
  const isShown = isOpen && (!match.rules || lesson !== undefined);
  useEffect(() => {
    isResultHidden.value = isShown;
    return () => {
      isResultHidden.value = false;
    };
  }, [isShown]);
  if (!isShown) return undefined;
  const other = who === 'you' ? 'opponent' : 'you';
  const shots = shotsBy(match, who);
  const [shot, judged] = [shots[step]!, lesson?.shots[step]];
  const seek = (to: number) => setStep(Math.max(0, Math.min(shots.length - 1, to)));
  const moves = { shots, lesson, step, seek };
  function swap(): void {
    setWho(other);
    setStep(Math.min(step, shotsBy(match, other).length - 1));
  }

  return {
    headline: `Shot ${step + 1} of ${shots.length}`,
    lines: [
      <>
        <Name>{match.names[who]}</Name>: {describeShots([shot])}
      </>,
      judged && `Chance: ${percent(judged.chance)}. ${adviceOn(judged)}`,
    ],
    board: (
      <Target
        match={match}
        of={who}
        shots={shots.slice(0, step + 1)}
        latestCount={1}
        shaded={knownEmpty(match.rules, shots.slice(0, step))}
        heat={judged?.chances}
        better={judged?.cost ? judged.best : undefined}
        // A duel's ships are hidden, because they would cover the chances, and the shooter could not see them.
        {...(match.rules && { ships: [] })}
      />
    ),
    side: (
      <div class="review">
        {lesson && <Accuracy lesson={lesson} />}
        {lesson && <Costliest {...moves} lesson={lesson} />}
        <Moves {...moves} />
      </div>
    ),
    actions: (
      <>
        <button type="button" class="step earlier" aria-label="Earlier shot" onClick={() => seek(step - 1)} />
        <button type="button" class="step later" aria-label="Later shot" onClick={() => seek(step + 1)} />
        {shotsBy(match, other).length > 0 && <Button onPress={swap}>Other side</Button>}
      </>
    ),
  };
}
