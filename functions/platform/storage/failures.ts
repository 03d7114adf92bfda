import { Problem } from '../../contract/problems.ts';

const PASSING = new Set([
  'AbortError',
  'ProvisionedThroughputExceededException',
  'RequestLimitExceeded',
  'ThrottlingException',
  'TimeoutError',
]);

interface SdkError extends Error {
  readonly code?: string;
  readonly $metadata?: { httpStatusCode?: number };
}

export const isConditionFailure = (error: unknown): boolean =>
  (error as Error).name === 'ConditionalCheckFailedException';

export const unavailable = (cause?: unknown): Problem =>
  new Problem('unavailable', 'The database is busy or out of reach. Send the request again.', { cause });

/** Throttling, outages and network faults become a 503. Anything else is a bug or a missing grant, and stays as it is. */
export function translateFailure(error: unknown): never {
  const { name, code, $metadata } = error as SdkError;
  const isNetworkFault = typeof code === 'string' && /^E[A-Z_]+$/.test(code) && !code.startsWith('ERR_');
  throw PASSING.has(name) || isNetworkFault || ($metadata?.httpStatusCode ?? 0) >= 500 ? unavailable(error) : error;
}
