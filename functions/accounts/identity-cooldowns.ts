// After an identity leaves a player, it admits nobody else to rated play for a while. Otherwise one identity could be passed
// round any number of accounts.
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { KINDS } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, hasExpired, SECOND, toTtl } from '../platform/time.ts';
import type { Identity } from '../players/player.ts';

export const COOLDOWN_MS = 30 * DAY;

/** This row is apart from the identity's claim, which an earlier release would overwrite or remove. */
interface Cooldown extends Item {
  /** The one player whom the identity may still admit. */
  readonly playerId: string;
  readonly expires: number;
}

const ID = KINDS.identityCooldown.rowId;
const cooldownsOn = ({ hash }: Pick<Identity, 'hash'>) => new List<Cooldown>('identityCooldown', hash);

async function runningCooldown(context: Context, identity: Pick<Identity, 'hash'>): Promise<Cooldown | undefined> {
  const cooldown = await cooldownsOn(identity).get(context, ID, { consistent: true });
  return cooldown && !hasExpired(cooldown, context.now()) ? cooldown : undefined;
}

/**
 * Starts the cooldown, or starts it again. One that is running keeps its player: otherwise a second player could admit
 * themselves by unlinking the identity and linking it again.
 */
export async function startCooldown(
  context: Context,
  identity: Pick<Identity, 'hash'>,
  leaverId: string,
): Promise<void> {
  const playerId = (await runningCooldown(context, identity))?.playerId ?? leaverId;
  await cooldownsOn(identity).add(context, { id: ID, playerId, expires: toTtl(context.now() + COOLDOWN_MS) });
}

/** When the identity can first admit this player. Undefined if it can now. */
export async function cooldownEndFor(
  context: Context,
  identity: Pick<Identity, 'hash'>,
  playerId: string,
): Promise<number | undefined> {
  const cooldown = await runningCooldown(context, identity);
  return cooldown && cooldown.playerId !== playerId ? cooldown.expires * SECOND : undefined;
}
