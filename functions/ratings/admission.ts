// Who may ask for a rated duel.
import { requireRatedIdentity } from '../accounts/rated-identity.ts';
import { unauthorized } from '../accounts/refusals.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';

export async function admitToRatedPlay(context: Context, playerId: string): Promise<Player> {
  const player = await loadPlayer(context, playerId);
  if (!player) throw unauthorized();
  if (context.config.rated.requireIdentity) await requireRatedIdentity(context, player);
  return player;
}
