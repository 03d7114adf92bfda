// What the code behind each operation is given, and what several of them share.
import { Problem } from '../contract/problems.ts';
import type { CheckedFields, OperationId, PathOf, ResultOf } from '../contract/staff/operations.ts';
import type { PlayerSummary } from '../contract/staff/players.ts';
import { isId } from '../platform/crypto.ts';
import type { Preconditions } from '../platform/http/input.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { isSuspended, type Player } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';
import type { StaffContext } from './audit.ts';

/** What HTTP sends as headers. */
export interface CallHeaders extends Preconditions {
  readonly idempotencyKey?: string | undefined;
}

/** The compiler holds each handler to its operation's input and answer. */
export type OperationHandlers = {
  readonly [Id in OperationId]: (
    context: StaffContext,
    input: PathOf<Id> & CheckedFields<Id>,
    headers: CallHeaders,
  ) => Promise<ResultOf<Id>>;
};

/** The two forms of a confirmation. `done` goes in the audit trail, so it must hold no name, code or data. */
export const reversible = (done: string, undo: string) => ({ done, canUndo: true, undo });
export const irreversible = (done: string, undo: string) => ({ done, canUndo: false, undo });

export const noSuch = (thing: string, id: string): Problem =>
  new Problem('not-found', `No ${thing} has the id ${JSON.stringify(id.slice(0, 64))}.`);

export function requireFound(player: Player | undefined, id: string): Player {
  if (!player) throw noSuch('player', id);
  return player;
}

export const requireLiving = async (context: Context, id: string): Promise<Player> =>
  requireFound(await loadPlayer(context, id), id);

/** For a list that may outlast its player. The id becomes part of a key, so its form is checked. */
export function checkedPlayerId<Id extends string | undefined>(id: Id): Id {
  if (id !== undefined && !isId(id)) throw noSuch('player', id);
  return id;
}

export function summarise(context: Context, player: Player): PlayerSummary {
  const { id, name, banned, suspension } = player;
  const suspended = isSuspended(player, context.now());
  const until = suspended ? suspension?.until : undefined;
  return {
    id,
    name,
    bannedFromLeaderboards: !!banned,
    suspended,
    suspendedUntil: until === undefined ? undefined : toIso(until),
  };
}
