/** Takes ids, counts and error text. Never an event, an item or a body: they hold tokens and fleets. */
export type Log = (level: 'INFO' | 'WARN' | 'ERROR', message: string, fields?: Record<string, unknown>) => void;

/** Writes one line of JSON, which Lambda passes to CloudWatch as it is. */
export const logTo =
  (stream: { write(line: string): unknown }): Log =>
  (level, message, fields) =>
    void stream.write(`${JSON.stringify({ timestamp: new Date().toISOString(), level, message, ...fields })}\n`);

export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { error: String(error) };
  const cause = error.cause instanceof Error ? `${error.cause.name}: ${error.cause.message}` : undefined;
  return { error: `${error.name}: ${error.message}`, cause, stack: error.stack };
}
