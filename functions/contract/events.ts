// The events that the backend publishes to EventBridge, for the deployer's own code.
import * as z from 'zod/mini';
import { arenaResultFields } from './arena-result.ts';
import { described, named, optional, time } from './schema.ts';
import { arenaId, mode, Rules, ruleSet } from './shown-game.ts';

export const EVENT_SOURCE = 'battleship';

const id = (description: string) => described(z.string(), description);
const gameId = () => id("The game's id.");
const tag = () => optional(z.string(), 'What the server called the match, if it made it.');
const playerIds = () => described(z.array(z.string()), 'The people in the game, host first. The computer has no id.');

function event<Fields extends z.core.$ZodLooseShape>(name: string, description: string, fields: () => Fields) {
  return named(name, () =>
    described(
      z.object({
        eventId: id('The same in every repeat of this event.'),
        occurredAt: described(time(), 'When it happened. For a game whose time ran out, that is its deadline.'),
        ...fields(),
      }),
      description,
    ),
  );
}

/** The `detail` of each `detail-type`. */
export const EVENTS = {
  'player.created': event('PlayerCreated', 'A player has signed up.', () => ({ playerId: id('The new player.') })),
  'player.seen': event('PlayerSeen', 'A player has made their first call of a UTC day, or has signed up.', () => ({
    playerId: id('Who was seen.'),
    daysSinceSignUp: optional(z.int(), 'In UTC days. Absent if they signed up before that time was kept.'),
  })),
  'player.deleted': event('PlayerDeleted', 'A player has been deleted.', () => ({ playerId: id('Who is gone.') })),
  'player.reported': event('PlayerReported', 'One player has reported another.', () => ({
    reportId: id('For `admin resolve`.'),
    playerId: id('Who is reported.'),
    reporterId: id('Who reports them.'),
    reason: described(z.string(), '`name`, `cheating`, `stalling` or `other`.'),
  })),
  'friend.requested': event(
    'FriendRequested',
    'A player has been asked to be a friend. It comes at most once a day for one pair, and 20 times an hour for one player.',
    () => ({ playerId: id('Who is asked.'), requesterId: id('Who asks.') }),
  ),
  'duel.offered': event('DuelOffered', 'A player has been challenged, or offered a rematch.', () => ({
    gameId: gameId(),
    playerId: id('Who is offered it.'),
    opponentId: id('Who offers it.'),
  })),
  'duel.joined': event('DuelJoined', 'Two people are in a duel, and placing has begun.', () => ({
    gameId: gameId(),
    playerIds: playerIds(),
    tag: tag(),
  })),
  'turn.started': event(
    'TurnStarted',
    'A turn has passed to a player, in a duel between people on a clock of 5 minutes or more.',
    () => ({
      gameId: gameId(),
      version: described(z.int(), "The game's version. Of two events, the higher is the later."),
      playerId: id('Who is to fire.'),
      opponentId: id('Who waits.'),
      deadline: described(time(), 'When the turn runs out.'),
      online: optional(z.boolean(), 'Whether that player had a socket open just now, so that a push can be skipped.'),
    }),
  ),
  'game.finished': event('GameFinished', 'A game of any mode has ended.', () => ({
    gameId: gameId(),
    mode: described(mode(), 'The kind of game.'),
    playerIds: playerIds(),
    score: optional(z.int(), 'Not in duels. Always 0 in practice.'),
    ranked: optional(z.boolean(), 'Not in duels. Whether the game counts towards the leaderboards.'),
    endedBy: optional(z.string(), 'Duels only: `sunk`, `resigned`, `timeout` or `aborted`.'),
    abortReason: optional(z.string(), 'Why a duel was aborted, as in the game itself.'),
    abortedById: optional(z.string(), 'Who caused the abort, if one player alone did.'),
    winnerId: optional(z.string(), 'Duels only. Absent after an abort, and when the computer won.'),
    rated: optional(z.boolean(), 'Duels only. Whether it was played for ratings. An abort changes none.'),
    rules: optional(Rules, 'Duels only.'),
    ruleSet: ruleSet(),
    tag: tag(),
    arenaId: arenaId(),
    level: optional(z.string(), 'Against the computer: `easy`, `medium` or `hard`.'),
    shots: optional(z.record(z.string(), z.int()), 'Duels only. How many shots each person fired, by their id.'),
  })),
  'season.ended': event(
    'SeasonEnded',
    'A season is over, and all its results have counted. Its ladders are final.',
    () => ({
      seasonId: id('Such as `2027-01`.'),
      startsAt: described(time(), 'When the season began.'),
      endsAt: described(time(), 'When it ended.'),
      ruleSets: described(z.array(z.string()), 'The ids of the rated rule sets. Each has a ladder for the season.'),
    }),
  ),
  'arena.finished': event('ArenaFinished', 'An arena is over, and all its results have counted.', () => ({
    arenaId: id("The arena's id."),
    name: described(z.string(), "The arena's name."),
    ruleSet: described(z.string(), 'The id of its rule set.'),
    players: described(z.int(), 'How many players its standings hold.'),
    top: described(
      z.array(z.object({ ...arenaResultFields(), playerId: id('Whose result it is.') })),
      'The first ten entries, best first. The standings have any others who share the last of their ranks.',
    ),
  })),
};

export type EventType = keyof typeof EVENTS;
export const EVENT_TYPES = Object.keys(EVENTS) as EventType[];

export type EventDetail<Type extends EventType = EventType> = z.infer<(typeof EVENTS)[Type]>;

/** An event as a rule's target receives it. With no type given, checking `detail-type` narrows `detail`. */
export type BattleshipEvent<Type extends EventType = EventType> = {
  [T in Type]: {
    readonly version: '0';
    /**
     * EventBridge's own id, which differs when an event is delivered twice. To find duplicates, use `detail.eventId`.
     */
    readonly id: string;
    readonly source: typeof EVENT_SOURCE;
    readonly 'detail-type': T;
    readonly account: string;
    readonly region: string;
    readonly time: string;
    /** The ARN of the table that changed, which tells two backends on one bus apart. */
    readonly resources: readonly string[];
    readonly detail: EventDetail<T>;
  };
}[Type];
