/** Every error code, with its HTTP status and its title. */
export const PROBLEMS = {
  'invalid-request': [400, 'The request is malformed'],
  unauthorized: [401, 'A valid token is needed'],
  suspended: [403, 'The player is suspended'],
  'identity-required': [403, 'A linked identity is needed'],
  forbidden: [403, 'The caller may not do this'],
  'not-found': [404, 'Not found'],
  'method-not-allowed': [405, 'Method not allowed'],
  'already-fired': [409, 'That square has been fired at'],
  'already-started': [409, 'That stage of the game is over'],
  'arena-closed': [409, 'The arena is not open'],
  blocked: [409, 'These players cannot be matched'],
  conflict: [409, 'Other calls kept changing the same item'],
  'fleet-incomplete': [409, 'The fleet is incomplete'],
  'game-over': [409, 'The game is over'],
  'identity-taken': [409, 'The identity is linked already'],
  'limit-reached': [409, 'There is no room for more'],
  'no-result': [409, 'The game has no result to void'],
  'not-finished': [409, 'The game is not over'],
  'not-started': [409, 'The game has not started'],
  'not-your-turn': [409, 'It is not your turn'],
  'wrong-mode': [409, 'This kind of game has no such operation'],
  'precondition-failed': [412, 'The item has changed'],
  'too-large': [413, 'The body is too large'],
  'idempotency-mismatch': [422, 'The idempotency key was used for another request'],
  'name-refused': [422, 'The name is not allowed'],
  'off-board': [422, 'Off the grid'],
  overlap: [422, 'Ships overlap'],
  touching: [422, 'Ships touch'],
  'wrong-length': [422, 'A ship or a salvo has the wrong length'],
  'upgrade-required': [426, 'A newer app is needed'],
  'rate-limited': [429, 'Too many requests'],
  internal: [500, 'Internal error'],
  maintenance: [503, 'The service is in maintenance'],
  unavailable: [503, 'Temporarily unavailable'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

interface ProblemOptions {
  readonly headers?: Record<string, string>;
  readonly cause?: unknown;
  /** Who is the cause, for a caller who named several players. */
  readonly playerId?: string;
  /** The field of the body whose proof is refused, where that is not the bearer token. */
  readonly field?: string | undefined;
  /** The fair-play limit that refuses a search. */
  readonly limit?: 'liveDuels' | 'noShows' | undefined;
}

/** A failure that the caller is told about. Its message is the response's `detail`. */
export class Problem extends Error {
  readonly headers: Readonly<Record<string, string>>;
  /** The members that the response has besides those of every problem. */
  readonly extensions: Omit<ProblemOptions, 'headers' | 'cause'>;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    { headers = {}, cause, ...extensions }: ProblemOptions = {},
  ) {
    super(detail, { cause });
    this.extensions = extensions;
    this.headers = code === 'unavailable' ? { 'retry-after': '1', ...headers } : headers;
  }
}

export const isProblem = (error: unknown, ...codes: ProblemCode[]): boolean =>
  error instanceof Problem && codes.includes(error.code);

export function rateLimited(reason: string, waitMs: number, limit?: ProblemOptions['limit']): Problem {
  const seconds = String(Math.ceil(waitMs / 1000));
  return new Problem('rate-limited', `${reason} Try again in ${seconds} seconds.`, {
    headers: { 'retry-after': seconds },
    limit,
  });
}
