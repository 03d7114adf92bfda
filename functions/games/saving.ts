import type { ShownGame } from '../contract/shown-game.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { type Call, isRepeat } from './call.ts';
import { type Committed, commit, followUpAgain, type GameContext } from './commit.ts';
import { loadGame } from './load.ts';
import { acceptedCalls, seatOf, withOccupant, withReceipt } from './record.ts';
import { present, show } from './view.ts';

/**
 * Every move is stored already, so saving only stops the game from expiring. With no label the previous one is kept,
 * and an empty label removes it.
 */
export function saveGame(context: GameContext, id: string, call: Call, label: string | undefined): Promise<Committed> {
  return untilWon(async () => {
    const before = await loadGame(context, id);
    const seat = seatOf(context, before, call.playerId);
    if (isRepeat(call, acceptedCalls(before, seat))) return followUpAgain(context, before, { seats: [seat] });
    const saved = withOccupant(before, seat, { saved: true, label: (label ?? before.seats[seat]?.label) || undefined });
    return commit(context, before, withReceipt(saved, seat, call.receipt));
  });
}

/** If the game has expired for the opponent, `updatedAt` stays as it is, so unsaving expires it at once. */
export function unsaveGame(context: GameContext, id: string, call: Call): Promise<ShownGame> {
  return untilWon(async () => {
    const before = await loadGame(context, id);
    const seat = seatOf(context, before, call.playerId);
    if (isRepeat(call, acceptedCalls(before, seat)))
      return present(before, seat, (await followUpAgain(context, before, { seats: [seat] })).players);
    if (!before.seats[seat]?.saved) return show(context, before, call.playerId);
    const unsaved = withReceipt(withOccupant(before, seat, { saved: false, label: undefined }), seat, call.receipt);
    const committed = await commit(context, before, unsaved);
    return committed === LOST ? LOST : present(committed.record, seat, committed.players);
  });
}
