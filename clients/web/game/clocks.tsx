import type { Who } from '../../../functions/engine/index.ts';
import { clocksAt } from '../../sdk/index.ts';
import { describeClock } from '../../words/time.ts';
import { Countdown } from '../controls.tsx';
import { isPaused } from '../maintenance.ts';
import { Name } from '../player-tags.tsx';
import { useNow } from '../timers.ts';
import { isTurnLimitFirst, type Timing } from './timing.ts';

// A turn begins at any moment within a second, so a redraw each second could show a clock nearly a second late.
const REDRAW_MS = 200;
const URGENT_MS = 10_000;

interface ClocksProps {
  readonly timing: Timing;
  readonly names: Record<Who, string>;
}

function ChessClocks({ timing, names }: ClocksProps) {
  const clocks = clocksAt(timing, useNow(REDRAW_MS));
  return (
    <div class="chess-clocks">
      {(['you', 'opponent'] as const).map((who) => {
        const ms = clocks?.[who] ?? 0;
        return (
          <div key={who} role="timer" aria-current={timing.turn === who} class={ms <= URGENT_MS ? 'urgent' : undefined}>
            <Name>{names[who]}</Name> <span class="clock">{describeClock(ms)}</span>
          </div>
        );
      })}
      {timing.deadline && isTurnLimitFirst(timing) && (
        <div class="turn-limit">
          <span>Turn</span> <Countdown to={timing.deadline} />
        </div>
      )}
    </div>
  );
}

/** Both chess clocks while they run, and otherwise the time until the deadline. */
export function Clocks({ timing, names }: ClocksProps) {
  if (!timing.deadline) return null;
  if (isPaused.value) return <span class="tag">Paused</span>;
  return timing.turnStartedAt ? <ChessClocks timing={timing} names={names} /> : <Countdown to={timing.deadline} />;
}
