// Two players are friends when each has a wish for the other. Only its owner creates a wish, and either player may remove it.
// A player's list also has a request for each wish that they have yet to answer. A request is only a hint: it is written before
// its wish, and a reader checks it against that wish.
import { LIMITS } from '../contract/limits.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { equals, isAbsent } from '../platform/storage/conditions.ts';
import { drain } from '../platform/storage/drain.ts';
import { List } from '../platform/storage/list.ts';

/** A wish of `from` to be a friend of `to`. */
export interface Direction {
  readonly from: string;
  readonly to: string;
}

/** Its id is `wish.<the other player>` or `request.<the other player>`, so a list that is read backwards has its wishes first. */
export interface FriendRow extends Item {
  /** The owner of the list. */
  readonly playerId: string;
  /** When the wish was made. */
  readonly at: number;
  /** The wish causes no event, because it is an acceptance or its receiver has had too many. */
  readonly isQuiet?: true | undefined;
}

export const friendRowsOf = (playerId: string) => new List<FriendRow>('friend', playerId);

export const reversed = ({ from, to }: Direction): Direction => ({ from: to, to: from });
export const isWish = ({ id }: FriendRow): boolean => id.startsWith('wish.');
export const otherIn = ({ id }: FriendRow): string => id.slice(id.indexOf('.') + 1);

/** Reads these wishes in one consistent call for each hundred. A wish that does not exist is undefined. */
export async function readWishes(context: Context, wanted: readonly Direction[]): Promise<(FriendRow | undefined)[]> {
  const rows = await List.getMany(
    context,
    wanted.map(({ from, to }) => [friendRowsOf(from), `wish.${to}`]),
  );
  return wanted.map(({ from, to }) => rows.find((row) => row.playerId === from && otherIn(row) === to));
}

/** The players for whom this one has a wish. It gives one more than the limit, if there are more. */
export async function wishedBy(context: Context, playerId: string): Promise<string[]> {
  const range = { descending: true, consistent: true, pageSize: LIMITS.friends + 1 };
  return (await take(friendRowsOf(playerId).rows(context, range), range.pageSize)).filter(isWish).map(otherIn);
}

export const addWish = (context: Context, { from, to }: Direction, wish: Pick<FriendRow, 'at' | 'isQuiet'>) =>
  friendRowsOf(from).add(context, { id: `wish.${to}`, playerId: from, ...wish }, isAbsent);

export const removeWish = (context: Context, { from, to }: Direction) =>
  friendRowsOf(from).remove(context, `wish.${to}`);

export const addRequest = (context: Context, { from, to }: Direction, at: number) =>
  friendRowsOf(to).add(context, { id: `request.${from}`, playerId: to, at });

/** Removes the request for the wish that was made at this time. If its sender has asked again since, the new request stays. */
export const removeRequest = (context: Context, { from, to }: Direction, at: number) =>
  friendRowsOf(to).remove(context, `request.${from}`, equals('at', at));

/** Takes a deleted player off everybody's list, and empties their own. Resolves to false if time ran short. */
export const eraseFriends = (context: Context, playerId: string): Promise<boolean> =>
  drain(context, friendRowsOf(playerId), async (row) => {
    const others = friendRowsOf(otherIn(row));
    await Promise.all([others.remove(context, `wish.${playerId}`), others.remove(context, `request.${playerId}`)]);
    await friendRowsOf(playerId).remove(context, row.id);
  });
