import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, optional, time } from './schema.ts';

export const LIVE_ROUTES = {
  createSocketTicket: {
    method: 'POST',
    path: '/v1/socket-tickets',
    summary: 'Get a URL for live updates',
    auth: 'fresh',
    limit: 'socketTickets',
    answer: named('SocketTicket', () =>
      z.object({
        url: described(z.string(), 'Opens one WebSocket, once.'),
        path: optional(
          z.string(),
          "When the socket is on the API's own server: the same URL, from the API's base. Prefer it behind a proxy.",
        ),
        expiresAt: time(),
        socketId: described(z.string(), 'For the Skip-Socket header.'),
      }),
    ),
  },
} as const satisfies RouteTable;
