// What happens to each kind of stored item when its player is deleted or exported, and which events its writes cause.
// Deletion, export and the follower all work from this table, and the compiler requires an entry for every kind.
import { releaseIdentities } from '../accounts/identities.ts';
import { erasePlacings, pageOfPlacings } from '../boards/placings.ts';
import { withdrawFromAllBoards } from '../boards/removal.ts';
import type { ExportPage } from '../contract/export.ts';
import { LATEST_REVISION } from '../contract/revision.ts';
import { announcedEventsIn } from '../events/announcements.ts';
import { type Event, gameEventsIn, playerEventsIn, reportEventsIn } from '../events/derive.ts';
import { pageWithoutPresence } from '../friends/listing.ts';
import { eraseFriends } from '../friends/wishes.ts';
import type { GameContext } from '../games/commit.ts';
import { leaveAllGames } from '../games/leaving.ts';
import { listGames } from '../games/listing.ts';
import { showAll } from '../games/view.ts';
import { pageOfBlocks } from '../moderation/blocking.ts';
import { allFinish } from '../platform/iteration.ts';
import { clear } from '../platform/storage/drain.ts';
import type { KindName } from '../platform/storage/kinds.ts';
import type { Change } from '../platform/storage/stream.ts';
import { eraseData, listData } from '../player-data/store.ts';
import { blocksBy } from '../players/blocks.ts';
import type { DeletedPlayer, Player } from '../players/player.ts';
import { eraseReportsOf, pageOfReports, reportsBy, showReport } from '../players/reports.ts';
import { eraseHistories, pageOfAllRatings } from '../ratings/history.ts';
import { updateLadders } from '../ratings/ladder.ts';

/**
 * Erases a deleted player's items of one kind. It runs again until the deletion is complete, so it must be safe to repeat.
 * It resolves to false if time ran short. `areRequestsOver` is true once no request with the player's token can still be running.
 */
type Eraser = (context: GameContext, player: DeletedPlayer, when: { areRequestsOver: boolean }) => Promise<unknown>;

export type ExportList = Exclude<keyof ExportPage, 'player' | 'nextCursor'>;

/** Reads one page of one of the export's lists. `last` is the `before` of the next page, if there is one. */
type Exporter = {
  [Name in ExportList]: {
    readonly list: Name;
    page(
      context: GameContext,
      player: Player,
      size: number,
      before?: string,
    ): Promise<{ items: NonNullable<ExportPage[Name]>; last: string | undefined }>;
  };
}[ExportList];

interface Lifecycle {
  /**
   * `withPlayerItem`: cleanup.ts erases it once everything else is gone. `{ with }`: another kind's eraser removes it too.
   * `expires`: it holds no more than the player's random id, and does not last. `impersonal`: it does not name a player.
   */
  readonly erase: Eraser | 'withPlayerItem' | { readonly with: KindName } | 'expires' | 'impersonal';
  /** `account`: export.ts shows it in the account. `internal`: it is the backend's bookkeeping, and is not exported. */
  readonly export: Exporter | 'account' | 'internal';
  /** Gives the events that one write causes. stream-filters.ts must also let that write through. */
  readonly eventsIn?: (change: Change) => Event[];
}

/** An export's cursor holds a position for each list in this order, so a new list goes after the others. */
export const LIFECYCLES: Record<KindName, Lifecycle> = {
  player: { erase: 'withPlayerItem', export: 'account', eventsIn: playerEventsIn },
  identityClaim: { erase: releaseIdentities, export: 'account' },
  identitySuspension: { erase: 'withPlayerItem', export: 'internal' },
  identityCooldown: { erase: 'expires', export: 'internal' },
  signUp: { erase: 'expires', export: 'internal' },
  linkCode: { erase: 'expires', export: 'internal' },
  ticket: { erase: 'expires', export: 'internal' },
  connection: { erase: 'expires', export: 'internal' },
  allowance: { erase: 'impersonal', export: 'internal' },

  game: {
    erase: (context, { id }) => leaveAllGames(context, id),
    export: {
      list: 'games',
      async page(context, { id: playerId }, limit, cursor) {
        // An export is data to keep and not to draw, so it has every game, whatever the client's revision.
        const latest = { ...context, revision: LATEST_REVISION };
        const { records, nextCursor } = await listGames(latest, playerId, { limit, cursor });
        return { items: await showAll(latest, records, playerId), last: nextCursor };
      },
    },
    eventsIn: gameEventsIn,
  },
  openDuel: { erase: { with: 'game' }, export: 'internal' },
  savedGame: { erase: { with: 'game' }, export: 'internal' },
  walk: { erase: 'expires', export: 'internal' },
  backfill: { erase: 'impersonal', export: 'internal' },
  reminder: { erase: 'expires', export: 'internal' },
  invite: { erase: 'impersonal', export: 'internal' },
  offers: { erase: 'impersonal', export: 'internal' },

  searches: { erase: 'impersonal', export: 'internal' },
  queue: { erase: 'expires', export: 'internal' },
  waiter: { erase: 'expires', export: 'internal' },

  block: {
    erase: (context, { id }) => clear(context, blocksBy(id)),
    export: { list: 'blocks', page: (context, { id }, size, before) => pageOfBlocks(context, id, size, before) },
  },
  report: {
    erase: (context, { id }, { areRequestsOver }) => eraseReportsOf(context, id, { areRequestsOver }),
    export: {
      list: 'reports',
      async page(context, { id: playerId }, size, before) {
        const { items, last } = await pageOfReports(context, reportsBy(playerId), size, before);
        return { items: items.map(showReport), last };
      },
    },
    eventsIn: reportEventsIn,
  },
  openReport: { erase: { with: 'report' }, export: 'internal' },
  reportAbout: { erase: { with: 'report' }, export: 'internal' },
  reportBy: { erase: { with: 'report' }, export: 'internal' },
  latestReport: { erase: { with: 'report' }, export: 'internal' },

  ratingHistory: {
    erase: eraseHistories,
    export: { list: 'ratings', page: pageOfAllRatings },
  },
  meeting: { erase: 'expires', export: 'internal' },
  ladderCheck: { erase: 'expires', export: 'internal' },
  entry: {
    erase: (context, player) => allFinish([withdrawFromAllBoards(context, player), updateLadders(context, player)]),
    export: 'account',
  },
  tally: { erase: { with: 'entry' }, export: 'internal' },

  playerData: {
    erase: (context, { id }) => eraseData(context, id),
    export: {
      list: 'data',
      page: async (context, { id }) => ({ items: await listData(context, id), last: undefined }),
    },
  },

  friend: {
    erase: (context, { id }) => eraseFriends(context, id),
    export: {
      list: 'friends',
      page: (context, { id }, size, before) => pageWithoutPresence(context, id, size, before),
    },
  },
  placing: {
    erase: (context, { id }) => erasePlacings(context, id),
    export: { list: 'placings', page: (context, { id }, size, before) => pageOfPlacings(context, id, size, before) },
  },
  season: { erase: 'impersonal', export: 'internal' },
  arena: { erase: 'impersonal', export: 'internal' },
  announcement: { erase: 'expires', export: 'internal', eventsIn: announcedEventsIn },

  figures: { erase: 'impersonal', export: 'internal' },
  // The trail must still say who deleted a player, and why. It holds the player's id, and never their name or their data.
  audit: { erase: 'expires', export: 'internal' },
  options: { erase: 'impersonal', export: 'internal' },
  serviceStatus: { erase: 'impersonal', export: 'internal' },
};
