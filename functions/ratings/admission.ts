// Who may ask for a rated duel.
import { requireRatedIdentity } from '../accounts/rated-identity.ts';
import { unauthorized } from '../accounts/refusals.ts';
import { accountSettings } from '../accounts/settings.ts';
import { rateLimited } from '../contract/problems.ts';
import type { Context } from '../platform/services.ts';
import { HOUR, MINUTE } from '../platform/time.ts';
import type { Player } from '../players/player.ts';
import type { Skill } from '../players/rating.ts';
import { loadPlayer } from '../players/store.ts';
import { skillAt } from './rating.ts';

const ABORTS_AN_HOUR = 3;
const PENALTY_MS = 10 * MINUTE;

export const withAbort = (player: Player, at: number): Player => ({
  ...player,
  aborts: [...(player.aborts ?? []), at].sort((a, b) => a - b).slice(-ABORTS_AN_HOUR),
});

function penaltyEndOf({ aborts = [] }: Player): number {
  const [first = 0, last = 0] = [aborts[0], aborts.at(-1)];
  return aborts.length === ABORTS_AN_HOUR && last - first <= HOUR ? last + PENALTY_MS : 0;
}

/** Gives the rating to pair the player by, or throws. */
export async function admit(context: Context, playerId: string): Promise<Skill> {
  const player = await loadPlayer(context, playerId);
  if (!player) throw unauthorized();
  const waitMs = penaltyEndOf(player) - context.now();
  if (waitMs > 0)
    throw rateLimited(`You have left ${ABORTS_AN_HOUR} rated duels before their first shot in an hour.`, waitMs);
  if (accountSettings(context).rated.requireIdentity) await requireRatedIdentity(context, player);
  return skillAt(player.rating, context.now());
}
