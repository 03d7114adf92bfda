import { LOST, untilWon } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/db.ts';

/** The Cleanup index's one partition. Deletions and bans are too rare to need shards. */
export const CLEANUP_DUE = 'due';

export interface OpenSocket {
  /** API Gateway's connection id. */
  readonly id: string;
  /** The id that only the socket's owner is told. */
  readonly socketId: string;
  readonly until: number;
  /** The token that opened it. Absent on sockets from before this was kept. */
  readonly credential?: string | undefined;
  /** It has not said hello, so it is pushed nothing. */
  readonly silent?: true | undefined;
}

export interface Player extends Versioned {
  readonly name: string;
  /** The SHA-256 of the token's secret. */
  readonly secret: string;
  /** The same for a new token, until its first use. */
  readonly nextSecret?: string | undefined;
  readonly sockets?: readonly OpenSocket[] | undefined;
  /** The days, counted from the epoch, on whose boards the player may have an entry. */
  readonly scoreDays?: readonly number[] | undefined;
  readonly banned?: boolean | undefined;
  readonly cleanup?: typeof CLEANUP_DUE | undefined;
  readonly deletedAt?: undefined;
}

/** What is left of a deleted player until everything of theirs is gone. */
export interface DeletedPlayer extends Versioned, Pick<Player, 'sockets' | 'scoreDays' | 'cleanup'> {
  readonly deletedAt: number;
}

export type StoredPlayer = Player | DeletedPlayer;

export const isLiving = (player: StoredPlayer | undefined): player is Player =>
  player !== undefined && player.deletedAt === undefined;

/** Names a token without being able to stand in for it. */
export const credentialOf = (tokenHash: string): string => tokenHash.slice(0, 16);

/** Silent sockets are stored apart, where a release that does not know of them will not push to them. */
type PlayerItem = StoredPlayer & { readonly silentSockets?: readonly OpenSocket[] | undefined };

function toItem(player: StoredPlayer): PlayerItem {
  const silent = player.sockets?.filter((socket) => socket.silent);
  if (!silent?.length) return player;
  return { ...player, sockets: player.sockets?.filter((socket) => !socket.silent), silentSockets: silent };
}

function fromItem({ silentSockets, ...player }: PlayerItem): StoredPlayer {
  if (!silentSockets) return player;
  return { ...player, sockets: [...(player.sockets ?? []), ...silentSockets].sort((a, b) => a.until - b.until) };
}

export async function loadStoredPlayer({ db }: Context, id: string): Promise<StoredPlayer | undefined> {
  const item = isId(id) ? await db.get<PlayerItem>('Players', id) : undefined;
  return item && fromItem(item);
}

/** False when another write came first. */
export const replacePlayer = ({ db }: Context, before: StoredPlayer, after: StoredPlayer): Promise<boolean> =>
  db.swap('Players', toItem({ ...after, version: before.version + 1 }), before);

export async function loadPlayer(context: Context, id: string): Promise<Player | undefined> {
  const player = await loadStoredPlayer(context, id);
  return isLiving(player) ? player : undefined;
}

export async function loadPlayers(
  { db }: Context,
  ids: readonly string[],
  { consistent = true } = {},
): Promise<Map<string, Player>> {
  const stored = await db.getMany<PlayerItem>('Players', ids, { consistent });
  return new Map(
    [...stored.values()]
      .map(fromItem)
      .filter(isLiving)
      .map((player) => [player.id, player]),
  );
}

/**
 * Stores what `change` makes of a living player, unless that is the same object. After a lost reply `change` sees its own
 * work, so it must be safe to apply twice.
 */
export function changePlayer<Changed extends StoredPlayer>(
  context: Context,
  id: string,
  change: (player: Player) => Changed | Promise<Changed>,
): Promise<Changed | undefined> {
  return untilWon(async () => {
    const player = await loadPlayer(context, id);
    if (!player) return undefined;
    const changed = await change(player);
    return changed === player || (await replacePlayer(context, player, changed)) ? changed : LOST;
  });
}
