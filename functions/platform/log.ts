import { toSourceStack } from './stack-trace.ts';

/**
 * A log line may hold ids, counts and error text. It must never hold an event, an item or a body, since those hold
 * tokens and fleets.
 */
export type LogFields = Readonly<Record<string, string | number | undefined>>;

/** `_aws` marks the fields that CloudWatch should turn into metrics. */
export type Log = (level: 'INFO' | 'WARN' | 'ERROR', message: string, fields?: LogFields | { _aws: object }) => void;

/** Writes one line of JSON, which Lambda passes to CloudWatch as it is. */
export const logTo =
  (stream: { write(line: string): unknown }): Log =>
  (level, message, fields) =>
    void stream.write(`${JSON.stringify({ timestamp: new Date().toISOString(), level, message, ...fields })}\n`);

export function describeError(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: String(error) };
  // A parser's message quotes its input, which may be a damaged game, and so a fleet.
  if (error instanceof SyntaxError) return { error: 'SyntaxError: damaged JSON' };
  const cause = error.cause instanceof Error ? `${error.cause.name}: ${error.cause.message}` : undefined;
  return { error: `${error.name}: ${error.message}`, cause, stack: error.stack && toSourceStack(error.stack) };
}

/** For `catch`, on work that follows a stored change: its failure must not fail the request. */
export const warn =
  ({ log }: { log: Log }, message: string, fields?: LogFields) =>
  (error: unknown): undefined =>
    void log('WARN', message, { ...fields, ...describeError(error) });
