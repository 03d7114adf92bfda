import type { Admin } from 'battleship-backend/admin';
import type { EventDetail } from 'battleship-backend/events';

/** A player has room for only a few keys, so all their medals share one. Its value has a rank for each season's id. */
const KEY = 'server.medals';
const LOWEST_RANK = 3;

const unlessMissing = (error: { code: string }) => (error.code === 'not-found' ? undefined : Promise.reject(error));

/** A repeated event writes the same value again. If another write comes between, this fails, and Lambda tries the event again. */
async function giveMedal(admin: Admin, id: string, seasonId: string, rank: number): Promise<void> {
  const before = await admin.getData({ id, key: KEY }).catch(unlessMissing);
  const medals = { id, key: KEY, value: { ...(before?.value as object), [seasonId]: rank }, public: true };
  const condition = before ? { ifMatch: before.etag } : { ifNoneMatch: '*' };
  await admin.putData({ ...medals, reason: `Rank ${rank} in ${seasonId}` }, condition).catch(unlessMissing);
}

/** Gives a medal to the first three on a season's final `classic` ladder. Players can share a rank, so there may be more. */
export async function giveMedals(admin: Admin, { seasonId }: EventDetail<'season.ended'>): Promise<void> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await admin.getLadder({ season: seasonId, cursor });
    for (const { rank, player } of items) {
      if (rank > LOWEST_RANK) return;
      await giveMedal(admin, player.id, seasonId, rank);
    }
    cursor = nextCursor;
  } while (cursor);
}
