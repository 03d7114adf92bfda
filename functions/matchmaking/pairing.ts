// Pairs a player with a stranger. A `Call` is the player's HTTP request, and it carries the game id at which the search's state is
// stored. docs/reference/matchmaking.md draws the states. Every step is a conditional write, so retries can safely run side by side.
import { Problem } from '../contract/problems.ts';
import { DEFAULT_SET } from '../engine/duel/rule-sets.ts';
import { type Call, refuseReusedKey } from '../games/call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { rowIdOf } from '../games/player-lists.ts';
import { isPending, KEPT_MS, type PendingMatch, playerIdsOf } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { toTtl } from '../platform/time.ts';
import { ratingFor } from '../players/rating.ts';
import { loadPlayers } from '../players/store.ts';
import { admitToRatedPlay } from '../ratings/admission.ts';
import { skillAt } from '../ratings/rating.ts';
import { admitSearch } from './admission.ts';
import { noteCall } from './attendance.ts';
import { chooseForHost, chooseForNewcomer } from './choosing.ts';
import { finishHostMove, inNextRound, intentFor, join, resolveIntent } from './intents.ts';
import { putWaiter, removeWaiter } from './pool.ts';
import {
  type Arrival,
  isStrangersDuel,
  isWait,
  newWait,
  poolKeyOf,
  type SearchRequest,
  type StrangersDuel,
} from './wait.ts';

/** LOST means that something has changed since the step read it, so the search must be read again. */
type Step = Promise<Committed | typeof LOST>;

const busy = () =>
  new Problem('unavailable', 'Many players are being matched. Send the request again, with the same key.');

/** Resolves to false if another request has written at the call's game id first. */
async function storePending(
  context: GameContext,
  call: Call,
  replacing: PendingMatch | undefined,
  intent: PendingMatch['intent'],
) {
  const pending = {
    id: call.newGameId,
    version: 1,
    origin: call.receipt,
    intent,
    expires: toTtl(context.now() + KEPT_MS),
  };
  return (await commit(context, replacing, pending)) !== LOST;
}

/** Answers a player with the game that they are in already, and records that they now know about it. */
async function answerWith(context: GameContext, playerId: string, answer: Committed): Promise<Committed> {
  await noteCall(context, answer.record, playerId);
  return answer;
}

async function startWaiting(
  context: GameContext,
  request: SearchRequest,
  arrival: Arrival,
  pending: PendingMatch | undefined,
): Step {
  const wait = newWait(context, request.rules, arrival);
  await putWaiter(context, wait);
  const made = await commit(context, pending, wait);
  if (made !== LOST) return made;

  // Another request wrote at this id first. It may be the next caller in the queue, who creates a slow host's wait for
  // them. Or it may be a retry of this call that has taken a different step.
  const stored = await loadCurrent(context, wait.id);
  const isSameGame = isStrangersDuel(stored) && stored.createdAt === wait.createdAt;
  if (isSameGame && isWait(stored)) return { record: stored, players: undefined };
  await removeWaiter(context, poolKeyOf(wait), rowIdOf(wait));
  if (!isSameGame || !stored.seats[1]) return LOST;
  return answerWith(context, arrival.playerId, {
    record: stored,
    players: await loadPlayers(context, playerIdsOf(stored)),
  });
}

/**
 * Takes the first step of a search. The search continues another of the player's searches, joins someone's wait, or
 * starts a wait of its own.
 */
async function choose(
  context: GameContext,
  call: Call,
  request: SearchRequest,
  pending: PendingMatch | undefined,
): Step {
  const ratedPlayer = request.rated ? await admitToRatedPlay(context, call.playerId) : undefined;
  const searchId = await admitSearch(context, call, request, ratedPlayer?.aborts);
  if (searchId !== call.newGameId) {
    const isStored = await storePending(context, call, pending, { sameAs: searchId });
    return isStored ? findOpponent(context, { ...call, newGameId: searchId }, request) : LOST;
  }

  const { ruleSet, waitSeconds, arenaId } = request;
  const skill = ratedPlayer && skillAt(ratingFor(ratedPlayer, ruleSet ?? DEFAULT_SET).rating, context.now());
  const arrival = {
    ...call,
    since: context.now(),
    ruleSet,
    arenaId,
    skill,
    waitSeconds,
    pendingVersion: pending?.version,
  };
  const chosen = await chooseForNewcomer(context, request, arrival);
  if (!chosen) return startWaiting(context, request, arrival, pending);
  return (await storePending(context, call, pending, intentFor(context, chosen))) ? join(context, chosen, call) : LOST;
}

async function resumePending(context: GameContext, call: Call, request: SearchRequest, pending: PendingMatch): Step {
  const { intent } = pending;
  if ('sameAs' in intent) return findOpponent(context, { ...call, newGameId: intent.sameAs }, request);
  const joined = 'join' in intent ? await resolveIntent(context, intent, call) : undefined;
  return joined ? answerWith(context, call.playerId, joined) : choose(context, call, request, pending);
}

/** Answers a host who is no longer simply waiting: they have a guest, their wait has ended, or they are moving to another. */
async function answerHost(context: GameContext, own: StrangersDuel): Step {
  const joined = own.intent && (await finishHostMove(context, own, own.intent));
  // The host did not get the other seat, so their own wait is open again and the search must be read afresh.
  if (!joined && isWait(own)) return LOST;
  return answerWith(context, own.seats[0].playerId, joined ?? (await followUpAgain(context, own)));
}

/** Answers a host who asks again. They move to another wait if one suits them, and otherwise keep waiting. */
async function moveOrKeepWaiting(context: GameContext, own: StrangersDuel, isTryingAgain: boolean): Step {
  // Two hosts may move to each other's waits at once. Each move starts a new round, so both fail. Each request then loops, and
  // looks only at waits that are older than its own. This time only the newer host sees the other, and moves.
  const mayHaveCrossed = isTryingAgain && own.round !== undefined;
  const chosen = await chooseForHost(context, own, { onlyOlder: mayHaveCrossed });
  if (!chosen) return answerWith(context, own.seats[0].playerId, { record: own, players: undefined });
  // Nobody may take this wait's seat while its host is leaving. The new round makes the existing intents to join it fail, and
  // no guest chooses a wait that holds an intent of its own.
  const moving = await commit(context, own, { ...inNextRound(own), intent: intentFor(context, chosen) });
  return moving === LOST ? LOST : answerHost(context, moving.record);
}

/** Answers with the game that the caller is now in: another player's, or a wait of their own. */
export function findOpponent(context: GameContext, call: Call, request: SearchRequest): Promise<Committed> {
  let steps = 0;

  async function step(): Step {
    const isTryingAgain = steps++ > 0;
    const stored = await loadCurrent(context, call.newGameId);
    if (!stored) return choose(context, call, request, undefined);
    refuseReusedKey(call, [stored.origin]);
    if (isPending(stored)) return resumePending(context, call, request, stored);
    if (!isStrangersDuel(stored))
      throw new Problem('not-found', 'The wait that this Idempotency-Key began has been cancelled.');
    return isWait(stored) && !stored.intent
      ? moveOrKeepWaiting(context, stored, isTryingAgain)
      : answerHost(context, stored);
  }

  return untilWon(step, { giveUp: busy });
}
