import { newId, newSecret, sha256 } from '../platform/crypto.ts';
import type { RouteHandlers } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { changePlayer, writePlayer } from '../players/store.ts';
import { toToken, unauthorized } from './authenticator.ts';

async function changeCaller(context: Context, id: string, change: Partial<Player>) {
  const player = await changePlayer(context, id, (stored) => ({ ...stored, ...change }));
  if (!player) throw unauthorized();
  return { id, name: player.name };
}

export const accountHandlers = {
  async signUp(context, { body: { name } }) {
    const id = newId();
    const secret = newSecret();
    // The id is random, so a failed condition can only be this write's own first attempt.
    await writePlayer(context, undefined, {
      id,
      version: 1,
      name,
      createdAt: context.now(),
      tokenHash: sha256(secret),
    });
    return { player: { id, name }, token: toToken(id, secret) };
  },

  getMe: async (_context, { caller: { id, name } }) => ({ id, name }),

  renameMe: (context, { caller, body: { name } }) => changeCaller(context, caller.id, { name }),

  async replaceToken(context, { caller }) {
    const secret = newSecret();
    const player = await changeCaller(context, caller.id, { nextTokenHash: sha256(secret) });
    return { player, token: toToken(caller.id, secret) };
  },
} satisfies Partial<RouteHandlers>;
