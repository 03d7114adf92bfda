// An identity belongs to a player when two items agree: its claim names them, and their own item lists it. Either alone is
// left over from a call that stopped halfway, and counts for nothing. So no fault can lock an identity away.
// A deletion finds claims through the player's entries, so a claim is released before its entry goes.
// An identity's cooldown and suspension are written before its claim is removed or replaced, so no fault can skip them.
import { Problem } from '../contract/problems.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { newId, sha256 } from '../platform/crypto.ts';
import type { Caller } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { equals, isAbsent } from '../platform/storage/conditions.ts';
import { KINDS } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';
import { toIso } from '../platform/time.ts';
import { TIMEOUTS } from '../platform/timeouts.ts';
import {
  asDeleted,
  type DeletedPlayer,
  type Identity,
  isLiving,
  type Player,
  type StoredPlayer,
} from '../players/player.ts';
import { changePlayer, loadPlayer, loadStoredPlayer } from '../players/store.ts';
import { startCooldown } from './identity-cooldowns.ts';
import { markSuspendedIdentities, refusalIfSuspended, withFormerIdentity } from './identity-suspensions.ts';
import { makeReserved, type Reservation } from './reservation.ts';
import { changeCaller, startSession } from './sessions.ts';

/** An identity that a provider has vouched for. */
export type Proven = Pick<Identity, 'provider' | 'hash' | 'isAnonymous'>;

interface Claim extends Item {
  readonly playerId: string;
  /** Set by a first sign-in, whose player may not be made yet. */
  readonly reservedAt?: number | undefined;
  /**
   * A random value that changes with each write. A version number would start again after a removal, and a slow writer
   * could take the new claim for the one that it read.
   */
  readonly stamp: string;
}

const ID = KINDS.identityClaim.rowId;
const claimsOn = ({ hash }: Proven) => new List<Claim>('identityClaim', hash);
const readClaim = (context: Context, identity: Proven) => claimsOn(identity).get(context, ID, { consistent: true });

const swapClaim = (context: Context, identity: Proven, read: Claim | undefined, fields: Omit<Claim, 'id' | 'stamp'>) =>
  claimsOn(identity).add(context, { id: ID, stamp: newId(), ...fields }, read ? equals('stamp', read.stamp) : isAbsent);

const removeClaim = (context: Context, identity: Proven, playerId: string) =>
  claimsOn(identity).remove(context, ID, equals('playerId', playerId));

const hasEntry = (player: StoredPlayer | undefined, { hash }: Proven): player is Player =>
  isLiving(player) && !!player.identities?.some((identity) => identity.hash === hash);

const entryFrom = (player: Player | undefined, provider: string): Identity | undefined =>
  player?.identities?.find((identity) => identity.provider === provider);

/** Notes whether the identity is anonymous. Once it is known not to be, an older anonymous token does not change that. */
function withAnonymityOf(player: Player, { provider, hash, isAnonymous }: Proven): Player {
  const entry = entryFrom(player, provider);
  if (entry?.hash !== hash || entry.isAnonymous === false || entry.isAnonymous === isAnonymous) return player;
  return { ...player, identities: player.identities?.map((it) => (it === entry ? { ...it, isAnonymous } : it)) };
}

/** Comes before an identity goes to a new player. Throws if the identity is under a suspension. */
async function prepareTakeover(context: Context, proven: Proven, claim: Claim | undefined): Promise<void> {
  // A claim that is still there may be a deleted player's, whose cleanup has not yet reached it.
  const formerOwner = claim && !claim.reservedAt && (await loadStoredPlayer(context, claim.playerId));
  if (formerOwner) {
    await markSuspendedIdentities(context, formerOwner);
    await startCooldown(context, proven, formerOwner.id);
  }
  const refusal = await refusalIfSuspended(context, proven);
  if (refusal) throw refusal;
}

export async function identitiesOf(context: Context, { id, identities = [] }: Player): Promise<Identity[]> {
  const claims = await Promise.all(identities.map((identity) => readClaim(context, identity)));
  return identities.filter((_, index) => claims[index]?.playerId === id);
}

/** Only this hash of an identity is ever stored. */
export const identityHash = (provider: string, subject: string): string =>
  sha256(`${provider} ${subject}`).slice(0, 32);

export async function findByIdentity(context: Context, provider: string, subject: string): Promise<Player | undefined> {
  const identity = { provider, hash: identityHash(provider, subject) };
  const claim = await readClaim(context, identity);
  const player = claim && (await loadPlayer(context, claim.playerId));
  return hasEntry(player, identity) ? player : undefined;
}

export const showIdentity = ({ provider, linkedAt }: Identity) => ({ provider, linkedAt: toIso(linkedAt) });

