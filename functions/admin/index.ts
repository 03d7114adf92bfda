// The package's `./admin` export.
import { logTo } from '../platform/log.ts';
import { createServices } from '../platform/services.ts';
import { SEVERAL_BACKENDS, settingsIn, TABLES_VARIABLE } from './tables.ts';
import { toolsOn } from './tools.ts';

export interface AdminOptions {
  /** The stack's SupportTables output. Default: what `grantSupport` gave this function. */
  readonly tables?: string | undefined;
}

export type BattleshipAdmin = ReturnType<typeof toolsOn>;

/**
 * The operator's tools for a stack, under the AWS credentials and region of the environment. A refusal is an error whose
 * `code` is the API's, such as `not-found`.
 */
export function createAdmin({ tables = process.env[TABLES_VARIABLE] }: AdminOptions = {}): BattleshipAdmin {
  if (tables === SEVERAL_BACKENDS)
    throw new Error("Several backends call grantSupport on this function. Pass one's supportTables as `tables`.");
  const settings = settingsIn(tables ?? '');
  if (!settings)
    throw new Error("createAdmin needs `tables`, the stack's SupportTables output, or a function with grantSupport.");
  return toolsOn(createServices(settings, { log: logTo(process.stderr) }));
}
