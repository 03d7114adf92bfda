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

export const newerFormat = (): Problem =>
  new Problem('unavailable', 'This data was stored by a newer release of the server.');

export const unavailable = (cause?: unknown): Problem =>
  new Problem('unavailable', 'The database is busy or out of reach. Send the request again.', { cause });

/** Throttling, outages and network faults become a 503. Anything else is a bug or a missing grant, and stays as it is. */
export function translateFailure(error: unknown): never {
  const { name, code, $metadata } = error as SdkError;
  const isNetworkFault = typeof code === 'string' && /^E[A-Z_]+$/.test(code) && !code.startsWith('ERR_');
  throw PASSING.has(name) || isNetworkFault || ($metadata?.httpStatusCode ?? 0) >= 500 ? unavailable(error) : error;
}

/** The reply to a write, or undefined if its condition did not hold. */
export const unlessConditionFailed = <Reply>(write: Promise<Reply>): Promise<Reply | undefined> =>
  write.catch((error: Error) =>
    error.name === 'ConditionalCheckFailedException' ? undefined : translateFailure(error),
  );

/** The items on a paginator's pages, with its failures translated. */
export async function* itemsOf<T>(pages: AsyncIterable<{ Items?: T[] | undefined }>): AsyncGenerator<T> {
  try {
    for await (const page of pages) yield* page.Items ?? [];
  } catch (error) {
    translateFailure(error);
  }
}
