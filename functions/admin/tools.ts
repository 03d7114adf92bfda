import { withGameContext } from '../app/context.ts';
import { recount } from '../boards/recount.ts';
import type { GameContext } from '../games/commit.ts';
import { newId } from '../platform/crypto.ts';
import { NO_CONFIG, type Services } from '../platform/services.ts';
import { HOUR } from '../platform/time.ts';
import * as operator from './players.ts';

export function toolsOn(services: Services) {
  // Deployed tools do not know the options. Hiding them from a local server's tools too lets a test find code that reads one.
  const unconfigured = { ...services, config: NO_CONFIG };
  const tool =
    <Args extends unknown[], Result>(work: (context: GameContext, ...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      withGameContext(unconfigured, { requestId: newId(), budgetMs: 6 * HOUR }, (context) => work(context, ...args));

  return {
    /** Up to 100 players whose name holds the text, whatever its case and accents. It reads every player. */
    find: tool(operator.find),
    /** The account, its unfinished duels, and the reports about it. */
    show: tool(operator.show),
    export: tool(operator.exportPlayer),
    delete: tool(operator.erase),
    suspend: tool(operator.suspend),
    unsuspend: tool(operator.unsuspend),
    /** A link code, for a player who has lost every way to sign in. */
    recover: tool(operator.recover),
    /** The reports that are not resolved, oldest first. */
    reports: tool(operator.openReports),
    resolve: tool(operator.resolveReport),
    /** The player cannot take the old name back. With `lock`, they cannot change the new one at all. */
    rename: tool(operator.rename),
    /** Removes one entry, from the all-time board by default. */
    remove: tool(operator.removeEntry),
    ban: tool((context, id: string) => operator.setBanned(context, id, true)),
    unban: tool((context, id: string) => operator.setBanned(context, id, false)),
    /** Compares each of the boards' counts with a recount. */
    check: tool((context) => recount(context)),
    repair: tool((context) => recount(context, { repair: true })),
    /** Closes the idle connections, which would keep a script alive. */
    close: () => services.close(),
  };
}
