// Whether a player's identities admit them to rated play, on a server with `requireIdentity`.
import { Problem } from '../contract/problems.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import type { Identity, Player } from '../players/player.ts';
import { identitiesOf } from './identities.ts';
import { cooldownEndFor } from './identity-cooldowns.ts';
import { refusalIfSuspended } from './identity-suspensions.ts';

/** Why the identity does not admit the player, or undefined if it does. */
async function obstacleTo(context: Context, identity: Identity, playerId: string): Promise<string | undefined> {
  const yours = `Your identity from ${identity.provider}`;
  if (identity.isAnonymous) return `${yours} is anonymous. Sign in with a full account there.`;
  const end = await cooldownEndFor(context, identity, playerId);
  return end === undefined
    ? undefined
    : `${yours} was recently another player's, and does not count until ${toIso(end)}.`;
}

/** Throws a 403 that gives the reasons, unless one of the player's identities admits them and none is under a suspension. */
export async function requireRatedIdentity(context: Context, player: Player): Promise<void> {
  const identities = await identitiesOf(context, player);
  const refusals = await Promise.all(identities.map((identity) => refusalIfSuspended(context, identity)));
  const refusal = refusals.find(Boolean);
  if (refusal) throw refusal;
  const obstacles = await Promise.all(identities.map((identity) => obstacleTo(context, identity, player.id)));
  if (obstacles.includes(undefined)) return;
  throw new Problem(
    'identity-required',
    ['Rated duels and arenas on this server need a linked identity.', ...obstacles].join(' '),
  );
}
