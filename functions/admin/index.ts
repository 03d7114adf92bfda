// The package's `./admin` export.
import type { OperationId } from '../contract/staff/operations.ts';
import { ActorName } from '../contract/staff/schema.ts';
import { logTo } from '../platform/log.ts';
import { createServices } from '../platform/services.ts';
import { validate } from '../platform/validation.ts';
import { SEVERAL_BACKENDS, settingsIn, TABLES_VARIABLE } from './tables.ts';
import { toolsOn } from './tools.ts';

export interface AdminOptions {
  /** The stack's SupportTables output. Default: what `grantSupport` gave this function. */
  readonly tables?: string | undefined;
  /** Who the audit trail says made the changes. Default: the Lambda function's name, or else `createAdmin`. */
  readonly actor?: string | undefined;
}

/** Every operation of the server API as a method, with the tools that have no route. */
export type Admin = ReturnType<typeof toolsOn>;

/** The part of `Admin` that release 0.1.0 had. It never grows, so that a program's own stand-in for it keeps compiling. */
export type BattleshipAdmin = Omit<Admin, OperationId>;

export type { OperationOptions } from './tools.ts';

/**
 * The operator's tools for a stack, under the AWS credentials and region of the environment. A refusal is an error whose
 * `code` is the API's, such as `not-found`.
 */
export function createAdmin(options: AdminOptions = {}): Admin {
  const { tables = process.env[TABLES_VARIABLE], actor = process.env.AWS_LAMBDA_FUNCTION_NAME ?? 'createAdmin' } =
    options;
  if (tables === SEVERAL_BACKENDS)
    throw new Error("Several backends call grantSupport on this function. Pass one's supportTables as `tables`.");
  const settings = settingsIn(tables ?? '');
  if (!settings)
    throw new Error("createAdmin needs `tables`, the stack's SupportTables output, or a function with grantSupport.");
  const by = { actor: validate(ActorName, actor, 'actor'), via: 'library', hasNoTrail: !settings.LISTS_TABLE } as const;
  return toolsOn(createServices(settings, { log: logTo(process.stderr) }), by);
}
