import { useEffect, useState } from 'preact/hooks';
import { type Proof as Checked, type Coverage, type Game, verify } from '../../sdk/index.ts';
import { useAction, useLoaded } from '../hooks.ts';
import { recall } from '../memory.ts';
import { openGame } from '../navigation.ts';
import { client } from '../server.ts';
import { Boards } from './boards.tsx';
import type { GameProps } from './use-game.ts';

const REPLAY_STEP_MS = 450;

function outcome({ mode, score, shots, winner, endedBy }: Game): [headline: string, detail?: string] {
  if (mode === 'ten-shot') return [`You scored ${score} points`];
  if (mode === 'practice') return ['Every ship is sunk', `It took ${shots.length} shots.`];
  if (!winner) return ['No contest', 'The duel ended before its first shot.'];
  const loser = winner === 'you' ? 'Your opponent' : 'You';
  const causes = { resigned: 'resigned', timeout: 'ran out of time', sunk: 'lost every ship' };
  return [winner === 'you' ? 'Victory!' : 'Defeat', `${loser} ${causes[endedBy]}.`];
}

const VERIFIED: Record<Coverage, string> = {
  whole: 'Verified: no ship moved, and every answer was true.',
  partial: 'Verified: no ship moved, and every answer was true, since this browser first saw the game.',
  none: 'The answers match the fleet, but this browser kept nothing to check it against.',
};

/** An earlier release kept a game's commitment alone, under a key of its own. */
async function checkGame(game: Game): Promise<Checked> {
  const [proof, kept] = [await client.verify(game), recall<string>(`commitment:${game.id}`)];
  if (!proof.ok || !kept || proof.coverage === 'whole') return proof;
  const verdict = verify(game, kept);
  return verdict.ok ? { ok: true, coverage: 'partial' } : verdict;
}

function Proof({ game }: { game: Game }) {
  const [verdict] = useLoaded(game.id, () => checkGame(game));
  if (!verdict) return null;
  return (
    <details class={verdict.ok ? 'proof' : 'proof failed'}>
      <summary>{verdict.ok ? VERIFIED[verdict.coverage] : `This game did not verify. ${verdict.detail}`}</summary>
      <dl>
        <dt>Commitment: the SHA-256 of the salt and the fleet</dt>
        <dd>{game.commitment}</dd>
        <dt>Salt, revealed at the end</dt>
        <dd>{game.salt}</dd>
      </dl>
    </details>
  );
}

function Replay({ game }: { game: Game }) {
  const steps = Math.max(game.shots.length, game.incoming?.length ?? 0);
  const [step, setStep] = useState(steps);
  const [playing, setPlaying] = useState(false);
  const isRunning = playing && step < steps;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setStep(step + 1), REPLAY_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, step]);

  function toggle(): void {
    if (step === steps) setStep(0);
    setPlaying(!isRunning);
  }
  function seek(to: number): void {
    setPlaying(false);
    setStep(to);
  }

  return (
    <>
      <Boards game={game} upTo={step} />
      <div class="card replay">
        <button type="button" onClick={toggle}>
          {isRunning ? 'Pause' : 'Replay'}
        </button>
        <input
          type="range"
          aria-label="Shot"
          min={0}
          max={steps}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span>
          {step} / {steps}
        </span>
      </div>
    </>
  );
}

export function Ending({ game }: GameProps) {
  const [, run] = useAction();
  const [score] = useLoaded(game.id, async () => (game.ranked ? client.score(game) : undefined));
  const [headline, detail] = outcome(game);
  const isDuel = game.mode === 'duel';
  const again = () =>
    run(async () => openGame(await (isDuel ? client.rematch(game) : client.createGame({ mode: game.mode }))));
  return (
    <>
      <section class="card ending">
        <div role="alert">
          <h2>{headline}</h2>
          <p class="muted">{score?.rank ? `Your best game is ranked ${score.rank}.` : detail}</p>
        </div>
        <div class="buttons">
          {(!isDuel || game.joined?.opponent) && (
            <button type="button" class="primary" onClick={again}>
              {isDuel ? (game.rematchId ? 'Join the rematch' : 'Rematch') : 'Play again'}
            </button>
          )}
          <a class="button" href={game.ranked ? '#/scores' : '#/'}>
            {game.ranked ? 'Leaderboard' : 'All games'}
          </a>
        </div>
        {game.salt && <Proof game={game} />}
      </section>
      {game.fleet && <Replay game={game} />}
    </>
  );
}
