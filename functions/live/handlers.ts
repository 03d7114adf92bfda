import type { RouteHandlers } from '../platform/http/request.ts';
import { toIso } from '../platform/time.ts';
import { issueTicket, socketIdOf } from './tickets.ts';

export const liveHandlers = {
  async createSocketTicket(context, { caller, host }) {
    const { secret, expiresAt } = await issueTicket(context, caller);
    // The local server gives only a path, since it cannot know the name that its clients reach it by.
    const socketUrl = context.setting('SOCKET_URL');
    const base = socketUrl.startsWith('/') ? `ws://${host}${socketUrl}` : socketUrl;
    return { url: `${base}?ticket=${secret}`, expiresAt: toIso(expiresAt), socketId: socketIdOf(secret) };
  },
} satisfies Partial<RouteHandlers>;
