// Whether a call for a stranger begins a new search, goes on with one of the player's others, or is refused.
import { Problem, rateLimited } from '../contract/problems.ts';
import { hasBegun } from '../engine/duel/ending.ts';
import { isLive } from '../engine/duel/rules.ts';
import { isFinished } from '../engine/game.ts';
import type { Call } from '../games/call.ts';
import type { GameContext } from '../games/commit.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { rateLimitOf } from '../platform/http/rate-limit.ts';
import type { Context } from '../platform/services.ts';
import { SECOND } from '../platform/time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../platform/timeouts.ts';
import { addNoShows, endOf, isNoShowBy, NO_SHOWS_AN_HOUR, wasLeftEarly } from './no-shows.ts';
import { type Progress, progressOf } from './progress.ts';
import { latestSign, loadSearchRecord, type Search, type SearchRecord, writeSearchRecord } from './search-record.ts';
import { RECENT_MS, SEARCHES_KEPT } from './tuning.ts';
import { isWait, mayNotHaveSeenOpponent, poolKeyFor, type SearchRequest } from './wait.ts';

/**
 * Whether this earlier search is still going, so that a new request for its pool is merged into it. That is so in three cases:
 * - The earlier search is still choosing or waiting.
 * - A guest has just joined it, and the host does not know yet. A new search would give the host a second opponent.
 * - It is in an arena and its game is unfinished, since a player has one game at a time there.
 */
function isOngoing(
  context: Context,
  record: SearchRecord,
  { search, duel, seat, isChoosing, hasWaited }: Progress,
): boolean {
  if (!duel) return isChoosing;
  if (search.isInArena) return !isFinished(duel.game);
  if (isWait(duel)) return true;
  return hasWaited && mayNotHaveSeenOpponent(context, duel.game, seat) && !latestSign(record, duel.id);
}

/** Whether the duel is a no-show by this player that has not been excused. docs/reference/fair-play.md says when one is. */
const isNoShow = (record: SearchRecord, { duel, seat }: Progress): boolean =>
  duel !== undefined && isNoShowBy(duel, seat) && !latestSign(record, duel.id)?.isExcuse;

/** Whether a limit still needs this search. A duel with an hour or more for each turn matters only while it could still become a no-show. */
function mustBeRemembered(context: Context, { search, duel, seat, isChoosing }: Progress): boolean {
  if (!duel) return isChoosing;
  if (!isFinished(duel.game)) return search.isLive || !hasBegun(duel.game);
  // A slow player whose opponent gives up waiting gets no no-show: see "Leaving someone who does not come" in fair-play.md.
  // Instead, the duel takes up one of their `liveDuels` until their time to start it would have run out.
  return search.isLive && wasLeftEarly(duel, seat, context.now());
}

/**
 * A player with too many no-shows may not search for `penaltyMs`. The penalty starts at their latest no-show, or at the end of
 * their last live duel if that is later. So a player cannot serve the penalty by playing.
 */
function refuseDuringPenalty(
  context: Context,
  penaltyMs: number,
  times: readonly number[],
  searches: readonly Progress[],
): void {
  const duels = searches.flatMap(({ search, duel }) => (search.isLive && duel?.seats[1] ? duel : []));
  const ends = duels.map((duel) => (isFinished(duel.game) ? endOf(duel) : context.now()));
  const waitMs = Math.max(...times, ...ends) + penaltyMs - context.now();
  if (waitMs > 0)
    throw rateLimited(
      `You have kept ${NO_SHOWS_AN_HOUR} duels with strangers from beginning within an hour.`,
      waitMs,
      'noShows',
    );
}

function refuseAtLimit(context: Context, open: readonly Progress[], limit: number): void {
  const live = open.filter(({ search }) => search.isLive);
  if (limit === 0 || live.length < limit) return;
  const soonest = Math.min(...live.map(({ search, duel }) => duel?.game.deadline ?? search.beganAt + RECENT_MS));
  const reason =
    `The liveDuels limit is ${limit}. It counts your waits and duels with strangers on clocks under an hour, ` +
    'and a duel that your opponent gave up waiting for counts until its deadline.';
  throw rateLimited(reason, soonest - context.now(), 'liveDuels');
}

/**
 * Whether the search could lapse before the request that is retrying it has finished. The player could then start a
 * second search beside it.
 */
const mayLapseSoon = (context: Context, { beganAt }: Search): boolean =>
  context.now() + FUNCTION_TIMEOUT_SECONDS.request * SECOND > beganAt + RECENT_MS;

/**
 * Gives the id of the search that the call belongs to. That is the call's own game id, unless the call is merged into an
 * earlier search. Throws if the player is at a limit. `legacyAborts` are the times of no-shows that an earlier release
 * stored on the player's item.
 */
export function admitSearch(
  context: GameContext,
  { playerId, newGameId: id }: Call,
  request: SearchRequest,
  legacyAborts: readonly number[] = [],
): Promise<string> {
  const search = {
    id,
    queue: poolKeyFor(request),
    isLive: isLive(request.rules),
    isInArena: !!request.arenaId || undefined,
    beganAt: context.now(),
  };
  const limit = rateLimitOf(context, 'liveDuels');
  return untilWon(async () => {
    const { record, legacyWaitId } = await loadSearchRecord(context, playerId, search.queue);
    // A retry needs no second admission, unless its search may lapse soon. Admitting it again then resets `beganAt`.
    if (record.searches.some((it) => it.id === id && !mayLapseSoon(context, it))) return id;
    const [others, legacy] = await Promise.all([
      progressOf(
        context,
        playerId,
        record.searches.filter((it) => it.id !== id),
      ),
      progressOf(context, playerId, legacyWaitId ? [{ ...search, id: legacyWaitId, beganAt: 0 }] : []),
    ]);
    const ongoing = [...others, ...legacy].find(
      (it) => it.search.queue === search.queue && isOngoing(context, record, it),
    );
    if (ongoing) return ongoing.search.id;
    if (search.isInArena && others.some((it) => it.search.isInArena && isOngoing(context, record, it)))
      throw new Problem('limit-reached', 'You are in another arena. Finish your game or cancel your wait there first.');

    const missed = others.filter((it) => isNoShow(record, it));
    const times = [...(record.noShows ? [] : legacyAborts), ...missed.map(({ duel }) => endOf(duel!))];
    const { noShows, penaltyMs } = addNoShows(record.noShows, times);
    // A refusal leaves the record as it was. So the player's next search finds the same no-shows, and works out the penalty again.
    if (penaltyMs > 0) refuseDuringPenalty(context, penaltyMs, times, others);

    const open = others.filter((it) => !missed.includes(it) && mustBeRemembered(context, it));
    if (search.isLive) refuseAtLimit(context, open, limit);
    // A full record drops live duels last. Otherwise a player could evade `liveDuels` by starting many slow duels.
    const kept = open.map((it) => it.search).sort((a, b) => Number(a.isLive) - Number(b.isLive));
    const searches = [...kept.slice(-Math.max(SEARCHES_KEPT, limit)), search];
    return (await writeSearchRecord(context, record, { searches, noShows })) ? id : LOST;
  });
}
