import { changePlayer, type OpenSocket, type Player } from '../players/store.ts';
import { describeError } from '../runtime/log.ts';
import type { Context } from '../runtime/services.ts';
import { HOUR } from '../runtime/time.ts';

/** API Gateway closes every socket after this long, and may never say so. */
export const SOCKET_LIFETIME_MS = 2 * HOUR;
const SOCKETS_PER_PLAYER = 8;

type Sockets = readonly OpenSocket[];

const stillOpen = (context: Context, sockets: Sockets = []): Sockets =>
  sockets.filter(({ until }) => context.now() < until);

/** Socket trouble is logged, and never fails the request that met it. */
async function forEachSocket(context: Context, sockets: Sockets | undefined, work: (id: string) => Promise<unknown>) {
  const warn = (error: unknown) => context.log('WARN', 'Socket call failed', describeError(error));
  await Promise.all(stillOpen(context, sockets).map(({ id }) => work(id).catch(warn)));
}

export const closeSockets = (context: Context, sockets: Sockets | undefined): Promise<void> =>
  forEachSocket(context, sockets, (id) => context.sockets.close(id, context.deadline));

/** `skipped` names a socket whose client gets the same news in its HTTP answer. Each push is billed. */
export function push(context: Context, player: Player, message: () => object, skipped?: string): Promise<void> {
  const sockets = player.sockets?.filter(({ socketId }) => socketId !== skipped);
  return forEachSocket(context, sockets, async (id) => {
    if (!(await context.sockets.send(id, message(), context.deadline))) await forgetSocket(context, player.id, id);
  });
}

/** False when the player is gone. A socket beyond the limit closes the player's oldest. */
export async function registerSocket(
  context: Context,
  { playerId, socketId }: { playerId: string; socketId: string },
  id: string,
): Promise<boolean> {
  let displaced: Sockets = [];
  const registered = await changePlayer(context, playerId, (player) => {
    if (player.sockets?.some((socket) => socket.id === id)) return player;
    const sockets = [
      ...stillOpen(context, player.sockets),
      { id, socketId, until: context.now() + SOCKET_LIFETIME_MS },
    ];
    displaced = sockets.slice(0, -SOCKETS_PER_PLAYER);
    return { ...player, sockets: sockets.slice(-SOCKETS_PER_PLAYER) };
  });
  await closeSockets(context, displaced);
  return registered !== undefined;
}

export async function forgetSocket(context: Context, playerId: string, id: string): Promise<void> {
  await changePlayer(context, playerId, (player) => {
    const sockets = player.sockets?.filter((socket) => socket.id !== id);
    return sockets?.length === player.sockets?.length ? player : { ...player, sockets };
  });
}
