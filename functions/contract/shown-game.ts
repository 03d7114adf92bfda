// A game as the API shows it to one of its players. Most routes answer with one.
import * as z from 'zod/mini';
import { type DuelRules, RULE_LIMITS } from '../engine/duel/rules.ts';
import { described, named, optional, type ShapeOf, time } from './schema.ts';

// The schemas do not check ranges. The engine does, because it can tell `off-board` from `wrong-length`.
const pointFields = () => ({
  row: described(z.int(), 'From 0, at the top.'),
  col: described(z.int(), 'From 0, at the left.'),
});
const shipFields = () => ({
  ...pointFields(),
  length: described(z.int(), 'In squares.'),
  horizontal: described(z.boolean(), 'Whether it runs right from its square. Otherwise it runs down.'),
});
export const Point = named('Square', () => z.strictObject(pointFields()));
export const Ship = named('Ship', () => z.strictObject(shipFields()));

export const SunkShip = named('SunkShip', () =>
  described(
    z.object({
      length: described(z.int(), 'In squares.'),
      name: optional(z.string(), 'Ten-shot only.'),
      points: optional(z.int(), 'What it scored, in ten-shot.'),
      row: optional(z.int(), 'Of its first square.'),
      col: optional(z.int(), 'Of its first square.'),
      horizontal: optional(z.boolean(), 'Whether it runs right from its square. Otherwise it runs down.'),
    }),
    'Has `name` and `points` in ten-shot, and its position in the other modes.',
  ),
);

export const FleetShip = named('FleetShip', () =>
  z.object({ name: optional(z.string(), 'Ten-shot only.'), ...shipFields() }),
);

export const shotResult = () => ({
  result: described(z.enum(['miss', 'hit', 'sunk']), 'In ten-shot every hit sinks.'),
  ship: optional(SunkShip, 'The ship that this shot sank.'),
});
export const Shot = named('Shot', () => z.object({ ...pointFields(), ...shotResult() }));

const Clock = named('Clock', () =>
  z.object({
    seconds: described(z.int(), "Each player's time for the whole battle."),
    increment: described(z.int(), 'The seconds that a player gains with each shot or salvo.'),
  }),
);

export const ruleFields = () =>
  ({
    size: described(
      z.exactOptional(z.int()),
      'The number of rows, and of columns. Absent from older servers, where it is 10.',
    ),
    fleet: described(z.array(z.int()), "The ships' lengths."),
    touching: described(z.boolean(), 'Whether ships may touch.'),
    extraShot: described(z.boolean(), 'Whether a hit keeps the turn.'),
    salvo: described(z.boolean(), "Whether a turn is one shot for each of the shooter's ships afloat."),
    turnSeconds: described(z.int(), 'The time for a turn.'),
    clock: described(z.exactOptional(Clock), 'The chess clock, if there is one.'),
  }) satisfies ShapeOf<DuelRules>;
export const Rules = named('Rules', () => z.object(ruleFields()));

export const ruleSet = () =>
  optional(z.string(), 'The id of the set that the rules came from. The server may have changed or removed it since.');

export const arenaId = () => optional(z.string(), 'The arena that the duel is played in.');

export const voided = () =>
  optional(z.boolean(), "True once staff have taken the result off both players' ratings and records.");

export const holderFields = () => ({
  id: optional(z.string(), 'Absent for the computer, and for a deleted player.'),
  name: described(z.string(), "The player's name."),
  level: optional(z.enum(['easy', 'medium', 'hard']), "The computer's."),
  rating: optional(z.int(), 'In a rated duel: when they were paired.'),
  provisional: optional(z.boolean(), 'In a rated duel: whether that rating was.'),
});
export const Opponent = named('Opponent', () => z.object(holderFields()));

export function grid() {
  const { minSize, maxSize } = RULE_LIMITS;
  const row = z.string().check(z.regex(new RegExp(`^[-bxm]{${minSize},${maxSize}}$`)));
  return z.array(row).check(z.minLength(minSize), z.maxLength(maxSize));
}
export const mode = () => z.enum(['ten-shot', 'practice', 'duel']);
export const status = () => z.enum(['waiting', 'placing', 'playing', 'finished']);

