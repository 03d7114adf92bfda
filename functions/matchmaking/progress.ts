// Follows each of a player's searches to the game that it has led to.
import { isOverdue } from '../engine/game.ts';
import type { Seat } from '../engine/mode.ts';
import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { isGame, isPending, type StoredGame } from '../games/record.ts';
import { readStoredGames } from '../games/store.ts';
import type { Search } from './search-record.ts';
import { isRecent } from './tuning.ts';
import { isStrangersDuel, type StrangersDuel } from './wait.ts';

/** How far a search has come. */
export interface Progress {
  readonly search: Search;
  /** The game that the player is in through it, which may be a wait, and may have finished. */
  readonly duel: StrangersDuel | undefined;
  /** The player's seat in it. */
  readonly seat: Seat;
  /** It has no game yet, and a call may still be choosing one. */
  readonly isChoosing: boolean;
  /** It was answered with a wait before it had an opponent. */
  readonly hasWaited: boolean;
}

function targetOf(stored: StoredGame | undefined): string | undefined {
  const intent = isGame(stored) || isPending(stored) ? stored.intent : undefined;
  return intent && 'join' in intent ? intent.join : undefined;
}

export async function progressOf(
  context: GameContext,
  playerId: string,
  searches: readonly Search[],
): Promise<Progress[]> {
  const states = await readStoredGames(
    context,
    searches.map(({ id }) => id),
  );
  const targets = await readStoredGames(
    context,
    [...states.values()].flatMap((state) => targetOf(state) ?? []),
  );
  return Promise.all(
    searches.map(async (search): Promise<Progress> => {
      const state = states.get(search.id);
      const target = targets.get(targetOf(state) ?? '');
      const isGuest = isGame(target) && target.seats[1]?.playerId === playerId;
      let game = isGuest ? target : state;
      if (isGame(game) && isOverdue(game.game, context.now())) game = await loadCurrent(context, game.id);
      const isChoosing =
        (!game || (isPending(game) && targetOf(game) !== undefined)) && isRecent(context, search.beganAt);
      const duel = isStrangersDuel(game) ? game : undefined;
      return { search, duel, seat: isGuest ? 1 : 0, isChoosing, hasWaited: isGame(state) };
    }),
  );
}
