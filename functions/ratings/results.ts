// Adds finished duels to their players' ratings, seasons and records of wins and losses, and takes voided duels off them.
import { type Placing, updateEntries } from '../boards/placings.ts';
import { outcome } from '../engine/game.ts';
import { otherSeat } from '../engine/mode.ts';
import { countOnce, noteOn } from '../games/count-once.ts';
import type { RecordResults } from '../games/owed.ts';
import { rowIdOf } from '../games/player-lists.ts';
import { endedAtOf, type GameRecord, hasWon, playerIdsOf, ratedSetOf, seatHeldBy } from '../games/record.ts';
import { allFinish, forEachOf, groupBy } from '../platform/iteration.ts';
import { seasonAt } from '../platform/seasons.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { type Counted, isProvisional, ratingFor, withRatingFor } from '../players/rating.ts';
import { changePlayer } from '../players/store.ts';
import { optionsOf } from '../service/options.ts';
import { withoutResult, withResult } from './duel-record.ts';
import { addToHistory } from './history.ts';
import { checkLadderAt, restsOnVoidedGames, updateLadder } from './ladder.ts';
import { lapseOf, rateGame, withoutChange } from './rating.ts';
import { countInSeasons } from './season-results.ts';

const isOwedWin = ({ game, seats, owedSince }: GameRecord): boolean =>
  seats[1] !== undefined && outcome(game)?.winner !== undefined && owedSince !== undefined;

/** An owed duel as one of its players fared in it. */
function resultFor(playerId: string, record: GameRecord) {
  const seat = seatHeldBy(record, playerId)!;
  return {
    won: hasWon(record, playerId),
    endedAt: record.owedSince!,
    /** The opponent's skill when the duel ended. It is undefined if the duel was not rated. */
    opponent: record.seats[otherSeat(seat)]?.skillAtEnd,
    ratingChange: record.seats[seat]?.ratingChange,
  };
}

type Step = { item: Player; note: Omit<Counted, 'id'> };

/** Uses the player's current rating, so that duels which overlap are rated as if they had been played in sequence. */
function addDuel(player: Player, record: GameRecord): Step {
  const { won, opponent, endedAt } = resultFor(player.id, record);
  const duels = withResult(player.duels, rowIdOf(record), won);
  if (!opponent) return { item: { ...player, duels }, note: {} };

  const own = ratingFor(player, ratedSetOf(record));
  const { rating, change } = rateGame(own.rating, { opponent, won }, endedAt);
  const mayBeOnLadder = isProvisional(rating) ? own.mayBeOnLadder : true;
  const note = {
    after: { value: rating.value, games: rating.games },
    change,
    isEstablished: (!isProvisional(rating) && !restsOnVoidedGames({ ...own, rating })) || undefined,
  };
  return { item: withRatingFor({ ...player, duels }, ratedSetOf(record), { rating, mayBeOnLadder }), note };
}

function removeDuel(player: Player, record: GameRecord): Step {
  const { won, ratingChange } = resultFor(player.id, record);
  const duels = withoutResult(player.duels, rowIdOf(record), won);
  const own = ratingFor(player, ratedSetOf(record));
  if (ratingChange === undefined || !own.rating) return { item: { ...player, duels }, note: {} };

  const rating = withoutChange(own.rating, ratingChange);
  const voidedGames = (own.voidedGames ?? 0) + 1;
  const after = { value: rating.value, games: rating.games };
  const isEstablished = !restsOnVoidedGames({ rating, voidedGames }) || undefined;
  const note = { after, change: rating.value - own.rating.value, voidNumber: voidedGames, isEstablished };
  return { item: withRatingFor({ ...player, duels }, ratedSetOf(record), { rating, voidedGames }), note };
}

const countDuel = (player: Player, record: GameRecord): Step =>
  record.voidedAt === undefined ? addDuel(player, record) : removeDuel(player, record);

/**
 * Adds a rated duel to the player's history and to its season. Both are worked out from the note on the player's item, so a
 * retry does the same again. If there is no note, another caller has settled the duel.
 */
async function recordRatedDuel(context: Context, player: Player, record: GameRecord): Promise<Placing[]> {
  const { won, endedAt, ratingChange } = resultFor(player.id, record);
  const { after, change = ratingChange!, voidNumber, isEstablished = false } = noteOn(player, record) ?? {};
  if (!after) return [];
  const { seasons } = await optionsOf(context);
  const voided = voidNumber !== undefined || undefined;
  const season = seasons && !voided ? seasonAt(seasons, endedAtOf(record)).id : undefined;
  const game = { gameId: record.id, rating: after.value, change, won, endedAt, voided, season };
  const history = { playerId: player.id, ruleSet: ratedSetOf(record) };
  await addToHistory(context, history, { games: after.games, voidNumber }, game);
  return countInSeasons(context, { record, history, game, number: after.games, isEstablished }, seasons);
}

/** Resolves to the ratings and the placings whose entries the caller must update. */
async function countForPlayer(context: Context, playerId: string, duels: readonly GameRecord[]) {
  const player = await changePlayer(context, playerId, (read) => countOnce(context, read, duels, countDuel));
  if (!player) return { ratings: [], placings: [] };
  const rated = duels.filter((record) => resultFor(playerId, record).opponent);
  const placings: Placing[] = [];
  // These run one after another, since most of them change the same placing.
  for (const record of rated) placings.push(...(await recordRatedDuel(context, player, record)));
  const ruleSets = [...new Set(rated.map(ratedSetOf))];
  await forEachOf(ruleSets, async (ruleSet) => {
    const { rating } = ratingFor(player, ruleSet);
    if (rating && !isProvisional(rating)) await checkLadderAt(context, ruleSet, playerId, lapseOf(rating));
  });
  return { ratings: ruleSets.map((ruleSet) => ({ player, ruleSet })), placings };
}

export const countResults: RecordResults = async (context, records, retryOptions) => {
  const duels = records.filter(isOwedWin).sort((a, b) => a.owedSince! - b.owedSince!);
  const changes: Awaited<ReturnType<typeof countForPlayer>>[] = [];
  await forEachOf(new Set(duels.flatMap(playerIdsOf)), async (playerId) => {
    const own = duels.filter((record) => playerIdsOf(record).includes(playerId));
    changes.push(await countForPlayer(context, playerId, own));
  });
  const bySet = groupBy(
    changes.flatMap(({ ratings }) => ratings),
    ({ ruleSet }) => ruleSet,
  );
  await allFinish([
    forEachOf(bySet, ([ruleSet, own]) =>
      updateLadder(
        context,
        ruleSet,
        own.map(({ player }) => player),
        retryOptions,
      ),
    ),
    updateEntries(
      context,
      changes.flatMap(({ placings }) => placings),
      retryOptions,
    ),
  ]);
};
