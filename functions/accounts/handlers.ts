import type { IdentityRequest } from '../contract/accounts.ts';
import { NameRequest } from '../contract/players.ts';
import { Problem } from '../contract/problems.ts';
import { enforceRateLimit } from '../platform/http/rate-limit.ts';
import type { Caller, Request, RouteHandlers } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { invalid, validate } from '../platform/validation.ts';
import { type Player, privacyOf } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';
import { identitiesOf, linkIdentity, showIdentity, signInWithIdentity, unlinkIdentity } from './identities.ts';
import { prepareLinkCode, signInWithCode } from './link-codes.ts';
import { refuseIfFiltered, renamedBySelf } from './names.ts';
import { issueRecoveryKey, signInWithRecoveryKey } from './recovery.ts';
import { unauthorized } from './refusals.ts';
import { changeCaller, endSession, replaceToken, showSessions } from './sessions.ts';
import { signUp } from './sign-up.ts';

// Loaded on first use, with its library.
const verify = async (context: Context, request: IdentityRequest) =>
  (await import('./id-tokens.ts')).verifyIdToken(context, request);

export async function loadCaller(context: Context, { id }: Caller): Promise<Player> {
  const player = await loadPlayer(context, id);
  if (!player) throw unauthorized();
  return player;
}

const showMe = (player: Player) => ({
  id: player.id,
  name: player.name,
  hasRecoveryKey: player.recoveryHash !== undefined,
  ...privacyOf(player),
});

function changedBySelf(player: Player, { name, challenges, hidden }: Request<'renameMe'>['body']): Player {
  const renamed = name === undefined ? player : renamedBySelf(player, name);
  if (challenges === undefined && hidden === undefined) return renamed;
  return {
    ...renamed,
    challenges: challenges === 'anyone' ? undefined : (challenges ?? player.challenges),
    isHidden: (hidden ?? player.isHidden) || undefined,
  };
}

/** A first sign-in is a sign-up too, with the same filter and limit. */
async function nameNewPlayer(context: Context, request: Request<'signIn'>): Promise<string> {
  if (request.body.name === undefined)
    throw new Problem('not-found', 'This identity has no player. Send a name to make one.');
  const name = validate(NameRequest, { name: request.body.name }, 'The body').name!;
  await refuseIfFiltered(context, name);
  await enforceRateLimit(context, { limit: 'signUps' }, request);
  return name;
}

export const accountHandlers = {
  async signUp(context, { body: { name, label, challenges, hidden }, idempotencyKey }) {
    if (name === undefined || (challenges ?? hidden) !== undefined)
      throw invalid('A sign-up needs name. Set challenges and hidden afterwards, with PATCH /v1/players/me.');
    await refuseIfFiltered(context, name);
    return signUp(context, name, idempotencyKey, label);
  },

  async signIn(context, request) {
    const { code, recoveryKey, provider = '', idToken = '', nonce, label } = request.body;
    if (code !== undefined) return signInWithCode(context, code, request.idempotencyKey, label);
    if (recoveryKey !== undefined) return signInWithRecoveryKey(context, recoveryKey, label);
    let naming: Promise<string> | undefined;
    return signInWithIdentity(context, await verify(context, { provider, idToken, nonce }), label, () => {
      naming ??= nameNewPlayer(context, request);
      return naming;
    });
  },

  getMe: async (context, { caller }) => showMe(await loadCaller(context, caller)),

  async renameMe(context, { caller, body }) {
    if (body.label !== undefined) throw invalid('label goes with a sign-up or a sign-in, and cannot be changed.');
    if (body.name !== undefined) await refuseIfFiltered(context, body.name);
    return showMe(await changeCaller(context, caller, (player) => changedBySelf(player, body)));
  },

  replaceToken: (context, { caller }) => replaceToken(context, caller),

  listSessions: async (context, { caller }) => ({
    items: showSessions(await loadCaller(context, caller), caller.sessionId),
  }),

  signOut: (context, { caller, params }) => endSession(context, caller, params.id),

  async createLinkCode(context, { caller }) {
    const { shown, withCode } = await prepareLinkCode(context, caller.id, caller.sessionId);
    await changeCaller(context, caller, withCode);
    return shown;
  },

  createRecoveryKey: (context, { caller, idempotencyKey }) => issueRecoveryKey(context, caller, idempotencyKey),

  linkIdentity: async (context, { caller, body }) =>
    showIdentity(await linkIdentity(context, caller, await verify(context, body))),

  listIdentities: async (context, { caller }) => ({
    items: (await identitiesOf(context, await loadCaller(context, caller))).map(showIdentity),
  }),

  unlinkIdentity: async (context, { caller, params }) =>
    unlinkIdentity(context, await loadCaller(context, caller), params.provider),
} satisfies Partial<RouteHandlers>;
