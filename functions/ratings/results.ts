// Adds finished duels to their players' ratings and records of wins and losses, and takes voided duels off them.
import { outcome } from '../engine/game.ts';
import { otherSeat } from '../engine/mode.ts';
import { countOnce, noteOn } from '../games/count-once.ts';
import type { RecordResults } from '../games/owed.ts';
import { rowIdOf } from '../games/player-lists.ts';
import { type GameRecord, playerIdsOf, ratedSetOf, seatHeldBy } from '../games/record.ts';
import { forEachOf, groupBy } from '../platform/iteration.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';
import { type Counted, isProvisional, ratingFor, withRatingFor } from '../players/rating.ts';
import { changePlayer } from '../players/store.ts';
import { withoutResult, withResult } from './duel-record.ts';
import { addToHistory } from './history.ts';
import { checkLadderAt, updateLadder } from './ladder.ts';
import { lapseOf, rateGame, withoutChange } from './rating.ts';

const isOwedWin = ({ game, seats, owedSince }: GameRecord): boolean =>
  seats[1] !== undefined && outcome(game)?.winner !== undefined && owedSince !== undefined;

/** An owed duel as one of its players fared in it. */
function resultFor(playerId: string, record: GameRecord) {
  const seat = seatHeldBy(record, playerId)!;
  return {
    won: seat === outcome(record.game)?.winner,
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
  const note = { after: { value: rating.value, games: rating.games }, change };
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
  const note = { after, change: rating.value - own.rating.value, voidNumber: voidedGames };
  return { item: withRatingFor({ ...player, duels }, ratedSetOf(record), { rating, voidedGames }), note };
}

const countDuel = (player: Player, record: GameRecord): Step =>
  record.voidedAt === undefined ? addDuel(player, record) : removeDuel(player, record);

/** The row is made from the note on the player's item, so a retry writes the same row. */
async function addHistoryRow(context: Context, player: Player, record: GameRecord): Promise<void> {
  const { won, endedAt, ratingChange } = resultFor(player.id, record);
  const { after, change = ratingChange!, voidNumber } = noteOn(player, record) ?? {};
  const game = { gameId: record.id, change, won, endedAt, voided: voidNumber !== undefined || undefined };
  const history = { playerId: player.id, ruleSet: ratedSetOf(record) };
  if (after) await addToHistory(context, history, { games: after.games, voidNumber }, { ...game, rating: after.value });
}

/** A player whose rating in a rule set may have changed, and with it their place on that ladder. */
interface Rerated {
  readonly player: Player;
  readonly ruleSet: string;
}

async function countForPlayer(context: Context, playerId: string, duels: readonly GameRecord[]): Promise<Rerated[]> {
  const player = await changePlayer(context, playerId, (read) => countOnce(context, read, duels, countDuel));
  if (!player) return [];
  const rated = duels.filter((record) => resultFor(playerId, record).opponent);
  await forEachOf(rated, (record) => addHistoryRow(context, player, record));
  const ruleSets = [...new Set(rated.map(ratedSetOf))];
  await forEachOf(ruleSets, async (ruleSet) => {
    const { rating } = ratingFor(player, ruleSet);
    if (rating && !isProvisional(rating)) await checkLadderAt(context, ruleSet, playerId, lapseOf(rating));
  });
  return ruleSets.map((ruleSet) => ({ player, ruleSet }));
}

export const countResults: RecordResults = async (context, records, retryOptions) => {
  const duels = records.filter(isOwedWin).sort((a, b) => a.owedSince! - b.owedSince!);
  const rerated: Rerated[] = [];
  await forEachOf(new Set(duels.flatMap(playerIdsOf)), async (playerId) => {
    const own = duels.filter((record) => playerIdsOf(record).includes(playerId));
    rerated.push(...(await countForPlayer(context, playerId, own)));
  });
  await forEachOf(
    groupBy(rerated, ({ ruleSet }) => ruleSet),
    ([ruleSet, own]) =>
      updateLadder(
        context,
        ruleSet,
        own.map(({ player }) => player),
        retryOptions,
      ),
  );
};
