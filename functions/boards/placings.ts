// A placing is a player's results in one ranking that adds games up, which is a season or an arena. Their entry there follows from the
// placing, and from whether they may score. A player's placings are one list, so moderation can find every ranking that they are in.
import { countOnce } from '../games/count-once.ts';
import type { RetryOptions } from '../games/owed.ts';
import type { GameRecord } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { drain } from '../platform/storage/drain.ts';
import { List } from '../platform/storage/list.ts';
import { hasExpired } from '../platform/time.ts';
import { mayScore } from '../players/player.ts';
import { loadPlayers } from '../players/store.ts';
import type { Position } from './position.ts';
import { isRetained, type Ranking, rankingWithKey } from './ranking.ts';
import { ttlOf } from './store.ts';
import { changeEntries } from './tallies.ts';

/** The part of a placing that the export shows. Each kind of ranking keeps what it needs beside this. */
export interface Results {
  readonly won: number;
  readonly lost: number;
  readonly rating?: number;
}

/** A placing's id is its ranking's key. */
export interface Placing<Kept extends Results = Results> extends Versioned {
  readonly playerId: string;
  readonly results?: Kept;
  /** Absent while the results are not enough for an entry. */
  readonly position?: Position | undefined;
  /** Set once it has had a position. */
  readonly mayHaveEntry?: true | undefined;
  readonly counted?: readonly { readonly id: string }[];
}

/** How one ranking adds up one player's games. */
export interface Scoring<Kept extends Results> {
  readonly ranking: Ranking;
  readonly playerId: string;
  add(results: Kept | undefined, record: GameRecord): Kept;
  positionOf(results: Kept): Position | undefined;
}

const placingsOf = <Kept extends Results>(playerId: string) => new List<Placing<Kept>>('placing', playerId);

/** Adds owed games to a placing, each exactly once. The caller must then pass the placing to `updateEntries`. */
export function countOnPlacing<Kept extends Results>(
  context: Context,
  { ranking, playerId, add, positionOf }: Scoring<Kept>,
  records: readonly GameRecord[],
): Promise<Placing> {
  const list = placingsOf<Kept>(playerId);
  const count = (placing: Placing<Kept>, record: GameRecord) => ({
    item: { ...placing, results: add(placing.results, record) },
    note: {},
  });
  return untilWon(async () => {
    const stored = await list.get(context, ranking.key, { consistent: true });
    const before = stored ?? { id: ranking.key, version: 0, playerId, expires: ttlOf(ranking) };
    const counted = await countOnce(context, before, records, count);
    if (counted === before) return before;
    const position = positionOf(counted.results!);
    const after = {
      ...counted,
      version: before.version + 1,
      position,
      mayHaveEntry: position ? (true as const) : before.mayHaveEntry,
    };
    return (await list.add(context, after, equals('version', stored?.version))) ? after : LOST;
  });
}

/**
 * Sets the players' entries from their placings, which are read after the tally. The tally is written even when no entry changes.
 * A slower writer who holds an older placing, or has not seen a ban, then fails and reads again.
 */
function changeRanking(context: Context, ranking: Ranking, playerIds: readonly string[], retryOptions: RetryOptions) {
  async function decide(current: ReadonlyMap<string, unknown>) {
    const ids = [...current.keys()];
    const [players, placings] = await Promise.all([
      loadPlayers(context, ids),
      List.getMany(
        context,
        ids.map((id) => [placingsOf(id), ranking.key]),
      ),
    ]);
    const positionOf = (id: string) =>
      mayScore(players.get(id), context.now()) ? placings.find(({ playerId }) => playerId === id)?.position : undefined;
    return new Map(ids.map((id) => [id, { position: positionOf(id) }]));
  }
  return changeEntries(context, ranking, { playerIds, decide, ...retryOptions });
}

export function updateEntries(
  context: Context,
  placings: readonly Placing[],
  retryOptions: RetryOptions = {},
): Promise<void> {
  const byRanking = groupBy(
    placings.filter(({ mayHaveEntry }) => mayHaveEntry),
    ({ id }) => id,
  );
  return forEachOf(byRanking, async ([key, own]) => {
    const ranking = rankingWithKey(key);
    if (ranking && isRetained(ranking, context.now()))
      await changeRanking(
        context,
        ranking,
        own.map(({ playerId }) => playerId),
        retryOptions,
      );
  });
}

/** A player's placings in every ranking of one leaderboard. */
export async function* placingsOn<Kept extends Results>(context: Context, playerId: string, leaderboardName: string) {
  const prefix = `${leaderboardName}/`;
  for await (const placing of placingsOf<Kept>(playerId).rows(context, {
    before: `${prefix}~`,
    descending: true,
    consistent: true,
  })) {
    if (!placing.id.startsWith(prefix)) return;
    yield placing;
  }
}

/** Updates every entry of a player who has been restricted or let back. */
export const updateAllEntries = (context: Context, playerId: string): Promise<void> =>
  forEachOf(placingsOf(playerId).rows(context, { consistent: true }), (placing) => updateEntries(context, [placing]));

/** For a deleted player. Resolves to false if time ran short. */
export const erasePlacings = (context: Context, playerId: string): Promise<boolean> =>
  drain(context, placingsOf(playerId), async (placing) => {
    await updateEntries(context, [placing]);
    await placingsOf(playerId).remove(context, placing.id);
  });

export async function pageOfPlacings(context: Context, playerId: string, size: number, before?: string) {
  const { rows, last } = await placingsOf(playerId).page(context, size, before);
  const items = rows
    .filter((row) => !hasExpired(row, context.now()))
    .map(({ id, results }) => {
      const { won, lost, rating } = results!;
      return { board: id, won, lost, rating };
    });
  return { items, last };
}
