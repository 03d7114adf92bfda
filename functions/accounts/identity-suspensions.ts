// A suspension stays with the player's identities, even if the player unlinks them just before or deletes the account.
// Each such identity has a row that points to the player. The suspension itself is only on the player's item, so lifting it
// there lifts it everywhere. A deleted player's item is kept for this purpose until the suspension ends.
import { Problem } from '../contract/problems.ts';
import type { Context } from '../platform/services.ts';
import { List } from '../platform/storage/list.ts';
import { toTtl } from '../platform/time.ts';
import { type Identity, isSuspended, type Player, type StoredPlayer, type Suspension } from '../players/player.ts';
import { loadStoredPlayer } from '../players/store.ts';
import { COOLDOWN_MS } from './identity-cooldowns.ts';
import { describeEnd } from './refusals.ts';

const FORMER_IDENTITIES_KEPT = 10;

/** Each row's id is a player's id. */
const suspendedHoldersOf = ({ hash }: Pick<Identity, 'hash'>) => new List('identitySuspension', hash);

/** The `expires` of an item that is needed only until the suspension ends. */
export const ttlOf = ({ until }: Suspension): number | undefined => (until === undefined ? undefined : toTtl(until));

export function withFormerIdentity(player: Player, { hash, isAnonymous }: Identity, now: number): Player {
  // Anonymous users cost nothing to make, so a player could use them to push a real identity out of the list.
  if (isAnonymous) return player;
  const others = player.formerIdentities?.filter((former) => former.hash !== hash) ?? [];
  return { ...player, formerIdentities: [...others, { hash, unlinkedAt: now }].slice(-FORMER_IDENTITIES_KEPT) };
}

/** The identities that the player's present suspension applies to: those linked, and those unlinked shortly before it. */
export function suspendedIdentitiesOf(player: StoredPlayer, now: number): Pick<Identity, 'hash'>[] {
  const { suspension, identities = [], formerIdentities = [] } = player;
  if (!suspension || !isSuspended(player, now)) return [];
  return [...identities, ...formerIdentities.filter(({ unlinkedAt }) => suspension.since < unlinkedAt + COOLDOWN_MS)];
}

export async function markSuspendedIdentities(context: Context, player: StoredPlayer): Promise<void> {
  const row = { id: player.id, expires: player.suspension && ttlOf(player.suspension) };
  for (const identity of suspendedIdentitiesOf(player, context.now()))
    await suspendedHoldersOf(identity).add(context, row);
}

/** Removes the rows that point to this player, before their item is erased. */
export async function unmarkIdentities(context: Context, player: StoredPlayer): Promise<void> {
  const { id, identities = [], formerIdentities = [] } = player;
  for (const identity of [...identities, ...formerIdentities]) await suspendedHoldersOf(identity).remove(context, id);
}

/** The 403 for an identity that is under a suspension. It names the player, so that an operator can lift that suspension. */
export async function refusalIfSuspended(
  context: Context,
  identity: Pick<Identity, 'hash'>,
): Promise<Problem | undefined> {
  for await (const { id } of suspendedHoldersOf(identity).rows(context, { consistent: true })) {
    const holder = await loadStoredPlayer(context, id);
    // The row may be left from an earlier suspension, and the present one may not cover this identity.
    if (holder && suspendedIdentitiesOf(holder, context.now()).some(({ hash }) => hash === identity.hash))
      return new Problem(
        'suspended',
        `This identity belonged to player ${id}, who is suspended${describeEnd(holder)}.`,
      );
  }
  return undefined;
}
