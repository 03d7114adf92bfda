import pLimit from 'p-limit';
import { withGameContext } from '../functions/app/context.ts';
import { loadCurrent } from '../functions/games/load.ts';
import { isId, newId } from '../functions/platform/crypto.ts';
import { take } from '../functions/platform/iteration.ts';
import { type Services, withContext } from '../functions/platform/services.ts';
import { SHARDS } from '../functions/platform/storage/reminders.ts';
import { tableName } from '../functions/platform/storage/tables.ts';
import { DAY, fromSortable, MINUTE, SECOND } from '../functions/platform/time.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../functions/platform/timeouts.ts';
import { invalid } from '../functions/platform/validation.ts';
import type { LocalServer } from './server.ts';
import type { LocalSocketGateway } from './socket-gateway.ts';
import type { Write } from './stream-records.ts';
import { idOf } from './unanswered-writes.ts';

/** The longest single step. A longer one is most likely a timestamp, or the wrong unit. */
export const MAX_ADVANCE_MS = 3_650 * DAY;

/** The clock stays before this time, which every stored sort key can hold. */
export const END_OF_TIME = Date.UTC(3000, 0);

/** Other clients may keep writing while the clock advances, so the sweeps cannot wait for the writes to end. */
const MAX_SWEEPS = 10;

type Parts = Pick<LocalServer, 'services' | 'sweep' | 'follow'> & { readonly sockets: LocalSocketGateway };

/** A clock that a test can move forward. Between moves it follows `base`. */
export class TestClock {
  #aheadMs = 0;

  constructor(private readonly base: () => number = Date.now) {}

  readonly now = (): number => this.base() + this.#aheadMs;

  /** Returns the function that moves the clock, and then does all the work that has fallen due on this server. */
  drive(parts: Parts): (ms: number) => Promise<void> {
    const catchUp = createCatchUp(parts);
    const oneAtATime = pLimit(1);
    return (ms) =>
      oneAtATime(async () => {
        if (this.now() + ms >= END_OF_TIME) throw invalid('The test clock cannot reach the year 3000.');
        // The clock stops wherever a reminder falls due. In one long jump, a duel would expire before the sweeper had ended it.
        let leftMs = Math.round(ms);
        do {
          const stepMs = Math.min(leftMs, Math.max(MINUTE, (await nextReminderAt(parts.services)) - this.now()));
          this.#aheadMs += stepMs;
          leftMs -= stepMs;
          await catchUp();
        } while (leftMs > 0);
      });
  }
}

function nextReminderAt(services: Services): Promise<number> {
  return withContext(services, { requestId: newId() }, async (context) => {
    const firstRows = await Promise.all(SHARDS.map((list) => take(list.rows(context, { pageSize: 1 }), 1)));
    return Math.min(...firstRows.flat().map(({ id }) => fromSortable(id)));
  });
}

function onWrite({ dynamodb }: Services, listener: (table: string, id: string) => void): void {
  dynamodb.middlewareStack.add(
    (next, { commandName = '' }) =>
      (args) => {
        const write = args.input as Write;
        if (/^(Put|Update|Delete)Item/.test(commandName)) listener(write.TableName, String(idOf(write)));
        return next(args);
      },
    { step: 'initialize' },
  );
}

function createCatchUp({ services, sweep, follow, sockets }: Parts): () => Promise<void> {
  const writtenItems = new Set<string>();
  const gamesWrittenAt = new Map<string, number>();
  onWrite(services, (table, id) => {
    writtenItems.add(`${table} ${id}`);
    if (table === tableName(services, 'Games') && isId(id)) gamesWrittenAt.set(id, services.now());
  });

  /** A reminder is never due within 12 s of being written, so the sweeper would miss a shorter turn. Such games are loaded here. */
  async function expireRecentGames(): Promise<void> {
    const since = services.now() - FUNCTION_TIMEOUT_SECONDS.request * SECOND;
    await withGameContext(services, { requestId: newId(), budgetMs: services.timeouts.sweepMs }, async (context) => {
      for (const [id, writtenAt] of [...gamesWrittenAt]) {
        if (writtenAt < since) gamesWrittenAt.delete(id);
        else await loadCurrent(context, id);
      }
    });
  }

  return async () => {
    await sockets.closeExpired();
    await expireRecentGames();
    await follow();
    writtenItems.clear();
    // A pending cleanup rewrites the same items in every sweep. So the work is done when a sweep writes no new item.
    for (let sweeps = 0, before = -1; sweeps < MAX_SWEEPS && writtenItems.size > before; sweeps++) {
      before = writtenItems.size;
      const { SweepFailures } = await sweep();
      if (SweepFailures > 0)
        throw new Error("The clock moved, but the sweeper failed. The server's log has the cause.");
      await follow();
    }
  };
}
