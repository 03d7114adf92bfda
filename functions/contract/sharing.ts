// Showing a game to people who have no seat in it.
import * as z from 'zod/mini';
import { GAME } from './moves.ts';
import type { RouteTable } from './route.ts';
import { described, named, optional, time } from './schema.ts';
import { FleetShip, grid, holderFields, mode, Rules, ruleSet, Shot, status, voided } from './shown-game.ts';

const SharedPlayer = named('SharedPlayer', () =>
  z.object({
    ...holderFields(),
    ratingChange: optional(z.int(), 'Once a rated duel has a winner.'),
    grid: described(grid(), 'The board that this player fires at.'),
    shots: described(z.array(Shot), "This player's shots, in order."),
    fleet: optional(z.array(FleetShip), 'At the end: the fleet that this player fired at.'),
    score: optional(z.int(), 'Ten-shot only.'),
  }),
);

export function sharedGameFields() {
  const seat = (what: string) => optional(z.int(), `In a duel: the index in \`players\` of who ${what}.`);
  return {
    mode: described(mode(), 'The kind of game.'),
    status: described(status(), 'The stage that it is at.'),
    version: described(z.int(), 'Grows with every change.'),
    ranked: described(z.boolean(), 'Whether it counts towards the ten-shot boards.'),
    rated: described(z.boolean(), 'Whether it is played for ratings.'),
    voided: voided(),
    createdAt: described(time(), 'When it was made.'),
    players: described(z.array(SharedPlayer), 'Host first. A duel has only one until an opponent is known.'),
    rules: optional(Rules, 'Duels only.'),
    ruleSet: ruleSet(),
    first: seat('fires first'),
    turn: seat('is to fire'),
    winner: seat('won'),
    deadline: optional(time(), 'When the present wait, placing or turn runs out.'),
    turnStartedAt: optional(time(), 'With a chess clock, during play: when the present turn began.'),
    clocks: optional(
      z.array(z.int()),
      'With a chess clock: the milliseconds that each of `players` had at that moment.',
    ),
    endedBy: optional(z.string(), "How a duel ended, as in its players' own game."),
    abortReason: optional(z.string(), "Why a duel was aborted, as in its players' own game."),
  };
}

const SharedGame = named('SharedGame', () => z.object(sharedGameFields()));
export type SharedGame = z.infer<typeof SharedGame>;

export const SHARING_ROUTES = {
  shareGame: {
    method: 'POST',
    path: `${GAME}/share`,
    summary: 'Get the code with which anyone can watch a game',
    limit: 'changes',
    answer: named('Share', () => z.object({ code: described(z.string(), 'For `GET /v1/shared/{code}`.') })),
  },
  unshareGame: {
    method: 'DELETE',
    path: `${GAME}/share`,
    summary: "Withdraw the caller's code, for good",
    limit: 'changes',
  },
  getSharedGame: {
    method: 'GET',
    path: '/v1/shared/{code}',
    summary: 'Watch a shared game',
    auth: 'none',
    extendedDuels: 'refused',
    answer: SharedGame,
    readUnits: () => 3,
    cache: 'no-cache',
  },
} as const satisfies RouteTable;
