import { Annotations } from 'aws-cdk-lib';
import type { Function as LambdaHandler } from 'aws-cdk-lib/aws-lambda';
import { SEVERAL_BACKENDS, TABLES_VARIABLE } from '../functions/admin/tables.ts';

/** The value that each function was given, because the CDK has no way to read a function's environment back. */
const givenTables = new WeakMap<LambdaHandler, string>();

/** Tells a function which tables `createAdmin()` means. If two backends do so, neither may be the silent default. */
export function pointAtTables(handler: LambdaHandler, supportTables: string): void {
  const isOnlyBackend = (givenTables.get(handler) ?? supportTables) === supportTables;
  const value = isOnlyBackend ? supportTables : SEVERAL_BACKENDS;
  givenTables.set(handler, value);
  handler.addEnvironment(TABLES_VARIABLE, value);
  if (isOnlyBackend) return;
  Annotations.of(handler).addWarningV2(
    'battleship:severalBackends',
    "Several backends call grantSupport on this function, so it must pass one's supportTables to createAdmin({ tables }).",
  );
}
