import { Problem } from '../contract/problems.ts';
import { isId } from '../platform/crypto.ts';
import { take } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import { queryIndex } from '../platform/storage/indexes.ts';
import { toIso } from '../platform/time.ts';
import { mayScore, type Player, type StoredPlayer } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import { addCounts, type Counts, countOf, ranksIn, totalOf } from './counts.ts';
import { unpack } from './packed-counts.ts';
import { fromPosition, type Position, type Score, toPosition } from './position.ts';
import { type Ranking, rankingsOf } from './ranking.ts';
import { entries, entryId, shardsOf, tallies, tallyId } from './store.ts';

export interface RankedScore<Field extends string> {
  readonly rank: number;
  readonly player: Player;
  readonly score: Score<Field>;
}

export interface PageRequest {
  readonly limit: number;
  readonly beyond: Position | undefined;
  /** Makes it a board of these players alone. */
  readonly players?: readonly string[] | undefined;
}

async function loadCounts(context: Context, ranking: Ranking, consistent: boolean): Promise<Counts> {
  const found = await tallies.getMany(context, shardsOf(ranking).map(tallyId), { consistent });
  return addCounts(...[...found.values()].map((tally) => unpack(tally.counts)));
}

/** How many entries each of these rankings has. */
export async function totalsOf(context: Context, rankings: readonly Ranking[]): Promise<number[]> {
  const found = await tallies.getMany(context, rankings.flatMap(shardsOf).map(tallyId), { consistent: false });
  return rankings.map((ranking) =>
    totalOf(addCounts(...shardsOf(ranking).map((shard) => unpack(found.get(tallyId(shard))?.counts)))),
  );
}

/** Reads from the table and not from the index, which lags, so that a score that was just posted is included. */
async function loadPositions(context: Context, ranking: Ranking, playerIds: readonly string[]): Promise<Position[]> {
  const found = await entries.getMany(
    context,
    playerIds.filter(isId).map((id) => entryId(ranking, id)),
  );
  return [...found.values()].flatMap((entry) => entry.position ?? []).sort();
}

/**
 * Gives the `count` positions nearest to `beyond` on one side of it, nearest first. Each shard is asked for that many,
 * since one shard might hold them all.
 */
async function mergeShards(
  context: Context,
  ranking: Ranking,
  count: number,
  range: { beyond: Position | undefined; descending?: boolean },
) {
  const shards = await Promise.all(
    shardsOf(ranking).map((partition) =>
      take(queryIndex(context, 'Scores', 'Ranking', { ...range, partition, pageSize: count }), count),
    ),
  );
  const positions = shards.flatMap((rows) => rows.map((row) => row.sortKey)).sort();
  return (range.descending ? positions.reverse() : positions).slice(0, count);
}

/**
 * Names are read from the players' items and never copied to entries. A new name therefore shows on every board at
 * once, and a removed player on none.
 */
async function withPlayers<Field extends string>(
  context: Context,
  { leaderboard }: Ranking<Field>,
  positions: readonly Position[],
  { counts, consistent }: { counts: Counts; consistent: boolean },
): Promise<RankedScore<Field>[]> {
  const playerIds = positions.map((position) => fromPosition(leaderboard, position).playerId);
  const players = await loadPlayers(context, playerIds, { consistent });
  const rankOf = ranksIn(counts);
  return positions.flatMap((position) => {
    const score = fromPosition(leaderboard, position);
    const player = players.get(score.playerId);
    // While the index catches up with a change, it can hold the player twice. Only the first row is shown.
    players.delete(score.playerId);
    return mayScore(player, context.now()) ? { rank: rankOf(position), player, score } : [];
  });
}

async function readAmong(
  context: Context,
  ranking: Ranking,
  players: readonly string[],
  beyond = '',
): Promise<[Position[], Counts]> {
  const positions = await loadPositions(context, ranking, players);
  return [
    positions.filter((position) => position > beyond),
    addCounts(...positions.map((position) => countOf(position))),
  ];
}

export async function readPage<Field extends string>(
  context: Context,
  ranking: Ranking<Field>,
  { limit, beyond, players }: PageRequest,
) {
  const [positions, counts] = players
    ? await readAmong(context, ranking, players, beyond)
    : await Promise.all([mergeShards(context, ranking, limit + 1, { beyond }), loadCounts(context, ranking, false)]);
  return {
    items: await withPlayers(context, ranking, positions.slice(0, limit), { counts, consistent: false }),
    total: totalOf(counts),
    last: positions.length > limit ? positions[limit - 1] : undefined,
  };
}

async function locate(context: Context, ranking: Ranking, playerId: string) {
  const [[position], counts] = await Promise.all([
    loadPositions(context, ranking, [playerId]),
    loadCounts(context, ranking, true),
  ]);
  return { position, counts };
}

/** `unposted` is a score of theirs that is on its way to the board. */
export async function rankOfPlayer<Field extends string>(
  context: Context,
  ranking: Ranking<Field>,
  playerId: string,
  unposted?: Score<Field>,
): Promise<number | undefined> {
  const { position, counts } = await locate(context, ranking, playerId);
  // `sort` puts the better position first, and undefined last.
  const [best] = [position, unposted && toPosition(ranking.leaderboard, unposted)].sort();
  return best ? ranksIn(counts)(best) : undefined;
}

const noEntry = () => new Problem('not-found', 'The player with this id has no entry on this board.');

/** Throws `not-found` for a player with no entry. */
export async function readStanding<Field extends string, Shown>(
  context: Context,
  ranking: Ranking<Field>,
  playerId: string,
  around: number,
  show: (ranked: RankedScore<Field>) => Shown,
) {
  const { position, counts } = await locate(context, ranking, playerId);
  if (!position) throw noEntry();
  const neighbours = async (descending: boolean) => {
    // One extra row is read, in case the index still holds the player's own earlier entry.
    const nearest = around > 0 ? await mergeShards(context, ranking, around + 1, { beyond: position, descending }) : [];
    return nearest.filter((other) => !other.endsWith(playerId)).slice(0, around);
  };
  const [above, below] = await Promise.all([neighbours(true), neighbours(false)]);
  const found = await withPlayers(context, ranking, [...above.reverse(), position, ...below], {
    counts,
    consistent: true,
  });
  const at = found.findIndex((entry) => entry.player.id === playerId);
  if (at < 0) throw noEntry();
  const shown = found.map(show);
  return { entry: shown[at] as Shown, total: totalOf(counts), above: shown.slice(0, at), below: shown.slice(at + 1) };
}

export async function scoreOf<Field extends string>(context: Context, ranking: Ranking<Field>, playerId: string) {
  const [position] = await loadPositions(context, ranking, [playerId]);
  return position === undefined ? undefined : fromPosition(ranking.leaderboard, position);
}

/** Each entry that a player has on the score boards, with its ranking's key as `board`. */
export async function entriesOf(context: Context, player: StoredPlayer) {
  const rankings = rankingsOf(player, context.now());
  const found = await entries.getMany(
    context,
    rankings.map((ranking) => entryId(ranking, player.id)),
  );
  return rankings.flatMap((ranking) => {
    const position = found.get(entryId(ranking, player.id))?.position;
    if (!position) return [];
    const { score, shots, achievedAt } = fromPosition(ranking.leaderboard, position);
    return { board: ranking.key, score, shots, achievedAt: toIso(achievedAt) };
  });
}
