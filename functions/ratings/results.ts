// Adds finished duels to their players' ratings and records, each exactly once.
import { outcome } from '../engine/game.ts';
import { otherSeat } from '../engine/mode.ts';
import type { RecordResults } from '../games/owed.ts';
import { gameIdIn, rowIdOf } from '../games/player-lists.ts';
import { type GameRecord, playerIdsOf, seatHeldBy } from '../games/record.ts';
import { readGames } from '../games/store.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { isProvisional } from '../players/rating.ts';
import { changePlayer } from '../players/store.ts';
import { addToHistory } from './history.ts';
import { checkLadderAt, updateLadder } from './ladder.ts';
import { lapseOf, rateGame } from './rating.ts';

/** One player's part in one finished duel. */
interface Part {
  readonly playerId: string;
  readonly record: GameRecord;
  readonly won: boolean;
  readonly endedAt: number;
}

function partsIn(record: GameRecord): Part[] {
  const winner = outcome(record.game)?.winner;
  const endedAt = record.owedSince;
  if (!record.seats[1] || winner === undefined || endedAt === undefined) return [];
  return playerIdsOf(record).map((playerId, seat) => ({ playerId, record, endedAt, won: seat === winner }));
}

const changeShownIn = ({ record, playerId }: Part) => record.seats[seatHeldBy(record, playerId)!]?.ratingChange;
/** Undefined unless the duel was rated and had a winner. */
const opponentSkillIn = ({ record, playerId }: Part) =>
  record.seats[otherSeat(seatHeldBy(record, playerId)!)]?.skillAtEnd;

function withResult(player: Player, part: Part): Player {
  const { won = 0, lost = 0, streak = 0 } = player.duels ?? {};
  const duels = part.won ? { won: won + 1, lost, streak: streak + 1 } : { won, lost: lost + 1, streak: 0 };
  return { ...player, duels };
}

/** The game is rated from the rating that the player has now, so games that overlap give what they would one at a time. */
function withPart(player: Player, part: Part): Player {
  const opponent = opponentSkillIn(part);
  const rated = opponent && rateGame(player.rating, { opponent, won: part.won }, part.endedAt);
  const { rating, change } = rated ?? {};
  const counted = { id: rowIdOf(part.record), after: rating && { value: rating.value, games: rating.games }, change };
  return {
    ...withResult(player, part),
    ...(rating && { rating }),
    ...(rating && !isProvisional(rating) && { mayBeOnLadder: true }),
    counted: [...(player.counted ?? []), counted],
  };
}

/**
 * The player's item lists the games that it has counted, for as long as they are marked as owed. The games are read after
 * the player, so a slow caller finds a game either on that list or unmarked: see docs/races.md.
 */
function countOnce(context: Context, playerId: string, parts: readonly Part[]): Promise<Player | undefined> {
  return changePlayer(context, playerId, async (player) => {
    const { counted = [] } = player;
    const uncounted = parts.filter(({ record }) => !counted.some(({ id }) => id === rowIdOf(record)));
    if (uncounted.length === 0) return player;
    const ids = [...uncounted.map(({ record }) => record.id), ...counted.map(gameIdIn)];
    const games = [...(await readGames(context, ids, { consistent: true })).values()];
    const owed = new Set(games.filter(({ owedSince }) => owedSince !== undefined).map(rowIdOf));
    const due = uncounted.filter(({ record }) => owed.has(rowIdOf(record)));
    if (due.length === 0) return player;
    return due.reduce(withPart, { ...player, counted: counted.filter(({ id }) => owed.has(id)) });
  });
}

async function addHistoryAndLapse(context: Context, player: Player, rated: readonly Part[]): Promise<void> {
  await forEachOf(rated, async (part) => {
    const { record, won, endedAt } = part;
    const { after, change = changeShownIn(part)! } = player.counted?.find(({ id }) => id === rowIdOf(record)) ?? {};
    const game = { gameId: record.id, change, won, endedAt };
    if (after) await addToHistory(context, player.id, after.games, { ...game, rating: after.value });
  });
  if (player.rating && !isProvisional(player.rating)) await checkLadderAt(context, player.id, lapseOf(player.rating));
}

export const countResults: RecordResults = async (context, records, retryOptions) => {
  const parts = records.flatMap(partsIn).sort((a, b) => a.endedAt - b.endedAt);
  const rerated: Player[] = [];
  await forEachOf(
    groupBy(parts, ({ playerId }) => playerId),
    async ([playerId, own]) => {
      const player = await countOnce(context, playerId, own);
      const rated = own.filter(opponentSkillIn);
      if (!player || rated.length === 0) return;
      await addHistoryAndLapse(context, player, rated);
      rerated.push(player);
    },
  );
  await updateLadder(context, rerated, retryOptions);
};
