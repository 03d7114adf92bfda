// The one way in to every operation, for HTTP, `createAdmin()` and the command line alike.
import { NoBody } from '../contract/schema.ts';
import { OPERATIONS, type OperationId } from '../contract/staff/operations.ts';
import { needsReason, type Operation } from '../contract/staff/schema.ts';
import type { GameContext } from '../games/commit.ts';
import { invalid, validate } from '../platform/validation.ts';
import type { Actor } from './audit.ts';
import { competitionHandlers } from './competition.ts';
import { gameHandlers } from './games.ts';
import { moderationHandlers } from './moderation.ts';
import type { CallHeaders, OperationHandlers } from './operation.ts';
import { playerHandlers } from './players.ts';
import { reportHandlers } from './reports.ts';
import { serviceHandlers } from './service.ts';

const HANDLERS: OperationHandlers = {
  ...playerHandlers,
  ...moderationHandlers,
  ...reportHandlers,
  ...gameHandlers,
  ...competitionHandlers,
  ...serviceHandlers,
};

export interface OperationCall {
  readonly by: Actor;
  /** What the operation's path names. */
  readonly params: Readonly<Record<string, string>>;
  /** The body or the query, not yet checked. */
  readonly fields: unknown;
  readonly headers: CallHeaders;
}

export async function perform(
  context: GameContext,
  id: OperationId,
  { by, params, fields, headers }: OperationCall,
): Promise<unknown> {
  const operation: Operation = OPERATIONS[id];
  const schema = operation.body ?? operation.query ?? NoBody;
  const checked = validate(schema, fields, operation.body ? 'The body' : 'The query') as { reason?: string };
  const reason = checked.reason || undefined;
  if (by.via === 'http' && needsReason(operation) && !reason)
    throw invalid('reason is missing. Say why, for the audit trail.');
  // People paste ids, with spaces around them and sometimes in capitals.
  const input = { ...checked, ...params, ...(params.id !== undefined && { id: params.id.trim().toLowerCase() }) };
  // `input` was validated by the schema that this operation's type is made from.
  return HANDLERS[id]({ ...context, by, action: id, reason }, input as never, headers);
}
