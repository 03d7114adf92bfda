import type { RouteHandlers } from '../platform/http/request.ts';
import { toIso } from '../platform/time.ts';
import { issueTicket, socketIdOf } from './tickets.ts';

export const liveHandlers = {
  async createSocketTicket(context, { caller, host }) {
    const { secret, expiresAt } = await issueTicket(context, caller);
    // The local server gives only a path, since it cannot know the name that its clients reach it by.
    const target = `${context.setting('SOCKET_URL')}?ticket=${secret}`;
    const path = target.startsWith('/') ? target : undefined;
    return {
      url: path ? `ws://${host}${path}` : target,
      path,
      expiresAt: toIso(expiresAt),
      socketId: socketIdOf(secret),
    };
  },
} satisfies Partial<RouteHandlers>;
