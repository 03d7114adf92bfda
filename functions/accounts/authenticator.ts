import type { Route } from '../contract/route.ts';
import { isSameHash, sha256 } from '../platform/crypto.ts';
import type { Caller } from '../platform/http/request.ts';
import { warn } from '../platform/log.ts';
import { Memo } from '../platform/memo.ts';
import type { Context } from '../platform/services.ts';
import { DAY, dayOf, MINUTE } from '../platform/time.ts';
import { credentialOf, isSuspended, type Player } from '../players/player.ts';
import { changePlayer, loadPlayer } from '../players/store.ts';
import { suspended, unauthorized } from './refusals.ts';

export const TOKEN_CACHE_MS = MINUTE;

/** Stores the player's first call of a day, which causes `player.seen`. A failure does not fail their call. */
async function noteSeen(context: Context, loaded: Player, now: number): Promise<void> {
  const markSeen = (player: Player) => (dayOf(player.seenAt ?? 0) < dayOf(now) ? { ...player, seenAt: now } : player);
  await changePlayer(context, loaded.id, markSeen, loaded).catch(
    warn(context, 'Visit not noted', { playerId: loaded.id }),
  );
}

/** Checks bearer tokens, and remembers each good one for a minute so that a move reads only its game. */
export class Authenticator {
  readonly #checked = new Memo<Caller>();

  async identify(context: Context, authorization: string | undefined, route: Route): Promise<Caller> {
    const [, id, secret] = /^bearer +(\w+)\.([\w-]+)$/i.exec(authorization?.trim() ?? '') ?? [];
    if (!id || !secret) throw unauthorized('Send the token from sign-up as "Authorization: Bearer <token>".');
    const hash = sha256(secret);
    const key = `${id}.${hash}`;
    const now = context.now();
    const checked = this.#checked.get(key, now);
    if (checked && route.auth !== 'fresh') return checked;
    this.#checked.delete(key);

    let player = await loadPlayer(context, id);
    const isFirstUse = player?.sessions.some(
      (it) => isSameHash(hash, it.nextTokenHash) || (player?.canRepeatSignUp && isSameHash(hash, it.tokenHash)),
    );
    // Loaded on first use, since few requests are a token's first.
    if (player && isFirstUse) player = await (await import('./sessions.ts')).noteFirstUse(context, player, hash);
    const session = player?.sessions.find(({ tokenHash }) => isSameHash(hash, tokenHash));
    if (!player || !session) throw unauthorized();

    await noteSeen(context, player, now);

    const caller = { id, name: player.name, sessionId: session.id, credential: credentialOf(hash) };
    // The cache ends at midnight, so that the player's first call of the next day is noted.
    const cacheUntil = Math.min(now + TOKEN_CACHE_MS, (dayOf(now) + 1) * DAY);
    if (!isSuspended(player, now)) this.#checked.set(key, caller, cacheUntil);
    else if (!route.whileSuspended) throw suspended(player);
    return caller;
  }
}
