import type { ZodMiniType } from 'zod/mini';
import type { RateLimits } from './limits.ts';
import type { ProblemCode } from './problems.ts';

type HourlyLimit = Exclude<keyof RateLimits, 'readUnits' | 'liveDuels'>;

/** A route that writes needs `limit` or `boundedBy`. Shots are the one exception. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  /** By default a token is needed, and its check may be up to a minute old. `fresh` checks it again. */
  readonly auth?: 'none' | 'fresh';
  /** A suspended player may call it too. */
  readonly whileSuspended?: true;
  /** The hourly limit that each valid call counts towards. */
  readonly limit?: HourlyLimit;
  /**
   * In place of `limit`, for a route whose writes to each game, session or player are bounded: the limit on making
   * those. Such a route is not counted, so a player who is at a limit can still finish a game or sign a device out.
   */
  readonly boundedBy?: HourlyLimit;
  /** For a costly read: the most read units that a call can use. */
  readonly readUnits?: (query: never) => number;
  readonly body?: ZodMiniType;
  readonly query?: ZodMiniType;
  /** A route with none answers 204. */
  readonly answer?: ZodMiniType;
  /** Answers 201 in place of 200. */
  readonly creates?: true;
  /** An answer that may be cached also gets an ETag. */
  readonly cache?: string;
  /** Takes an Idempotency-Key. */
  readonly keyed?: true;
  /** Takes the Shots-Before and Skip-Socket headers. */
  readonly fires?: true;
  /** Beyond those that follow from the route's token, key and path. */
  readonly errors?: readonly ProblemCode[];
}

export type RouteTable = Record<string, Route>;

export const statusOf = ({ answer, creates }: Route): number => (answer ? (creates ? 201 : 200) : 204);
