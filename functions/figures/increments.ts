// What each event adds to the daily figures.
import type { EventDetail, EventType } from '../contract/events.ts';
import type { Game } from '../engine/game.ts';
import type { Event } from '../events/derive.ts';
import { dayOf } from '../platform/time.ts';

/** The names are part of the stored format. */
export type Counter = 'activePlayers' | 'newPlayers' | 'day1' | 'day7' | 'aborted' | Game['mode'];

/** Adds 1 to a counter of one day. An event has at most one increment for each day. */
export interface Increment {
  readonly eventId: string;
  readonly day: number;
  readonly counter: Counter;
}

const RETURNS: Partial<Record<number, Counter>> = { 1: 'day1', 7: 'day7' };

/** For each type of event that counts: its counters, each with how many days before the event that counter's day is. */
const COUNTERS: { [Type in EventType]?: (detail: EventDetail<Type>) => [Counter | undefined, daysAgo: number][] } = {
  'player.created': () => [['newPlayers', 0]],
  'player.seen': ({ daysSinceSignUp = 0 }) => [
    ['activePlayers', 0],
    [RETURNS[daysSinceSignUp], daysSinceSignUp],
  ],
  'game.finished': ({ mode, endedBy }) => [[endedBy === 'aborted' ? 'aborted' : mode, 0]],
};

/** The follower needs these events even if the deployer has not asked to hear them. */
export const COUNTED_EVENTS = Object.keys(COUNTERS) as EventType[];

export function incrementsFor({ type, detail }: Event): Increment[] {
  const day = dayOf(Date.parse(detail.occurredAt));
  return (COUNTERS[type]?.(detail as never) ?? []).flatMap(([counter, daysAgo]) =>
    counter ? { eventId: detail.eventId, day: day - daysAgo, counter } : [],
  );
}
