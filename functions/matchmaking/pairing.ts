// A call stores its intent at its own game id before it takes a seat: see intents.ts.
import { Problem } from '../contract/problems.ts';
import { type Call, refuseReusedKey } from '../games/call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { rowIdOf } from '../games/player-lists.ts';
import { isPending, KEPT_MS, type PendingMatch, playerIdsOf } from '../games/record.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { warn } from '../platform/log.ts';
import { toTtl } from '../platform/time.ts';
import { loadPlayers } from '../players/store.ts';
import { admit } from '../ratings/admission.ts';
import { chooseForNewcomer, chooseForWaiter } from './choosing.ts';
import { finishMove, inNextRound, intentFor, join, resolveIntent } from './intents.ts';
import { addWaiter, removeWaiter } from './pool.ts';
import { beginSearch, endSearch, keepSearching, latestSearch, type Search } from './search.ts';
import { type Arrival, isStrangersDuel, isWait, makeWait, queueFor, type StrangersDuel, type Wish } from './wait.ts';

type Outcome = Promise<Committed | typeof LOST>;

const busy = () =>
  new Problem('unavailable', 'Many players are being matched. Send the request again, with the same key.');

/** False when another copy of the call, or a neighbour, wrote at its id first. */
async function storeIntent(
  context: GameContext,
  call: Call,
  over: PendingMatch | undefined,
  intent: PendingMatch['intent'],
) {
  const expires = toTtl(context.now() + KEPT_MS);
  return (
    (await commit(context, over, { id: call.newGameId, version: 1, origin: call.receipt, intent, expires })) !== LOST
  );
}

async function stillWaiting(context: GameContext, wait: StrangersDuel): Promise<Committed> {
  await keepSearching(context, wait).catch(warn(context, 'Search not noted', { gameId: wait.id }));
  return { record: wait, players: undefined };
}

/** `earlier` is the player's latest search, as it was read. */
async function startWaiting(
  context: GameContext,
  wish: Wish,
  arrival: Arrival,
  pending: PendingMatch | undefined,
  earlier: Search | undefined,
): Outcome {
  const [queue, planned] = [queueFor(wish), { id: arrival.newGameId, createdAt: arrival.since }];
  const [isOnlyWait] = await Promise.all([
    beginSearch(context, queue, arrival, earlier),
    addWaiter(context, queue, planned, arrival),
  ]);
  const made = isOnlyWait ? await makeWait(context, wish.rules, arrival, pending) : LOST;
  const stored = made === LOST ? await loadCurrent(context, planned.id) : made.record;
  const isAsPlanned = isStrangersDuel(stored) && stored.createdAt === planned.createdAt;
  if (isAsPlanned && isWait(stored)) return { record: stored, players: undefined };
  await removeWaiter(context, queue, rowIdOf(planned));
  if (!isAsPlanned || !stored.seats[1]) return LOST;
  // The neighbour has made the game, and joined it too.
  await endSearch(context, stored);
  return { record: stored, players: await loadPlayers(context, playerIdsOf(stored)) };
}

/** For a call with no game yet: join someone, or wait. */
async function arrive(context: GameContext, call: Call, wish: Wish, pending: PendingMatch | undefined): Outcome {
  const joined = pending && 'join' in pending.intent ? await resolveIntent(context, pending.intent, call) : undefined;
  if (joined) return joined;

  const { search, ongoing } = await latestSearch(context, call, queueFor(wish));
  if (ongoing)
    return (await storeIntent(context, call, pending, { sameAs: ongoing.id })) ? resolveOwn(context, ongoing) : LOST;

  const skill = wish.rated ? await admit(context, call.playerId) : undefined;
  const arrival = {
    ...call,
    since: context.now(),
    skill,
    waitSeconds: wish.waitSeconds,
    pendingVersion: pending?.version,
  };
  const chosen = await chooseForNewcomer(context, wish, arrival);
  if (!chosen) return startWaiting(context, wish, arrival, pending, search);
  if (!(await storeIntent(context, call, pending, intentFor(context, chosen)))) return LOST;
  return join(context, chosen, call);
}

/** For a call whose player has a game of their own: it has been joined, or they move to another waiter's, or wait on. */
async function resolveOwn(context: GameContext, own: StrangersDuel, { onlyEarlier = false } = {}): Outcome {
  if (isWait(own) && !own.intent) {
    const chosen = await chooseForWaiter(context, own, onlyEarlier);
    if (!chosen) return stillWaiting(context, own);
    // The new round ends every intent to join this game, so nobody takes its seat while its host is leaving.
    const locked = await commit(context, own, { ...inNextRound(own), intent: intentFor(context, chosen) });
    return locked === LOST ? LOST : resolveOwn(context, locked.record);
  }
  const joined = own.intent && (await finishMove(context, own, own.intent));
  // The move has failed, and the wait is open again.
  if (!joined && isWait(own)) return LOST;
  await endSearch(context, own).catch(warn(context, 'Search not noted', { gameId: own.id }));
  return joined ?? followUpAgain(context, own);
}

/** Answers with the game that the caller is now in: another waiter's, or a wait of their own. */
export function findOpponent(context: GameContext, call: Call, wish: Wish): Promise<Committed> {
  let attempts = 0;

  async function attempt(): Outcome {
    attempts++;
    const stored = await loadCurrent(context, call.newGameId);
    if (stored) refuseReusedKey(call, [stored.origin]);
    const sameAs = isPending(stored) && 'sameAs' in stored.intent ? stored.intent.sameAs : undefined;
    if (!stored || (isPending(stored) && !sameAs)) return arrive(context, call, wish, stored);

    const own = sameAs ? await loadCurrent(context, sameAs) : stored;
    if (!isStrangersDuel(own))
      throw new Problem('not-found', 'The wait that this Idempotency-Key began has been cancelled.');
    // After a failed move only older waits are tried, so that two waiters stop chasing each other.
    return resolveOwn(context, own, { onlyEarlier: attempts > 1 && own.round !== undefined });
  }

  return untilWon(attempt, { giveUp: busy });
}
