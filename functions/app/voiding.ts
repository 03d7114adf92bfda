// Voiding a duel marks it as owed a second time, and settling it then takes the result off both players. So, like a result, a
// voiding counts exactly once, and the follower or the sweeper finishes it after a crash.
import { Problem } from '../contract/problems.ts';
import { isFinished, outcome } from '../engine/game.ts';
import { SEATS } from '../engine/mode.ts';
import { commit, type GameContext } from '../games/commit.ts';
import { loadGame } from '../games/load.ts';
import { settle } from '../games/owed.ts';
import { type GameRecord, isRated, playerIdsOf, ratedSetOf, withOccupant } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { findInHistory } from '../ratings/history.ts';
import { recordAllResults } from './record-results.ts';

export function requireResult({ game, seats }: GameRecord): void {
  if (!isFinished(game)) throw new Problem('not-finished', 'A game can be voided only after it has ended.');
  if (!seats[1] || outcome(game)?.winner === undefined)
    throw new Problem('no-result', 'Only a duel that one person won against another changes ratings and records.');
}

/** The changes that a duel shows are a preview. If it overlapped with another, only the history has the points that counted. */
async function withTrueChanges(context: GameContext, record: GameRecord): Promise<GameRecord> {
  if (!isRated(record)) return record;
  const ruleSet = ratedSetOf(record);
  const rows = await Promise.all(
    playerIdsOf(record).map((playerId) => findInHistory(context, { playerId, ruleSet }, record.id)),
  );
  return SEATS.reduce((it, seat) => withOccupant(it, seat, { ratingChange: rows[seat]?.change ?? 0 }), record);
}

function markVoided(context: GameContext, id: string): Promise<unknown> {
  return untilWon(async () => {
    const before = await loadGame(context, id);
    requireResult(before);
    if (before.voidedAt !== undefined) return before;
    // A game can owe only one thing, so it is read again once its result has counted.
    if (before.owedSince !== undefined) return settle(context, recordAllResults, [before]).then(() => LOST);
    const now = context.now();
    const after = { ...(await withTrueChanges(context, before)), voidedAt: now, owedSince: now };
    return commit(context, before, after);
  });
}

/** Resolves to the voided duel. A duel that is voided already is only settled, in case that is still to do. */
export async function voidResult(context: GameContext, id: string): Promise<GameRecord> {
  await markVoided(context, id);
  // The commit has tried to settle the duel, but gives up on a busy ladder. Staff can wait.
  const voided = await loadGame(context, id);
  await settle(context, recordAllResults, [voided]);
  return voided;
}
