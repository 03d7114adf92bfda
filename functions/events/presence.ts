// The one part of an event that does not come from its stream record.
import type { EventDetail } from '../contract/events.ts';
import { hasOpenSocket } from '../live/sockets.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { loadPlayers } from '../players/store.ts';
import type { Event } from './derive.ts';

/** Sets `online` in each `turn.started`. If the players cannot be read it is false, so that no push is skipped by mistake. */
export async function addPresence(context: Context, events: readonly Event[]): Promise<void> {
  const turns = events.flatMap(({ type, detail }) =>
    type === 'turn.started' ? (detail as EventDetail<typeof type>) : [],
  );
  const playerIds = turns.map(({ playerId }) => playerId);
  const players = await loadPlayers(context, playerIds).catch(warn(context, 'Presence not read'));
  for (const turn of turns) turn.online = hasOpenSocket(context, players?.get(turn.playerId));
}
