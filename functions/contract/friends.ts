// Friends, and what two players in a duel can learn of each other and say to each other.
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { GAME } from './moves.ts';
import { ME } from './players.ts';
import type { RouteTable } from './route.ts';
import { described, named, nextCursor, optional, pageFields } from './schema.ts';

export const EMOTES = ['hello', 'good-luck', 'well-played', 'oops', 'thanks', 'good-game'] as const;

export const ShownFriend = named('Friend', () =>
  z.object({
    id: described(z.string(), "The player's id."),
    name: described(z.string(), "The player's name."),
    status: described(z.string(), '`friend`, `sent` for a request of the caller, or `received` for a request to them.'),
    online: optional(z.boolean(), 'Only for a friend: whether they have a socket open, and are not `hidden`.'),
  }),
);
export type ShownFriend = z.infer<typeof ShownFriend>;

/** The read units that it takes to learn who all of a player's friends are. */
export const FRIENDS_READ_UNITS = 25 + LIMITS.friends;

export const FRIEND_ROUTES = {
  listFriends: {
    method: 'GET',
    path: `${ME}/friends`,
    summary: "List the caller's friends and friend requests",
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: named('FriendList', () =>
      z.object({
        items: described(z.array(ShownFriend), 'Friends and sent requests come before received requests.'),
        nextCursor: nextCursor(),
      }),
    ),
    readUnits: ({ limit }: { limit: number }) => 25 + 3 * limit,
  },
  addFriend: {
    method: 'PUT',
    path: `${ME}/friends/{id}`,
    summary: 'Ask a player to be a friend, or accept their request',
    limit: 'changes',
    errors: ['limit-reached'],
  },
  removeFriend: {
    method: 'DELETE',
    path: `${ME}/friends/{id}`,
    summary: 'Withdraw or decline a friend request, or end a friendship',
    limit: 'changes',
  },
  getPresence: {
    method: 'GET',
    path: `${GAME}/presence`,
    summary: 'Learn whether the opponent in an unfinished duel is online',
    answer: named('Presence', () =>
      z.object({ online: described(z.boolean(), 'Whether they have a socket open, and are not `hidden`.') }),
    ),
    errors: ['wrong-mode', 'not-started', 'game-over'],
  },
  sendEmote: {
    method: 'POST',
    path: `${GAME}/emotes`,
    summary: `Send the opponent an emote, up to ${LIMITS.emotes} times in a duel`,
    boundedBy: 'newGames',
    body: named('EmoteRequest', () => z.strictObject({ emote: described(z.enum(EMOTES), 'What to say.') })),
    errors: ['wrong-mode', 'not-started'],
  },
} as const satisfies RouteTable;
