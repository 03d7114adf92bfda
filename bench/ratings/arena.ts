// The real matchmaking, commit and rating code, on tables in memory and a virtual clock.
import { signUp } from '../../functions/accounts/sign-up.ts';
import { afterFinish } from '../../functions/app/after-finish.ts';
import { newGame } from '../../functions/app/new-game.ts';
import type { Operation, Seat } from '../../functions/engine/index.ts';
import { otherSeat } from '../../functions/engine/mode.ts';
import { callOf } from '../../functions/games/call.ts';
import { commit, type GameContext } from '../../functions/games/commit.ts';
import { play } from '../../functions/games/play.ts';
import type { GameRecord } from '../../functions/games/record.ts';
import { beforeMove } from '../../functions/matchmaking/attendance.ts';
import { LOST } from '../../functions/platform/concurrency.ts';
import { withContext } from '../../functions/platform/services.ts';
import { requirePlayer } from '../../functions/players/store.ts';
import { withRatingChanges } from '../../functions/ratings/game-skills.ts';
import { showRatings } from '../../functions/ratings/profile.ts';
import { startDatabase } from '../../local/database.ts';
import { type ServerOptions, startServer } from '../../local/server.ts';
import { Link, Store } from '../crowd/rig/store.ts';
import { startVirtualClock } from '../support/virtual-clock.ts';

const RATED = { mode: 'duel', opponent: 'anyone', rated: true } as const;

export type Arena = Awaited<ReturnType<typeof openArena>>;

/** Nothing is closed afterwards, because the process cannot return from the virtual clock to the real one. */
export async function openArena() {
  const database = await startDatabase();
  const store = new Store(database);
  const transport = new Link(store, 0) as ServerOptions['transport'];
  const options = { dynamodbUrl: database.url, transport, scheduled: false, now: () => Date.now() };
  const { services } = await startServer(options);
  // Not `withGameContext`, which loads its hooks on use: the virtual clock would take that wait for idleness.
  const run = <T>(work: (context: GameContext) => Promise<T>) =>
    withContext(services, { requestId: 'arena' }, (context) =>
      work({ ...context, beforeMove, afterFinish, withRatingChanges }),
    );
  startVirtualClock(() => store.isBusy);

  return {
    signUp: async () => (await run((context) => signUp(context, 'A player', undefined))).player.id,

    ratingOf: (id: string) =>
      run(async (context) => (await showRatings(context, await requirePlayer(context, id))).rating),

    /** Calling again with the same idempotency key continues the same search. */
    async ask(id: string, idempotencyKey: string): Promise<GameRecord> {
      const call = callOf({ caller: { id }, routeId: 'createGame', body: RATED, idempotencyKey });
      return (await run((context) => newGame(context, call, RATED))).record;
    },

    /** Takes a duel that has just been paired to its end, in one write. */
    async finish(paired: GameRecord, winner: Seat): Promise<void> {
      const first = paired.game.mode === 'duel' ? paired.game.first : 0;
      const moves: [Seat, Operation][] = [
        [0, { type: 'arrange', ships: 'random' }],
        [1, { type: 'arrange', ships: 'random' }],
        [0, { type: 'start' }],
        [1, { type: 'start' }],
        [first, { type: 'fire', shot: { row: 0, col: 0 } }],
        [otherSeat(winner), { type: 'resign' }],
      ];
      await run(async (context) => {
        const ended = moves.reduce((record, [seat, move]) => play(context, record, seat, move), paired);
        if ((await commit(context, paired, ended)) === LOST) throw new Error('Something else changed a duel.');
      });
    },
  };
}
