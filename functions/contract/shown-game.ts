// A game as a player is sent it, which most routes answer with.
import * as z from 'zod/mini';
import { described, named, optional, time } from './schema.ts';

// Ranges are left to the engine, which tells `off-board` from `wrong-length`.
const pointFields = () => ({ row: z.int(), col: z.int() });
const shipFields = () => ({ ...pointFields(), length: z.int(), horizontal: z.boolean() });
export const Point = named('Square', () => z.strictObject(pointFields()));
export const Ship = named('Ship', () => z.strictObject(shipFields()));

export const SunkShip = named('SunkShip', () =>
  described(
    z.object({
      length: z.int(),
      name: z.optional(z.string()),
      points: z.optional(z.int()),
      row: z.optional(z.int()),
      col: z.optional(z.int()),
      horizontal: z.optional(z.boolean()),
    }),
    'Has `name` and `points` in ten-shot, and its position in the other modes.',
  ),
);

export const FleetShip = named('FleetShip', () => z.object({ name: z.optional(z.string()), ...shipFields() }));

export const shotResult = () => ({ result: z.enum(['miss', 'hit', 'sunk']), ship: z.optional(SunkShip) });
export const Shot = named('Shot', () => z.object({ ...pointFields(), ...shotResult() }));

export const Rules = named('Rules', () =>
  z.object({
    fleet: z.array(z.int()),
    touching: z.boolean(),
    extraShot: z.boolean(),
    salvo: z.boolean(),
    turnSeconds: z.int(),
  }),
);

export const holderFields = () => ({
  id: z.optional(z.string()),
  name: z.string(),
  level: z.optional(z.enum(['easy', 'medium', 'hard'])),
  rating: optional(z.int(), 'In a rated duel: when they were paired.'),
  provisional: optional(z.boolean(), 'In a rated duel: whether that rating was.'),
});
export const Opponent = named('Opponent', () => z.object(holderFields()));

export const grid = () => z.array(z.string().check(z.regex(/^[-bxm]{10}$/))).check(z.length(10));
export const mode = () => z.enum(['ten-shot', 'practice', 'duel']);
export const status = () => z.enum(['waiting', 'placing', 'playing', 'finished']);

function duelFields() {
  const who = z.optional(z.enum(['you', 'opponent']));
  const both = z.optional(z.object({ you: z.boolean(), opponent: z.boolean() }));
  return {
    rules: optional(Rules, 'This field and those after it are for duels only.'),
    opponent: z.optional(Opponent),
    invite: optional(z.string(), 'While a duel waits for a friend.'),
    rated: optional(z.boolean(), 'Whether a win or a loss changes ratings.'),
    ownRating: optional(z.int(), "In a rated duel: the caller's, when they were paired."),
    ratingChange: optional(z.object({ you: z.int(), opponent: z.int() }), 'Once a rated duel has a winner.'),
    joined: both,
    ready: both,
    first: who,
    turn: who,
    salvoSize: optional(z.int(), "The number of shots in the caller's next salvo."),
    deadline: optional(time(), 'When the present wait, placing or turn runs out.'),
    winner: who,
    endedBy: z.optional(z.enum(['sunk', 'resigned', 'timeout', 'aborted'])),
    abortReason: optional(
      z.string(),
      'Why a duel was aborted: `nobody-came`, `cancelled`, `declined`, `resigned`, `timeout`, or a newer reason.',
    ),
    abortedBy: optional(z.string(), '`you` or `opponent`, when one player alone caused the abort.'),
    ownGrid: z.optional(grid()),
    ownFleet: z.optional(z.array(FleetShip)),
    ownCommitment: z.optional(z.string()),
    incoming: z.optional(z.array(Shot)),
    rematchId: z.optional(z.string()),
    rematchOf: optional(z.string(), 'Until a rematch is accepted: the game on which to call `rematch`.'),
  };
}

export const ShownGame = named('Game', () =>
  described(
    z.object({
      id: z.string(),
      mode: mode(),
      version: described(z.int(), 'Grows with every change. Of two copies, keep the higher.'),
      status: status(),
      debug: z.boolean(),
      ranked: z.boolean(),
      saved: z.boolean(),
      label: z.optional(z.string()),
      shareCode: optional(z.string(), 'While the caller shares the game.'),
      createdAt: time(),
      updatedAt: time(),
      expiresAt: optional(time(), 'Absent once the caller has saved the game.'),
      grid: described(grid(), 'The board fired at: `-` unknown, `b` ship, `x` hit, `m` miss.'),
      shots: z.array(Shot),
      sunk: z.array(SunkShip),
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
