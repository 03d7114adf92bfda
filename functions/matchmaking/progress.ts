// Follows each of a player's searches to the game that it has led to.
import { isOverdue } from '../engine/game.ts';
import type { Seat } from '../engine/mode.ts';
import type { GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { type Intent, isGame, isPending, type StoredGame } from '../games/record.ts';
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

function intentIn(stored: StoredGame | undefined): Intent | undefined {
  const intent = isGame(stored) || isPending(stored) ? stored.intent : undefined;
  return intent && 'join' in intent ? intent : undefined;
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
    [...states.values()].flatMap((state) => intentIn(state)?.join ?? []),
  );
  return Promise.all(
    searches.map(async (search): Promise<Progress> => {
      const state = states.get(search.id);
      const target = targets.get(intentIn(state)?.join ?? '');
      const isGuest = isGame(target) && target.seats[1]?.playerId === playerId;
      let game = isGuest ? target : state;
      if (isGame(game) && isOverdue(game.game, context.now())) game = await loadCurrent(context, game.id);
      // A retry can follow an intent for as long as the intent is recent, even if the search itself no longer is.
      const intent = isPending(game) ? intentIn(game) : undefined;
      const isChoosing = (!game || !!intent) && isRecent(context, Math.max(search.beganAt, intent?.madeAt ?? 0));
      const duel = isStrangersDuel(game) ? game : undefined;
      return { search, duel, seat: isGuest ? 1 : 0, isChoosing, hasWaited: isGame(state) };
    }),
  );
}
