import { callOf } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { showCommitted } from '../games/view.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import { accept } from './challenges.ts';
import { readInbox } from './inbox.ts';
import { acceptInvite, previewInvite } from './invites.ts';
import { requestRematch } from './rematch.ts';
import { listRuleSets } from './rule-sets.ts';

export const duelHandlers = {
  listRuleSets: async ({ config }) => listRuleSets(config),

  getInbox: (context, { caller, query }) => readInbox(context, caller.id, query),

  joinGame: async (context, request) =>
    showCommitted(context, await acceptInvite(context, callOf(request), request.body.invite), request.caller.id),

  previewInvite: (context, { params }) => previewInvite(context, params.code),

  accept: async (context, request) =>
    showCommitted(context, await accept(context, request.params.id, callOf(request)), request.caller.id),

  rematch: async (context, request) =>
    showCommitted(context, await requestRematch(context, request.params.id, callOf(request)), request.caller.id),
} satisfies Partial<RouteHandlers<GameContext>>;
