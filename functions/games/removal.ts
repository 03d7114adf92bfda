import { Problem } from '../contract/problems.ts';
import { hasJoined, hasTwoSeats, isFinished, outcome, status } from '../engine/game.ts';
import { SEATS } from '../engine/mode.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { DAY, toTtl } from '../platform/time.ts';
import { type Call, isRepeat } from './call.ts';
import { commit, type GameContext } from './commit.ts';
import { loadCurrent } from './load.ts';
import { play } from './play.ts';
import { acceptedCalls, type GameRecord, isDeleted, isGame, noSuchGame, seatOf, withReceipt } from './record.ts';

function refusalToDelete({ game, seats }: GameRecord): Problem {
  if (!isFinished(game)) {
    return new Problem('already-started', 'A duel that both players have joined cannot be deleted. Resign it instead.');
  }
  const wasOffer = seats[1] && !SEATS.every((seat) => hasJoined(game, seat));
  if (wasOffer && outcome(game)?.abortReason !== 'nobody-came')
    return new Problem('not-found', 'This offer has been declined or cancelled already.');
  return new Problem(
    'already-started',
    'A finished duel cannot be deleted. Unless you save it, it expires 30 days after its last change.',
  );
}

/** Ends a waiting duel before it is deleted, so that anyone who is watching it is told. */
async function cancelIfWaiting(
  context: GameContext,
  record: GameRecord,
  call: Call,
): Promise<GameRecord | typeof LOST> {
  const seat = seatOf(context, record, call.playerId);
  if (isRepeat(call, acceptedCalls(record, seat)) || !hasTwoSeats(record.game)) return record;
  if (status(record.game) !== 'waiting') throw refusalToDelete(record);
  const resigned = withReceipt(play(context, record, seat, { type: 'resign' }), seat, call.receipt);
  const committed = await commit(context, record, resigned);
  return committed === LOST ? LOST : committed.record;
}

export function deleteGame(context: GameContext, id: string, call: Call): Promise<undefined> {
  return untilWon(async () => {
    const stored = await loadCurrent(context, id);
    if (isDeleted(stored) && stored.deletedBy === call.receipt) return undefined;
    if (!isGame(stored)) throw noSuchGame();
    const record = await cancelIfWaiting(context, stored, call);
    if (record === LOST) return LOST;
    // An offer stays, so that the other player can read why it ended.
    if (record.seats[1]) return undefined;
    // A wait whose host was joining another game stays too, because a retry of their search finds that other game
    // through it.
    if (record.intent) return undefined;

    // An owed score is stored only in its game. So the score is recorded first, and the deletion starts again to see
    // that the mark is gone.
    if (record.owedSince !== undefined) return context.afterFinish(context, record).then(() => LOST);
    const { version, origin } = record;
    const deleted = { id, version, origin, deletedBy: call.receipt, expires: toTtl(context.now() + DAY) };
    return (await commit(context, record, deleted)) === LOST ? LOST : undefined;
  });
}
