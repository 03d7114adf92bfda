import { Problem } from '../contract/problems.ts';
import { FIRST_REVISION } from '../contract/revision.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { spend } from '../platform/storage/allowance.ts';
import { HOUR, SECOND } from '../platform/time.ts';
import { isSuspended, type OpenSocket, type Player, sessionWith } from '../players/player.ts';
import { changePlayer } from '../players/store.ts';

/** API Gateway closes every socket after this long, and may never say so. */
export const SOCKET_LIFETIME_MS = 2 * HOUR;
const SOCKETS_PER_PLAYER = 8;
// Enough for each of a player's sockets to use hello as its heartbeat.
const REPEATED_HELLOS_AN_HOUR = 600;
const LONGEST_CONNECT_MS = 30 * SECOND;

type Sockets = readonly OpenSocket[];

const stillOpen = (context: Context, sockets: Sockets = []): Sockets =>
  sockets.filter(({ until }) => context.now() < until);

export const hasOpenSocket = (context: Context, player: Player | undefined): boolean =>
  stillOpen(context, player?.sockets).some(({ silent }) => !silent);

/** What another player may be told. */
export const showsAsOnline = (context: Context, player: Player | undefined): boolean =>
  !player?.isHidden && hasOpenSocket(context, player);

/** Socket trouble is logged, and never fails the request that met it. */
async function forEachSocket(
  context: Context,
  sockets: Sockets | undefined,
  work: (socket: OpenSocket) => Promise<unknown>,
) {
  await Promise.all(
    stillOpen(context, sockets).map((socket) => work(socket).catch(warn(context, 'Socket call failed'))),
  );
}

export const closeSockets = (context: Context, sockets: Sockets | undefined): Promise<void> =>
  forEachSocket(context, sockets, ({ id }) => context.sockets.close(id, context.deadline));

/** Sends a message to each of the player's sockets that has said hello, except those for which `messageFor` gives none. */
export function push(
  context: Context,
  player: Player,
  messageFor: (socket: OpenSocket) => object | undefined | Promise<object>,
): Promise<void> {
  const sockets = player.sockets?.filter(({ silent }) => !silent);
  return forEachSocket(context, sockets, async (socket) => {
    const message = await messageFor(socket);
    if (!message) return;
    const isOpen = await context.sockets.send(socket.id, message, context.deadline);
    if (!isOpen) await forgetSocket(context, player.id, socket.id);
  });
}

/** Sends a kind of message that the first revision's clients do not know, and so leaves their sockets out. */
export const pushToNewClients = (context: Context, player: Player, message: object): Promise<void> =>
  push(context, player, ({ revision = FIRST_REVISION }) => (revision > FIRST_REVISION ? message : undefined));

/** Who a new socket belongs to, as its ticket says. */
export interface Admission extends Pick<OpenSocket, 'socketId' | 'credential' | 'revision'> {
  readonly playerId: string;
}

const mayListen = (context: Context, player: Player, { credential }: Pick<OpenSocket, 'credential'>): boolean =>
  sessionWith(player, credential) !== undefined && !isSuspended(player, context.now());

/**
 * API Gateway cannot close a socket whose $connect is still running, and says that it is gone. Forgetting such a socket
 * would leave it open and uncounted, so the newcomer is refused in its place.
 */
async function displace(context: Context, { id, silent, until }: OpenSocket): Promise<void> {
  const wasOpen = await context.sockets.close(id, context.deadline);
  const age = context.now() - (until - SOCKET_LIFETIME_MS);
  if (!wasOpen && silent && age < LONGEST_CONNECT_MS) {
    throw new Problem('rate-limited', 'This player is opening too many sockets at once.');
  }
}

/** Counts a new socket, and closes the oldest if that makes too many. False when its token no longer works. */
export async function admitSocket(context: Context, { playerId, ...owner }: Admission, id: string): Promise<boolean> {
  const admitted = await changePlayer(context, playerId, async (player) => {
    if (!mayListen(context, player, owner) || player.sockets?.some((socket) => socket.id === id)) return player;
    const socket: OpenSocket = { id, ...owner, until: context.now() + SOCKET_LIFETIME_MS, silent: true };
    const sockets = [...stillOpen(context, player.sockets), socket];
    for (const oldest of sockets.slice(0, -SOCKETS_PER_PLAYER)) await displace(context, oldest);
    return { ...player, sockets: sockets.slice(-SOCKETS_PER_PLAYER) };
  });
  return admitted !== undefined && mayListen(context, admitted, owner);
}

/** Starts the pushes. False when the socket has been displaced, its token no longer works, or it says hello too often. */
export async function greetSocket(
  context: Context,
  playerId: string,
  id: string,
  { patches }: Pick<OpenSocket, 'patches'>,
): Promise<boolean> {
  const find = (player: Player) =>
    player.sockets?.find((socket) => socket.id === id && mayListen(context, player, socket));
  let isFirst = false;
  const greeted = await changePlayer(context, playerId, (player) => {
    if (!find(player)?.silent) return player;
    isFirst = true;
    const sockets = player.sockets?.map((socket) =>
      socket.id === id ? { ...socket, silent: undefined, patches } : socket,
    );
    return { ...player, sockets };
  });
  if (!greeted || !find(greeted)) return false;
  return isFirst || spend(context, { kind: 'hellos', subject: playerId, limit: REPEATED_HELLOS_AN_HOUR });
}

export async function forgetSocket(context: Context, playerId: string, id: string): Promise<void> {
  await changePlayer(context, playerId, (player) => {
    const sockets = player.sockets?.filter((socket) => socket.id !== id);
    return sockets?.length === player.sockets?.length ? player : { ...player, sockets };
  });
}
