// The package's `./events` export.
import type * as all from '../contract/events.ts';

/** Every type of event. Later releases may add to it. */
export type AnyEventType = all.EventType;

/** The types that release 0.1.0 had. It never grows, so that a program with a case for each of them keeps compiling. */
export type EventType = Exclude<AnyEventType, 'player.seen' | 'friend.requested' | 'season.ended' | 'arena.finished'>;

export type EventDetail<Type extends AnyEventType = EventType> = all.EventDetail<Type>;

/** An event as a rule's target receives it. With several types, checking `detail-type` narrows `detail`. */
export type BattleshipEvent<Type extends AnyEventType = EventType> = all.BattleshipEvent<Type>;
