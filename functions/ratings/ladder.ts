// Who is on the ladder follows from each player's item and the time alone. This makes the entries agree with that.
import { LADDER } from '../boards/leaderboards.ts';
import { type Position, toPosition } from '../boards/position.ts';
import { allTime } from '../boards/ranking.ts';
import { type Changes, changeEntries } from '../boards/tallies.ts';
import type { RetryOptions } from '../games/owed.ts';
import { shardOf } from '../platform/crypto.ts';
import { batchesOf, forEachOf, inBatchOrOneByOne } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { List } from '../platform/storage/list.ts';
import { toSortable } from '../platform/time.ts';
import { mayScore, type Player, type StoredPlayer } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { lapseOf } from './rating.ts';

export const THE_LADDER = allTime(LADDER);

/** A row's id is `<when it falls due>.<player id>`. The count of shards is part of the stored format. */
const CHECKS = Array.from({ length: 4 }, (_, shard) => new List('ladderCheck', shard));
const CHECKS_A_STEP = 100;

export function positionOf(player: Player | undefined, now: number): Position | undefined {
  if (!mayScore(player, now) || !player.rating || now >= lapseOf(player.rating)) return undefined;
  return toPosition(LADDER, { playerId: player.id, rating: player.rating.value, achievedAt: player.rating.playedAt });
}

/**
 * The players are read after the tally, so the last swap always has the latest rating. An entry is written even when it
 * stays the same, unless `isNeedless`. That sends back a slower caller, who read the player before they changed.
 */
function changeLadder(
  context: Context,
  playerIds: readonly string[],
  { isNeedless, ...retryOptions }: RetryOptions & { isNeedless?: Needless },
) {
  const decide: Changes['decide'] = async (current) => {
    const players = await loadPlayers(context, [...current.keys()]);
    const changes = [...current].flatMap(([id, entry]) => {
      const position = positionOf(players.get(id), context.now());
      return position === entry?.position && isNeedless?.(position, players.get(id))
        ? []
        : [[id, { position }] as const];
    });
    return new Map(changes);
  };
  return changeEntries(context, THE_LADDER, { playerIds, decide, ...retryOptions });
}

type Needless = (position: Position | undefined, player: Player | undefined) => boolean;

/** For players whose item has changed. */
export const updateLadder = (
  context: Context,
  players: readonly StoredPlayer[],
  retryOptions: RetryOptions = {},
): Promise<void> =>
  changeLadder(
    context,
    players.flatMap(({ id, mayBeOnLadder }) => (mayBeOnLadder ? id : [])),
    retryOptions,
  );

/** Has the sweeper look at a player's entry, at a time when it may have to come or go with no write to the player. */
export const checkLadderAt = (context: Context, playerId: string, time: number): Promise<unknown> =>
  CHECKS[shardOf(playerId, CHECKS.length)]!.add(context, { id: `${toSortable(time)}.${playerId}` });

/** `failed` hears of each player who could not be looked at. Their row stays, and holds up no other. */
export function runLadderChecks(context: Context, failed: (error: unknown, playerId: string) => void): Promise<void> {
  const playerIdIn = ({ id }: Item) => id.slice(id.indexOf('.') + 1);
  // Most checks find a player who has played since, or one who is gone.
  const isNeedless: Needless = (position, player) => position !== undefined || !player;
  return forEachOf(CHECKS, async (list) => {
    async function check(rows: readonly Item[]): Promise<void> {
      await changeLadder(context, rows.map(playerIdIn), { isNeedless });
      await forEachOf(rows, ({ id }) => list.remove(context, id));
    }
    for await (const rows of batchesOf(list.rows(context, { before: toSortable(context.now() + 1) }), CHECKS_A_STEP)) {
      await inBatchOrOneByOne(context, rows, check, (error, row) => failed(error, playerIdIn(row)));
      if (!context.hasTimeToSpare()) return;
    }
  });
}
