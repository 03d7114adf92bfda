import { useEffect, useRef, useState } from 'preact/hooks';
import { cue } from '../cues.ts';
import type { Match } from './match.ts';
import { asOf, FLIGHT_MS, ownFlightMs, restMs, resultOf, type Volley, volleysOf } from './pacing.ts';

/** A page that is further behind than this, as after a lost connection, catches up at once. */
const LONGEST_BACKLOG = 8;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export interface Pacing {
  /** The match, with only the shots that have landed. */
  readonly match: Match;
  /** The volley that is to land next, if the picture is behind the game. */
  readonly next: Volley | undefined;
  readonly isFlying: boolean;
  /** The volley that landed last, if it did so while this screen was open. */
  readonly landed: Volley | undefined;
  /** True only in the render in which that volley lands. */
  readonly isLanding: boolean;
}

/** A game is shown as over only once its last shot has landed, because the verdict would give that shot's result away. */
export const isShownOver = ({ status }: { status: string }, { next }: Pacing): boolean =>
  status === 'finished' && !next;

interface Shooter {
  /** When the player fired the shot that is on its way to the server, if there is one. */
  readonly firedAt: number | undefined;
  readonly isOnClock: boolean;
}

/** Shows and sounds a match's new shots one at a time: see pacing.ts. A spectator passes no `player`. */
export function usePacing(match: Match, player?: Shooter): Pacing {
  const volleys = volleysOf(match);
  const [shown, setShown] = useState(volleys.length);
  const [flying, setFlying] = useState<number>();
  const last = useRef({ opened: shown, heard: shown, landedAt: 0, firedAt: 0, targets: match.targets }).current;
  const isSkipping = prefersStillness() || document.hidden || volleys.length - shown > LONGEST_BACKLOG;
  const count = isSkipping ? volleys.length : shown;
  const next = volleys[count];
  const isOwn = player !== undefined && next?.by === 'you';
  const isOwnOnClock = isOwn && player.isOnClock;
  // The end of a game reveals the fleet, which would give the last shot's result away.
  if (!next) last.targets = match.targets;

  // A player who fires again has stopped watching, so every earlier shot lands at once.
  useEffect(() => {
    if (player?.firedAt === undefined) return;
    setShown(volleys.length);
    cue('fire');
  }, [player?.firedAt]);
  last.firedAt = player?.firedAt ?? last.firedAt;

  useEffect(() => {
    if (count > last.heard) last.landedAt = Date.now();
    for (const volley of volleys.slice(last.heard, count).slice(-2)) cue(resultOf(volley));
    last.heard = count;
    setShown((before) => Math.max(before, count));
  }, [count]);

  useEffect(() => {
    if (!next) return undefined;
    const land = () => setShown((before) => Math.max(before, count + 1));
    const rest = restMs(volleys[count - 1], Date.now() - last.landedAt);
    const timers = isOwn
      ? [setTimeout(land, ownFlightMs(Date.now() - last.firedAt, isOwnOnClock))]
      : [setTimeout(() => setFlying(count), rest), setTimeout(land, rest + FLIGHT_MS)];
    return () => timers.forEach(clearTimeout);
  }, [count, next !== undefined, isOwnOnClock]);

  return {
    match: next ? { ...asOf(match, volleys.slice(0, count)), targets: last.targets } : match,
    next,
    isFlying: isOwn || flying === count,
    landed: count > last.opened ? volleys[count - 1] : undefined,
    isLanding: count > last.heard,
  };
}