function duelFields() {
  const who = z.optional(z.enum(['you', 'opponent']));
  const both = z.optional(
    z.object({ you: described(z.boolean(), "The caller's."), opponent: described(z.boolean(), "The other player's.") }),
  );
  return {
    rules: optional(Rules, 'This field and those after it are for duels only.'),
    ruleSet: ruleSet(),
    arenaId: arenaId(),
    opponent: optional(Opponent, 'The other player, once one is known.'),
    invite: optional(z.string(), 'While a duel waits for a friend.'),
    rated: optional(z.boolean(), 'Whether a win or a loss changes ratings.'),
    ownRating: optional(z.int(), "In a rated duel: the caller's, when they were paired."),
    ratingChange: optional(
      z.object({ you: described(z.int(), "The caller's."), opponent: described(z.int(), "The other player's.") }),
      "Once a rated duel has a winner. If a player's games end together, their rating history has the true changes.",
    ),
    voided: voided(),
    joined: described(both, 'Who has come.'),
    ready: described(both, 'Whose fleet is fixed.'),
    first: described(who, 'Who fires first.'),
    turn: described(who, 'Who is to fire, during play.'),
    salvoSize: optional(z.int(), "The number of shots in the caller's next salvo."),
    deadline: optional(time(), 'When the present wait, placing or turn runs out.'),
    turnStartedAt: optional(time(), 'With a chess clock, during play: when the present turn began.'),
    clocks: optional(
      z.object({ you: described(z.int(), "The caller's."), opponent: described(z.int(), "The other player's.") }),
      'With a chess clock: the milliseconds that each player had at `turnStartedAt`, or has before and after play.',
    ),
    winner: described(who, 'Absent until the end, and after an abort.'),
    endedBy: optional(
      z.enum(['sunk', 'resigned', 'timeout', 'aborted']),
      'How it ended. `aborted` is before the first shot.',
    ),
    abortReason: optional(
      z.string(),
      'Why a duel was aborted: `nobody-came`, `cancelled`, `declined`, `resigned`, `timeout`, or a newer reason.',
    ),
    abortedBy: optional(z.string(), '`you` or `opponent`, when one player alone caused the abort.'),
    ownGrid: optional(grid(), "The caller's own board, in the marks of `grid`."),
    ownFleet: optional(z.array(FleetShip), "The caller's ships, as far as they are placed."),
    ownCommitment: optional(z.string(), "The commitment to the caller's fleet, once it is fixed."),
    incoming: optional(z.array(Shot), "The opponent's shots, in order."),
    rematchId: optional(z.string(), 'The rematch, while it is on offer or once it is accepted.'),
    rematchOf: optional(z.string(), 'Until a rematch is accepted: the game on which to call `rematch`.'),
  };
}

export const ShownGame = named('Game', () =>
  described(
    z.object({
      id: described(z.string(), "The game's id."),
      mode: described(mode(), 'The kind of game.'),
      version: described(z.int(), 'Grows with every change. Of two copies, keep the higher.'),
      status: described(status(), 'The stage that it is at.'),
      debug: described(z.boolean(), 'Whether a ten-shot game shows its fleet throughout.'),
      ranked: described(z.boolean(), 'Whether it counts towards the ten-shot boards.'),
      saved: described(z.boolean(), 'Whether the caller keeps it for good.'),
      label: optional(z.string(), "The caller's name for it."),
      shareCode: optional(z.string(), 'While the caller shares the game.'),
      createdAt: described(time(), 'When it was made.'),
      updatedAt: described(time(), 'When it last changed.'),
      expiresAt: optional(time(), 'Absent once the caller has saved the game.'),
      grid: described(grid(), 'The board fired at: `-` unknown, `b` ship, `x` hit, `m` miss.'),
      shots: described(z.array(Shot), "The caller's shots, in order."),
      sunk: described(z.array(SunkShip), 'The ships that those shots sank, in order.'),
      shotsLeft: optional(z.int(), 'Ten-shot only.'),
      score: optional(z.int(), 'Ten-shot only.'),
      commitment: optional(z.string(), 'SHA-256 of `salt:ships`, once the fleet fired at is fixed.'),
      fleet: optional(z.array(FleetShip), 'In debug, in practice, and at the end.'),
      salt: optional(z.string(), 'At the end.'),
      ...duelFields(),
    }),
    'A game, as the caller may see it.',
  ),
);

export type ShownGame = z.infer<typeof ShownGame>;
