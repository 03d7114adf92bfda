// Finding players, and what support does for them.
import { findByIdentity } from '../accounts/identities.ts';
import { prepareLinkCode } from '../accounts/link-codes.ts';
import { deletePlayer } from '../app/cleanup.ts';
import { showAccount } from '../app/export.ts';
import { pageWithoutPresence } from '../friends/listing.ts';
import { callOf } from '../games/call.ts';
import { paged } from '../platform/http/cursor.ts';
import type { Context } from '../platform/services.ts';
import { dayOf, toDate, toIso } from '../platform/time.ts';
import { deleteData, getData, listData, putData } from '../player-data/store.ts';
import type { Player } from '../players/player.ts';
import { changePlayer } from '../players/store.ts';
import { showDuels } from '../ratings/profile.ts';
import { readHistory } from '../ratings/reading.ts';
import { audited } from './audit.ts';
import {
  irreversible,
  type OperationHandlers,
  requireFound,
  requireLiving,
  reversible,
  summarise,
} from './operation.ts';
import { searchByName } from './search.ts';

const lastActiveOn = ({ seenAt }: Player) => (seenAt === undefined ? undefined : toDate(dayOf(seenAt)));

/** Names are not unique, so a search shows what tells namesakes apart. It is all on the player's own item. */
const showFound = (context: Context, player: Player) => ({
  ...summarise(context, player),
  createdAt: player.createdAt === undefined ? undefined : toIso(player.createdAt),
  lastActiveOn: lastActiveOn(player),
  rating: player.rating?.value,
  duelsPlayed: showDuels(player).played,
  providers: (player.identities ?? []).map(({ provider }) => provider),
});

export const playerHandlers = {
  async findPlayers(context, { name, provider = '', subject = '', limit, cursor }) {
    if (name === undefined) {
      const player = await findByIdentity(context, provider, subject);
      return { items: player ? [showFound(context, player)] : [] };
    }
    const page = await paged(`players ${name}`, cursor, (after) => searchByName(context, name, limit, after));
    return {
      items: [...page.whole, ...page.part].map((player) => showFound(context, player)),
      nextCursor: page.nextCursor,
    };
  },

  async getPlayer(context, { id }) {
    const player = await requireLiving(context, id);
    const { banned, ...account } = await showAccount(context, player);
    return { ...account, bannedFromLeaderboards: banned, lastActiveOn: lastActiveOn(player) };
  },

  listRatings: async (context, { id, ...query }) => readHistory(context, (await requireLiving(context, id)).id, query),

  async listFriends(context, { id, limit, cursor }) {
    await requireLiving(context, id);
    return paged(`friends ${id}`, cursor, (before) => pageWithoutPresence(context, id, limit, before));
  },

  async deletePlayer(context, { id }) {
    await requireLiving(context, id);
    return audited(context, { playerId: id }, async () => {
      await deletePlayer(context, id);
      return { id, ...irreversible(`Deleted ${id}.`, 'Their account, scores, rating and data are gone for good.') };
    });
  },

  async createLinkCode(context, { id }) {
    await requireLiving(context, id);
    return audited(context, { playerId: id }, async () => {
      const { shown, withCode } = await prepareLinkCode(context, id);
      requireFound(await changePlayer(context, id, withCode), id);
      const undo = "Ending the player's sessions cancels the code, and signs out whoever has used it.";
      return { ...shown, ...reversible(`Made a link code for ${id}.`, undo) };
    });
  },

  listData: async (context, { id }) => ({ items: await listData(context, (await requireLiving(context, id)).id) }),

  getData: async (context, { id, key }) => getData(context, { playerId: (await requireLiving(context, id)).id, key }),

  async putData(context, { id, key, value, public: isPublic }, { idempotencyKey, ...preconditions }) {
    await requireLiving(context, id);
    const call = callOf({ caller: { id: 'staff' }, routeId: 'putData', body: { value, isPublic }, idempotencyKey });
    return audited(context, { playerId: id }, async () => {
      const item = await putData(context, { playerId: id, key }, { value, isPublic, call, ...preconditions });
      const done = `Wrote ${key} for ${id}${item.public ? ', in public' : '. It is not public'}.`;
      const confirmation =
        item.version === 1 ? reversible(done, 'Delete the key.') : irreversible(done, 'The earlier value is not kept.');
      return { ...item, ...confirmation };
    });
  },

  async deleteData(context, { id, key }, preconditions) {
    await requireLiving(context, id);
    return audited(context, { playerId: id }, async () => {
      const existed = await deleteData(context, { playerId: id, key }, preconditions);
      const done = existed ? `Deleted ${key} for ${id}.` : `${id} has no key ${key}, so nothing was deleted.`;
      return { id, ...irreversible(done, 'A deleted value is not kept.') };
    });
  },
} satisfies Partial<OperationHandlers>;
