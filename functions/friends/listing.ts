// Who a player's friends are.
import type { ShownFriend } from '../contract/friends.ts';
import { showsAsOnline } from '../live/sockets.ts';
import type { Caller } from '../platform/http/request.ts';
import { forEachOf } from '../platform/iteration.ts';
import { warn } from '../platform/log.ts';
import type { Context } from '../platform/services.ts';
import { equals } from '../platform/storage/conditions.ts';
import { MINUTE } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { idsBlockedBy } from '../players/blocks.ts';
import { loadPlayers } from '../players/store.ts';
import { type FriendRow, friendRowsOf, isWish, otherIn, readWishes, reversed, wishedBy } from './wishes.ts';

export async function areFriends(context: Context, one: string, other: string): Promise<boolean> {
  const direction = { from: one, to: other };
  return (await readWishes(context, [direction, reversed(direction)])).every(Boolean);
}

/** Of these players, those who have a wish for `playerId`. */
async function whoWishesFor(context: Context, playerId: string, ids: readonly string[]): Promise<string[]> {
  const wishes = await readWishes(
    context,
    ids.map((from) => ({ from, to: playerId })),
  );
  return ids.filter((_id, index) => wishes[index]);
}

/** The players whom a board's query limits it to, if it does. */
export async function playersAskedFor(
  context: Context,
  caller: Caller | undefined,
  { players, friends }: { players?: string[] | undefined; friends?: boolean | undefined },
): Promise<string[] | undefined> {
  if (!friends || !caller) return players;
  if (players) throw invalid('The query has both players and friends, and takes only one of them.');
  return [caller.id, ...(await whoWishesFor(context, caller.id, await wishedBy(context, caller.id)))];
}

/** A request is written just before its wish, so a recent one is not stale yet. */
async function removeStaleRows(context: Context, rows: readonly FriendRow[]): Promise<void> {
  const stale = rows.filter((row) => isWish(row) || context.now() > row.at + MINUTE);
  await forEachOf(stale, ({ playerId, id, at }) => friendRowsOf(playerId).remove(context, id, equals('at', at)));
}

export async function pageOfFriends(context: Context, playerId: string, size: number, before?: string) {
  const [{ rows, last }, blocked] = await Promise.all([
    friendRowsOf(playerId).page(context, size, before),
    idsBlockedBy(context, playerId),
  ]);
  const ids = [...new Set(rows.map(otherIn))];
  const requests = rows.filter((row) => !isWish(row)).map(otherIn);
  const [players, wishers, answers] = await Promise.all([
    loadPlayers(context, ids),
    whoWishesFor(context, playerId, ids),
    readWishes(
      context,
      requests.map((to) => ({ from: playerId, to })),
    ),
  ]);

  function show(row: FriendRow): ShownFriend | undefined {
    const player = players.get(otherIn(row));
    if (!player || blocked.has(player.id)) return undefined;
    const { id, name } = player;
    if (!isWish(row))
      return wishers.includes(id) && !answers[requests.indexOf(id)] ? { id, name, status: 'received' } : undefined;
    return wishers.includes(id)
      ? { id, name, status: 'friend', online: showsAsOnline(context, player) }
      : { id, name, status: 'sent' };
  }

  const shown = rows.map(show);
  await removeStaleRows(
    context,
    rows.filter((_row, index) => !shown[index]),
  ).catch(warn(context, 'Could not remove a stale row. The next read will try again'));
  return { items: shown.filter((item) => item !== undefined), last };
}

/** For the export and for staff, neither of whom may learn who is online. */
export async function pageWithoutPresence(...request: Parameters<typeof pageOfFriends>) {
  const { items, last } = await pageOfFriends(...request);
  return { items: items.map(({ online: _online, ...friend }) => friend), last };
}
