import { byUrgency, toInboxItem } from '../engine/duel/inbox.ts';
import type { GameContext } from '../games/commit.ts';
import { listGames } from '../games/listing.ts';
import { OPEN_DUELS } from '../games/player-lists.ts';
import { showAll } from '../games/view.ts';

export async function readInbox(
  context: GameContext,
  playerId: string,
  page: { limit: number; cursor?: string | undefined },
) {
  const { records, nextCursor } = await listGames(context, playerId, page, OPEN_DUELS);
  const items = (await showAll(context, records, playerId)).flatMap((game) => toInboxItem(game) ?? []);
  return { items: items.sort(byUrgency), nextCursor };
}
