import { createFollowHandler } from '../../functions/app/follow-handler.ts';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { DAY } from '../../functions/platform/time.ts';
import { openArena } from './arenas.ts';
import { ask } from './friends.ts';
import { finish, startedDuel } from './play.ts';

/** Another follower on a backend's tables, which publishes to the bus at `endpoint`. */
export function followerFor({ services }, endpoint) {
  const config = { ...services.config, events: { types: EVENT_TYPES } };
  return createFollowHandler({ ...services, config, eventBusUrl: endpoint });
}

/** Causes every type of event, among writes that cause none. */
export async function causeEveryEvent(backend) {
  const { first, second, game } = await startedDuel(backend, { fleet: [1] });
  await second.act(game, 'save', { label: 'Mine' });
  for (let col = 0; col < 3; col++)
    for (const player of [first, second]) await player.act(game, 'shots', { row: 9, col });
  await first.act(game, 'shots', { row: 0, col: 0 });
  await first.ok('DELETE', `/v1/games/${(await second.act(game, 'rematch')).id}`);
  await finish(backend, first, [1]);
  await second.ok('POST', '/v1/reports', { playerId: first.id, reason: 'name' });
  await ask(second, first);
  await first.ok('DELETE', '/v1/players/me');
  await openArena(backend.staff.perform, backend.clock.time);
  await backend.sweep();
  await backend.after(32 * DAY, backend.sweep);
}
