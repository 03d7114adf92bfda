// Whether a call for a stranger begins a new search, goes on with one of the player's others, or is refused.
import { rateLimited } from '../contract/problems.ts';
import { hasBegun } from '../engine/duel/ending.ts';
import { isFinished, status } from '../engine/game.ts';
import type { Call } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { rateLimitOf } from '../platform/http/rate-limit.ts';
import type { Context } from '../platform/services.ts';
import {
  latestSign,
  loadSearchRecord,
  type Progress,
  progressOf,
  type SearchRecord,
  writeSearchRecord,
} from './search.ts';
import { isRecent, RECENT_MS, SEARCHES_KEPT } from './tuning.ts';
import { isLive, isWait, queueFor, stageBeganAt, type Wish } from './wait.ts';

/**
 * Whether a player who asks now is only keeping their place. That is also so for one who was paired a moment ago, and has
 * not yet seen the game. A new search would pair them twice.
 */
function goesOn(context: Context, record: SearchRecord, { duel, isChoosing, hasWaited }: Progress): boolean {
  if (!duel || isWait(duel)) return duel !== undefined || isChoosing;
  const isJustPaired = status(duel.game) === 'placing' && isRecent(context, stageBeganAt(duel.game));
  return hasWaited && isJustPaired && !latestSign(record, duel.id);
}

/** Whether a later search must still know of this one. A slow duel matters only until it can no longer be a no-show. */
function isOpen({ search, duel, isChoosing }: Progress): boolean {
  if (!duel) return isChoosing;
  return !isFinished(duel.game) && (search.isLive || !hasBegun(duel.game));
}

function refuseAtLimit(context: Context, open: readonly Progress[], limit: number): void {
  const live = open.filter(({ search }) => search.isLive);
  if (limit === 0 || live.length < limit) return;
  const soonest = Math.min(...live.map(({ search, duel }) => duel?.game.deadline ?? search.beganAt + RECENT_MS));
  const reason = `The liveDuels limit is ${limit} unfinished duels with strangers, on clocks under an hour. Finish one.`;
  throw rateLimited(reason, soonest - context.now());
}

/** Gives the id of the search that the call belongs to. That is its own, unless another goes on in the same queue. */
export function admitSearch(context: GameContext, { playerId, newGameId: id }: Call, wish: Wish): Promise<string> {
  const search = { id, queue: queueFor(wish), isLive: isLive(wish.rules), beganAt: context.now() };
  const limit = rateLimitOf(context, 'liveDuels');
  return untilWon(async () => {
    const { record, earlierWaitId } = await loadSearchRecord(context, playerId, search.queue);
    if (record.searches.some((it) => it.id === id && isRecent(context, it.beganAt))) return id;
    const [others, earlier] = await Promise.all([
      progressOf(
        context,
        playerId,
        record.searches.filter((it) => it.id !== id),
      ),
      progressOf(context, playerId, earlierWaitId ? [{ ...search, id: earlierWaitId, beganAt: 0 }] : []),
    ]);
    const ongoing = [...others, ...earlier].find(
      (it) => it.search.queue === search.queue && goesOn(context, record, it),
    );
    if (ongoing) return ongoing.search.id;

    const open = others.filter(isOpen);
    if (search.isLive) refuseAtLimit(context, open, limit);
    // Slow searches are the first to be forgotten, so that a player cannot push their live ones out of the count.
    const kept = open.map((it) => it.search).sort((a, b) => Number(a.isLive) - Number(b.isLive));
    const searches = [...kept.slice(-Math.max(SEARCHES_KEPT, limit)), search];
    return (await writeSearchRecord(context, record, { searches })) ? id : LOST;
  });
}