export function linkIdentity(context: Context, caller: Caller, proven: Proven): Promise<Identity> {
  return untilWon(async () => {
    const claim = await readClaim(context, proven);
    if (claim && claim.playerId !== caller.id && hasEntry(await loadPlayer(context, claim.playerId), proven)) {
      throw new Problem('identity-taken', "This identity is another player's. Sign in with it to play as them.");
    }
    const entry = entryFrom(await loadPlayer(context, caller.id), proven.provider);
    if (entry?.hash === proven.hash && claim?.playerId === caller.id) {
      if (entry.isAnonymous !== proven.isAnonymous)
        await changeCaller(context, caller, (it) => withAnonymityOf(it, proven));
      return entry;
    }
    if (entry && entry.hash !== proven.hash) {
      const ownerId = (await readClaim(context, entry))?.playerId;
      if (ownerId === caller.id) {
        // An earlier attempt may have claimed this one, and then lost its entry to the other.
        if (claim?.playerId === caller.id) await removeClaim(context, proven, caller.id);
        throw new Problem('identity-taken', `You have another identity from ${entry.provider}. Unlink that first.`);
      }
      // The call that wrote the entry may be about to write its claim.
      if (!ownerId && context.now() < entry.linkedAt + TIMEOUTS.requestMs) return LOST;
    }

    if (claim?.playerId !== caller.id) await prepareTakeover(context, proven, claim);
    // The player's entry is written before the claim, so that a deletion knows of every claim that may be about to be
    // written.
    const identity = { ...proven, linkedAt: context.now() };
    const player = await changeCaller(context, caller, (it) => {
      // Another link from this provider has come in between.
      if (entryFrom(it, proven.provider)?.hash !== entry?.hash) return it;
      return {
        ...it,
        identities: [...(it.identities ?? []).filter(({ provider }) => provider !== proven.provider), identity],
      };
    });
    if (hasEntry(player, proven)) await swapClaim(context, proven, claim, { playerId: caller.id });
    // The next attempt answers, once it has seen both items agree.
    return LOST;
  });
}

/** Starts the identity's cooldown and removes its claim, if the claim names this player. */
async function releaseIdentity(context: Context, identity: Proven, playerId: string): Promise<void> {
  if ((await readClaim(context, identity))?.playerId !== playerId) return;
  await startCooldown(context, identity, playerId);
  await removeClaim(context, identity, playerId);
}

export async function releaseIdentities(context: Context, player: DeletedPlayer): Promise<void> {
  await markSuspendedIdentities(context, player);
  for (const identity of player.identities ?? []) await releaseIdentity(context, identity, player.id);
}

export async function unlinkIdentity(context: Context, player: Player, provider: string): Promise<undefined> {
  const identity = entryFrom(player, provider);
  if (!identity) throw new Problem('not-found', 'You have no identity from this provider.');
  await releaseIdentity(context, identity, player.id);
  // Only the entry that was read is removed, since another call may have linked the identity again.
  await changePlayer(context, player.id, (it) => ({
    ...withFormerIdentity(it, identity, context.now()),
    identities: it.identities?.filter((other) => other.hash !== identity.hash || other.linkedAt !== identity.linkedAt),
  }));
}

/** Makes the player that a first sign-in reserved, and settles the claim on them. False if the claim has changed. */
async function settleClaim(
  context: Context,
  proven: Proven,
  claim: Claim & Reservation,
  name: () => Promise<string>,
): Promise<boolean> {
  const { playerId } = claim;
  const identities = [{ ...proven, linkedAt: context.now() }];
  await makeReserved(context, claim, async () => ({ name: await name(), sessions: [], identities }));
  // A link that found no player behind the claim may be taking it. Only one of the two writes can win.
  if (await swapClaim(context, proven, claim, { playerId })) return true;
  if ((await readClaim(context, proven))?.playerId !== playerId) {
    // Nobody could ever sign in as this player, or delete them. The sweeper does the rest.
    await changePlayer(context, playerId, (it) => (it.sessions.length > 0 ? it : asDeleted(it, context.now())));
  }
  return false;
}

/** Signs the identity's player in. If it has none, `nameNewPlayer` gives a new one's name, or throws to refuse. */
export function signInWithIdentity(
  context: Context,
  proven: Proven,
  label: string | undefined,
  nameNewPlayer: () => Promise<string>,
) {
  return untilWon(async () => {
    const claim = await readClaim(context, proven);
    const { reservedAt } = claim ?? {};
    if (claim && reservedAt && !(await settleClaim(context, proven, { ...claim, reservedAt }, nameNewPlayer)))
      return LOST;
    const signedIn =
      claim &&
      (await startSession(context, claim.playerId, { label }, (it) =>
        hasEntry(it, proven) ? withAnonymityOf(it, proven) : undefined,
      ));
    if (signedIn) return signedIn;
    await prepareTakeover(context, proven, claim);
    await nameNewPlayer();
    // The claim is written before the player, so that several first sign-ins at once all create the same player. The
    // next attempt creates them.
    await swapClaim(context, proven, claim, { playerId: newId(), reservedAt: context.now() });
    return LOST;
  });
}
