// The operator's tools: each operation as a method, for `createAdmin()`, the command line and the test server.
import { types } from 'node:util';
import { withGameContext } from '../app/context.ts';
import { LIMITS } from '../contract/limits.ts';
import {
  OPERATIONS,
  type OperationId,
  type PathOf,
  type ResultOf,
  type SentFields,
} from '../contract/staff/operations.ts';
import type { Operation } from '../contract/staff/schema.ts';
import type { GameContext } from '../games/commit.ts';
import { newId } from '../platform/crypto.ts';
import { tagsIn } from '../platform/http/input.ts';
import { NO_CONFIG, type Services } from '../platform/services.ts';
import { HOUR } from '../platform/time.ts';
import { invalid, parseJsonWithValue } from '../platform/validation.ts';
import type { Actor } from './audit.ts';
import { perform } from './perform.ts';
import { shortcutsFor } from './shortcuts.ts';

/** What HTTP sends as headers. */
export interface OperationOptions {
  /** For `createMatch`, `createArena` and `putData`. A repeat with the same key changes nothing. */
  readonly idempotencyKey?: string | undefined;
  /** For `putData` and `deleteData`: the item's `etag`, or its `version`. */
  readonly ifMatch?: string | number | undefined;
  /** For `putData`: `*` asks that the key be new. */
  readonly ifNoneMatch?: string | undefined;
}

/** The input holds the route's path parameters and its body or query. */
export type Operations = {
  readonly [Id in OperationId]: object extends PathOf<Id> & SentFields<Id>
    ? (input?: PathOf<Id> & SentFields<Id>) => Promise<ResultOf<Id>>
    : (input: PathOf<Id> & SentFields<Id>, options?: OperationOptions) => Promise<ResultOf<Id>>;
};

/** Gives fields as they would arrive over HTTP. JSON would turn a bad date into null, and so into a suspension with no end. */
function asSent(fields: object): unknown {
  const json = JSON.stringify(fields, function (name, value) {
    const isLost =
      (types.isDate(this[name]) && value === null) || (typeof value === 'number' && !Number.isFinite(value));
    if (isLost) throw invalid(`${name} is not a valid ${typeof value === 'number' ? 'number' : 'date'}.`);
    return value;
  });
  return parseJsonWithValue(Buffer.from(json), 'The input');
}

function splitInput({ path }: Operation, input: unknown) {
  if (typeof input !== 'object' || input === null) throw invalid('An operation takes one object, such as { id }.');
  const fields: Record<string, unknown> = { ...input };
  const params: Record<string, string> = {};
  for (const [, name = ''] of path.matchAll(/\{(\w+)\}/g)) {
    const value = fields[name];
    if (typeof value !== 'string') throw invalid(`${name} ${value === undefined ? 'is missing' : 'must be text'}.`);
    params[name] = value;
    delete fields[name];
  }
  return { params, fields: asSent(fields) };
}

function toHeaders({ idempotencyKey, ifMatch, ifNoneMatch }: OperationOptions) {
  if (idempotencyKey && idempotencyKey.length > LIMITS.idempotencyKeyLength)
    throw invalid(`idempotencyKey must be at most ${LIMITS.idempotencyKeyLength} characters.`);
  return {
    idempotencyKey: idempotencyKey || undefined,
    ifMatch: tagsIn(ifMatch?.toString()),
    ifNoneMatch: tagsIn(ifNoneMatch),
  };
}

export function toolsOn(services: Services, by: Actor = { actor: 'createAdmin', via: 'library' }) {
  // Deployed tools do not know the options. Hiding them from a local server's tools too lets a test find code that reads one.
  const unconfigured = { ...services, config: NO_CONFIG };
  const inContext = <Result>(work: (context: GameContext) => Promise<Result>): Promise<Result> =>
    withGameContext(unconfigured, { requestId: newId(), budgetMs: 6 * HOUR }, work);

  const methods = (Object.keys(OPERATIONS) as OperationId[]).map((id) => [
    id,
    (input: unknown = {}, options: OperationOptions = {}) =>
      inContext((context) =>
        perform(context, id, { by, ...splitInput(OPERATIONS[id], input), headers: toHeaders(options) }),
      ),
  ]);
  const operations = Object.fromEntries(methods) as Operations;
  return {
    ...operations,
    ...shortcutsFor(operations, inContext, by),
    /** Closes the idle connections, which would keep a script alive. */
    close: () => services.close(),
  };
}
