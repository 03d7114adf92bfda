import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { GAME, MOVE_ERRORS } from './moves.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields, time } from './schema.ts';
import { Opponent, Rules, ruleSet, ShownGame, status } from './shown-game.ts';

const InboxItem = named('InboxItem', () =>
  z.object({
    id: described(z.string(), "The game's id."),
    version: described(z.int(), 'Grows with every change.'),
    status: described(status(), 'The stage that it is at.'),
    opponent: optional(Opponent, 'Once one is known.'),
    rules: described(Rules, 'The rules of the duel.'),
    ruleSet: ruleSet(),
    deadline: described(time(), 'When the present wait, placing or turn runs out.'),
    needsYou: described(z.boolean(), 'The caller has an offer to answer, a fleet to place or a turn to take.'),
    invite: optional(z.string(), 'While the duel waits for a friend.'),
    rematchOf: optional(z.string(), 'Until a rematch is accepted: the game on which to call `rematch`.'),
  }),
);

export const DUEL_ROUTES = {
  getInbox: {
    method: 'GET',
    path: '/v1/inbox',
    summary: "List the caller's unfinished duels and offers, with those that need them first on each page",
    query: z.lazy(() => z.strictObject(pageFields(LIMITS.pageSize))),
    answer: named('Inbox', () =>
      z.object({
        items: described(z.array(InboxItem), 'Those that need the caller first, soonest deadline first.'),
        nextCursor: nextCursor(),
      }),
    ),
    extendedDuels: 'left-out',
    // Each item on the page costs a read of its game and a read of the opponent.
    readUnits: ({ limit }: { limit: number }) => 4 + 2 * limit,
  },
  joinGame: {
    method: 'POST',
    path: '/v1/games/join',
    summary: 'Accept an invite',
    limit: 'inviteGuesses',
    body: named('JoinRequest', () => z.strictObject({ invite: described(z.string(), 'The code, or a whole link.') })),
    answer: ShownGame,
    keyed: true,
    extendedDuels: 'refused',
    errors: ['not-found'],
  },
  previewInvite: {
    method: 'GET',
    path: '/v1/invites/{code}',
    summary: 'See who sent an invite, and its rules',
    auth: 'none',
    limit: 'inviteGuesses',
    extendedDuels: 'refused',
    answer: named('InvitePreview', () =>
      z.object({
        host: described(z.object({ name: described(z.string(), "The player's name.") }), 'Who sent it.'),
        rules: described(Rules, 'The rules of the duel.'),
        ruleSet: ruleSet(),
      }),
    ),
  },
  accept: {
    method: 'POST',
    path: `${GAME}/accept`,
    summary: 'Accept a challenge, or the offer of a rematch',
    boundedBy: 'newGames',
    answer: ShownGame,
    keyed: true,
    errors: [...MOVE_ERRORS, 'not-your-turn'],
  },
  rematch: {
    method: 'POST',
    path: `${GAME}/rematch`,
    summary: 'Offer or accept a rematch',
    limit: 'newGames',
    answer: ShownGame,
    keyed: true,
    errors: [...MOVE_ERRORS, 'not-started', 'not-finished'],
  },
} as const satisfies RouteTable;
