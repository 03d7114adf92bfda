// Some events follow from no write to a game or a player, such as the end of a season. Each of those is stored as a short-lived
// item in Players, whose stream the follower reads. So it is delivered as reliably as any other event.
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import type { Change } from '../platform/storage/stream.ts';
import { DAY, toTtl } from '../platform/time.ts';
import type { Event } from './derive.ts';

const KEPT_MS = 2 * DAY;

/** `announces` is the event's type. The stream's filter looks for that attribute. */
const items = new Collection<Item & { announces: Event['type']; detail: Event['detail'] }>('announcement');

/** Has an event published, if the deployer wants its type. Announcing it again within two days does nothing. */
export async function announce(context: Context, { type, detail }: Event): Promise<void> {
  if (!context.config.events?.types.includes(type)) return;
  const expires = toTtl(context.now() + KEPT_MS);
  await items.put(context, { id: items.idOf(detail.eventId), announces: type, detail, expires });
}

export const isAnnounced = async (context: Context, { detail }: Event): Promise<boolean> =>
  (await items.get(context, items.idOf(detail.eventId))) !== undefined;

export function announcedEventsIn({ before, after }: Change): Event[] {
  const { announces, detail } = items.open(after);
  return before ? [] : [{ type: announces, detail }];
}
