import type { ShownGame } from '../contract/shown-game.ts';
import type { Operation } from '../engine/mode.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import type { Request } from '../platform/http/request.ts';
import { callOf, isRepeat } from './call.ts';
import { commit, followUpAgain, type GameContext } from './commit.ts';
import { loadGame } from './load.ts';
import { play, refuseLateAbort, refuseLateShot } from './play.ts';
import { acceptedCalls, seatOf, withReceipt } from './record.ts';
import { present } from './view.ts';

type MoveRequest = Request<'placeShip' | 'placeFleet' | 'startGame' | 'fire' | 'fireSalvo' | 'resign'>;

/** A shot, or any other move, from start to finish. The request's token and body have been checked. */
export function move(context: GameContext, request: MoveRequest, operation: Operation): Promise<ShownGame> {
  const call = callOf(request);
  return untilWon(async () => {
    const before = await loadGame(context, request.params.id);
    const seat = seatOf(context, before, request.caller.id);
    if (isRepeat(call, acceptedCalls(before, seat))) {
      const { players } = await followUpAgain(context, before, { skipSocket: request.skipSocket });
      return present(before, seat, players);
    }
    refuseLateShot(before, seat, request.shotsBefore);
    refuseLateAbort(before, request.abortIfDeadline);
    const checked = await context.beforeMove(context, before, seat, operation);
    const after = withReceipt(play(context, before, seat, checked), seat, call.receipt);
    const committed = await commit(context, before, after, request.skipSocket);
    return committed === LOST ? LOST : present(committed.record, seat, committed.players);
  });
}
