import { Problem } from '../contract/problems.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { isId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Versioned } from '../platform/storage/collection.ts';
import { type IndexRow, queryIndex } from '../platform/storage/indexes.ts';
import {
  firstSessionId,
  isLiving,
  isSuspended,
  type OpenSocket,
  type Player,
  type Session,
  type StoredPlayer,
} from './player.ts';

/** The Cleanup index's one partition. Deletions and bans are too rare to need shards. */
const CLEANUP_DUE = 'due';

/** The attributes that are stored under another name, or in another shape. The rest are as in `StoredPlayer`. */
interface PlayerItem extends Versioned {
  readonly createdAt?: number | undefined;
  /** The first session's token hash, its next one's, and its label. `sessions` holds the others. */
  readonly secret?: string | undefined;
  readonly nextSecret?: string | undefined;
  readonly firstLabel?: string | undefined;
  readonly sessions?: readonly Session[] | undefined;
  /** Present only after the write that changed `seenAt`. The stream's filters cannot compare an item with its previous version. */
  readonly milestone?: 'seen' | undefined;
  readonly cleanup?: typeof CLEANUP_DUE | undefined;
  readonly sockets?: readonly OpenSocket[] | undefined;
  /** Not in `sockets`, since an earlier release would push to them there. */
  readonly silentSockets?: readonly OpenSocket[] | undefined;
}

const players = new Collection<PlayerItem>('player');

function toItem(player: StoredPlayer): PlayerItem {
  const { sessions = [], needsCleanup, sockets, ...rest } = player as Player;
  const first = sessions.find(({ id }) => id === firstSessionId(player.id));
  const others = sessions.filter((session) => session !== first);
  const silent = sockets?.filter((socket) => socket.silent);
  return {
    ...rest,
    // A reader of format 1 keeps the attributes that it does not know, but would let a suspended player play.
    format: rest.suspension ? 2 : 1,
    secret: first?.tokenHash,
    nextSecret: first?.nextTokenHash,
    firstLabel: first?.label,
    sessions: others.length > 0 ? others : undefined,
    cleanup: needsCleanup ? CLEANUP_DUE : undefined,
    sockets: sockets?.filter((socket) => !socket.silent),
    silentSockets: silent?.length ? silent : undefined,
  };
}

function fromItem({
  secret,
  nextSecret,
  firstLabel,
  sessions = [],
  cleanup,
  milestone: _milestone,
  sockets,
  silentSockets,
  ...rest
}: PlayerItem): StoredPlayer {
  const first = secret && {
    id: firstSessionId(rest.id),
    label: firstLabel,
    createdAt: rest.createdAt ?? 0,
    tokenHash: secret,
    nextTokenHash: nextSecret,
  };
  return {
    ...rest,
    sessions: first ? [first, ...sessions] : sessions,
    needsCleanup: cleanup !== undefined,
    sockets: silentSockets ? [...(sockets ?? []), ...silentSockets].sort((a, b) => a.until - b.until) : sockets,
  } as StoredPlayer;
}

export const playerInImage = (image: Record<string, unknown>): StoredPlayer => fromItem(players.open(image));

export async function loadStoredPlayer(context: Context, id: string): Promise<StoredPlayer | undefined> {
  const item = isId(id) ? await players.get(context, id) : undefined;
  return item && fromItem(item);
}

export async function loadPlayer(context: Context, id: string): Promise<Player | undefined> {
  const player = await loadStoredPlayer(context, id);
  return isLiving(player) ? player : undefined;
}

export async function requirePlayer(context: Context, id: string): Promise<Player> {
  const player = await loadPlayer(context, id);
  if (!player) throw new Problem('not-found', 'No player has this id.');
  return player;
}

export async function loadPlayers(
  context: Context,
  ids: readonly string[],
  { consistent = true } = {},
): Promise<Map<string, Player>> {
  const items = await players.getMany(context, ids, { consistent });
  const living = [...items.values()].map(fromItem).filter(isLiving);
  return new Map(living.map((player) => [player.id, player]));
}

/** Writes over the version that was read, or only where there was none. False when another write came first. */
export function writePlayer(context: Context, before: StoredPlayer | undefined, after: StoredPlayer): Promise<boolean> {
  // A suspension that is over would keep the item in its newer format.
  const tidied = isLiving(after) && !isSuspended(after, context.now()) ? { ...after, suspension: undefined } : after;
  const item = toItem({ ...tidied, version: (before?.version ?? 0) + 1 });
  const isNewlySeen = isLiving(after) && after.seenAt !== (before as Player | undefined)?.seenAt;
  return players.swap(context, { ...item, milestone: isNewlySeen ? 'seen' : undefined }, before);
}

export const erasePlayer = (context: Context, player: StoredPlayer): Promise<boolean> =>
  players.delete(context, player);

/**
 * Applies `change` to a living player and stores the result, unless it is the same object. If DynamoDB's reply is lost,
 * `change` runs again on its own result, so it must be idempotent. A caller that has just read the player passes
 * `loaded`, which saves the first read.
 */
export function changePlayer<Changed extends StoredPlayer>(
  context: Context,
  id: string,
  change: (player: Player) => Changed | Promise<Changed>,
  loaded?: Player,
): Promise<Changed | undefined> {
  let attempts = 0;
  return untilWon(async () => {
    const player = attempts++ === 0 && loaded ? loaded : await loadPlayer(context, id);
    if (!player) return undefined;
    const changed = await change(player);
    return changed === player || (await writePlayer(context, player, changed)) ? changed : LOST;
  });
}

export const playersNeedingCleanup = (context: Context): AsyncIterable<IndexRow> =>
  queryIndex(context, 'Players', 'Cleanup', { partition: CLEANUP_DUE });

/** One step of a pass over every living player. It is for staff, and never for a player's request. */
export async function scanPlayers(context: Context, after: string | undefined, size: number) {
  const { items, next } = await players.scanPage(context, after, size, { consistent: true });
  return {
    players: items
      .filter(({ id }) => isId(id))
      .map(fromItem)
      .filter(isLiving),
    next,
  };
}
