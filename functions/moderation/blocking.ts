import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';
import { isUnanswered, offersMade } from '../duels/open-offers.ts';
import { removeFriend } from '../friends/befriending.ts';
import type { GameContext } from '../games/commit.ts';
import { resignIf } from '../games/leaving.ts';
import { pageOfList } from '../games/pages.ts';
import { OPEN_DUELS } from '../games/player-lists.ts';
import { type GameRecord, playerIdsOf } from '../games/record.ts';
import { isId } from '../platform/crypto.ts';
import { forEachOf } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { isAbsent } from '../platform/storage/conditions.ts';
import { toIso } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { blocksBy, idsBlockedBy } from '../players/blocks.ts';
import { DELETED_NAME, type Player } from '../players/player.ts';
import { loadPlayers, requirePlayer } from '../players/store.ts';

export async function requireOther(context: Context, callerId: string, id: string): Promise<Player> {
  if (id === callerId) throw invalid('This id is your own.');
  return requirePlayer(context, id);
}

async function endOffers(context: GameContext, playerId: string, otherId: string): Promise<void> {
  const isOffer = (record: GameRecord) => isUnanswered(record) && playerIdsOf(record).includes(otherId);
  const [sent, received, { records }] = await Promise.all([
    offersMade(context, { from: playerId, to: otherId }),
    offersMade(context, { from: otherId, to: playerId }),
    // An offer that an earlier release made can be found only among the player's duels.
    pageOfList(context, { list: OPEN_DUELS, playerId }, { size: LIMITS.pageSize, beyond: undefined }),
  ]);
  const ids = new Set([...sent, ...received, ...records.filter(isOffer).map(({ id }) => id)]);
  await forEachOf([...ids], (id) => resignIf(context, id, playerId, isOffer));
}

/** Also ends a friendship, and turns down any offer between the two. A duel that has begun goes on, or a block would be a way out of a loss. */
export async function block(context: GameContext, playerId: string, id: string): Promise<undefined> {
  await requireOther(context, playerId, id);
  const held = await idsBlockedBy(context, playerId);
  if (held.size >= LIMITS.blocks && !held.has(id)) {
    throw invalid(`You can block at most ${LIMITS.blocks} players. Lift a block first.`);
  }
  // The friendship ends before the block is written, so that no crash can leave both. It is ended again afterwards, in case a
  // request that was made meanwhile did not see the block.
  await removeFriend(context, { from: playerId, to: id });
  await blocksBy(playerId).add(context, { id, blockedAt: context.now() }, isAbsent);
  await removeFriend(context, { from: playerId, to: id });
  await endOffers(context, playerId, id);
}

export async function unblock(context: Context, playerId: string, id: string): Promise<undefined> {
  if (!isId(id)) throw new Problem('not-found', 'No player has this id.');
  await blocksBy(playerId).remove(context, id);
}

/** A deleted player is still listed, so that their block can be lifted to make room. */
export async function pageOfBlocks(context: Context, playerId: string, size: number, before?: string) {
  const { rows, last } = await blocksBy(playerId).page(context, size, before);
  const players = await loadPlayers(
    context,
    rows.map(({ id }) => id),
  );
  return {
    items: rows.map(({ id, blockedAt }) => ({
      id,
      name: players.get(id)?.name ?? DELETED_NAME,
      blockedAt: toIso(blockedAt),
    })),
    last,
  };
}
