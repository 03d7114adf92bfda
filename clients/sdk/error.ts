import type { ProblemCode } from './schema.ts';
import type { Problem } from './types.ts';

/**
 * One of the API's codes, `network` when no answer came, `gateway` when something other than the API answered,
 * `cancelled` when your signal aborted, or `last-way-back` when `ifLastWayBack` refused the call. Newer servers may add codes.
 */
export type ErrorCode = ProblemCode | 'network' | 'gateway' | 'cancelled' | 'last-way-back' | (string & {});

export class BattleshipError extends Error {
  override readonly name = 'BattleshipError';
  /** For a 401 that is not about the player's token: the field of the body that was refused, such as `idToken`. */
  readonly field?: string | undefined;
  /** For a 429 that refuses a search for fair play: `liveDuels` or `noShows`. */
  readonly limit?: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** 0 when no answer came. */
    readonly status = 0,
    readonly requestId?: string,
    readonly retryAfterSeconds?: number,
    { field, limit }: Partial<Problem> = {},
  ) {
    super(message);
    this.field = field;
    this.limit = limit;
  }

  /** Whether the same call, with the same idempotency key, may yet succeed. */
  get retryable(): boolean {
    if (this.code === 'cancelled' || this.code === 'last-way-back') return false;
    return this.status === 0 || this.status === 429 || this.status >= 500 || this.code === 'conflict';
  }
}

export function isError(error: unknown, ...codes: ErrorCode[]): error is BattleshipError {
  // The name is checked in place of `instanceof`, because `import` and `require` each load their own copy of the class.
  const { name, code = '' }: Partial<BattleshipError> = Object(error);
  return name === 'BattleshipError' && (codes.length === 0 || codes.includes(code));
}

export function errorFrom({ status, headers }: Response, body: unknown): BattleshipError {
  const {
    code = 'gateway',
    detail = `The server answered with status ${status}.`,
    requestId,
    ...more
  }: Partial<Problem> = Object(body);
  const retryAfter = Number(headers.get('retry-after') ?? Number.NaN);
  return new BattleshipError(code, detail, status, requestId, retryAfter >= 0 ? retryAfter : undefined, more);
}

export const cancelled = (): BattleshipError => new BattleshipError('cancelled', 'The call was cancelled.');

/** For `catch`: turns these failures into undefined, and throws any other. */
export const unless =
  (...codes: ErrorCode[]) =>
  (error: unknown): undefined => {
    if (!isError(error, ...codes)) throw error;
  };
