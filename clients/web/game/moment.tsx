import { useEffect, useState } from 'preact/hooks';
import { signed } from '../../words/numbers.ts';
import { type Cue, cue } from '../cues.ts';
import { prefersStillness } from './use-pacing.ts';

const CONFETTI = Array.from({ length: 28 }, (_, index) => index);
/** The last ship is left to sink before the moment covers it. */
const WAIT_MS = 900;
const SHOWN_MS = 6_000;
const COUNT_MS = 900;

export interface Occasion {
  readonly kind: Extract<Cue, 'win' | 'best' | 'loss'>;
  readonly title: string;
  /** A rating or a score, which counts from the first number to the second. */
  readonly figure?: { readonly label: string; readonly from: number; readonly to: number } | undefined;
}

function Figure({ label, from, to }: NonNullable<Occasion['figure']>) {
  const [shown, setShown] = useState(prefersStillness() ? to : from);
  useEffect(() => {
    const step = Math.sign(to - from) * Math.ceil(Math.abs(to - from) / 30);
    const count = () => setShown(Math.abs(to - shown) <= Math.abs(step) ? to : shown + step);
    const timer = shown === to ? undefined : setTimeout(count, (COUNT_MS * step) / (to - from));
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <span>
      {label} <b>{shown}</b> {from > 0 && signed(to - from)}
    </span>
  );
}

/** Marks the end of a game, over its board, for a few seconds or until a tap. The status tells a screen reader the same. */
export function Moment({ kind, title, figure }: Occasion) {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    function begin(): void {
      setShown(true);
      cue(kind);
    }
    const timers = [setTimeout(begin, prefersStillness() ? 0 : WAIT_MS), setTimeout(() => setShown(false), SHOWN_MS)];
    return () => timers.forEach(clearTimeout);
  }, []);
  if (!isShown) return null;
  return (
    <div class={`moment ${kind}`} aria-hidden="true" onClick={() => setShown(false)}>
      {kind !== 'loss' &&
        CONFETTI.map((index) => <i key={index} style={{ '--x': (index * 37) % 100, '--turn': (index * 5) % 7 }} />)}
      <p>
        <strong>{title}</strong>
        {figure && <Figure {...figure} />}
      </p>
    </div>
  );
}
