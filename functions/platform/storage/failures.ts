import { Problem } from '../../contract/problems.ts';
import { isTransient } from '../aws-client.ts';

export const newerFormat = (): Problem =>
  new Problem('unavailable', 'This data was stored by a newer release of the server.');

export const unavailable = (cause?: unknown): Problem =>
  new Problem('unavailable', 'The database is busy or out of reach. Send the request again.', { cause });

/** A transient failure becomes a 503. Any other failure is thrown as it is. */
export function translateFailure(error: unknown): never {
  throw isTransient(error) ? unavailable(error) : error;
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
