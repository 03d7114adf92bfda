import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, optional, time } from './schema.ts';
import { ShownGame } from './shown-game.ts';

const type = <Type extends string>(name: Type) => described(z.literal(name), 'Which message this is.');
const message = <Shape extends z.core.$ZodLooseShape>(name: string, description: string, shape: () => Shape) =>
  named(name, () => described(z.object(shape()), description));

const PatchOperation = named('PatchOperation', () =>
  z.object({
    op: described(z.enum(['add', 'replace', 'remove']), 'What to do.'),
    path: described(z.string(), 'Where in the game, as a JSON Pointer.'),
    value: optional(z.unknown(), 'The new value, unless it is a removal.'),
  }),
);

/** Each socket message is one text frame of JSON. */
export const SOCKET_MESSAGES = {
  sent: [
    message('SocketHello', 'Send it first. Pushes start once `ready` answers it.', () => ({
      type: type('hello'),
      patches: optional(
        z.boolean(),
        'Asks for a `patch` in place of the whole game, for each shot that does not end a duel.',
      ),
    })),
    message('SocketPing', 'Send it after a minute of silence. `pong` answers it.', () => ({ type: type('ping') })),
  ],
  received: [
    message('SocketReady', 'Pushes have started. Now fetch the games that you show.', () => ({ type: type('ready') })),
    message('SocketPong', 'The socket works.', () => ({ type: type('pong') })),
    message('SocketGame', "One of the player's duels has changed.", () => ({
      type: type('game'),
      game: described(ShownGame, 'The whole game. Of two copies, keep the higher `version`.'),
    })),
    message('SocketPatch', 'A shot in a duel, for a socket whose hello asked for patches.', () => ({
      type: type('patch'),
      gameId: described(z.string(), "The duel's id."),
      from: described(z.int(), 'The `version` that the patch applies to.'),
      version: described(z.int(), 'The new version. If yours is lower than this, and is not `from`, fetch the game.'),
      patch: described(z.array(PatchOperation), 'A JSON Patch (RFC 6902) that turns that version into the new one.'),
    })),
    message('SocketFriends', "The player's friends or friend requests have changed. It needs revision 2.", () => ({
      type: type('friends'),
    })),
    message('SocketEmote', 'An opponent has sent an emote. It needs revision 2.', () => ({
      type: type('emote'),
      gameId: described(z.string(), "The duel's id."),
      emote: described(z.string(), 'As it was sent. Ignore one that you do not know.'),
    })),
    message('SocketError', 'A message was not understood. The socket stays open.', () => ({
      type: type('error'),
      code: described(z.string(), 'As in a `Problem`.'),
      detail: described(z.string(), 'The cause, for a person to read.'),
    })),
  ],
};

export const LIVE_ROUTES = {
  createSocketTicket: {
    method: 'POST',
    path: '/v1/socket-tickets',
    summary: 'Get a URL for live updates',
    auth: 'fresh',
    limit: 'socketTickets',
    extendedDuels: 'left-out',
    answer: named('SocketTicket', () =>
      z.object({
        url: described(z.string(), 'Opens one WebSocket, once.'),
        path: optional(
          z.string(),
          "When the socket is on the API's own server: the same URL, from the API's base. Prefer it behind a proxy.",
        ),
        expiresAt: described(time(), 'When the URL stops working, if it is unused.'),
        socketId: described(z.string(), 'For the Skip-Socket header.'),
      }),
    ),
  },
} as const satisfies RouteTable;
