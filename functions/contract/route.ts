import type { ZodMiniType } from 'zod/mini';
import type { RateLimits } from './limits.ts';
import type { ProblemCode } from './problems.ts';

type HourlyLimit = Exclude<keyof RateLimits, 'readUnits' | 'liveDuels'>;

/** A route that writes needs `limit` or `boundedBy`. Shots are the one exception. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  /** By default a token is needed, and a cached check of it may be up to a minute old. `fresh` bypasses the cache. */
  readonly auth?: 'none' | 'fresh';
  /** For a route that needs no token: the query parameter which, when true, makes it need one. Its answer is then private. */
  readonly tokenIf?: string;
  /** A suspended player may call this route too. */
  readonly whileSuspended?: true;
  /** An app that is too old for every other route may still call this one. */
  readonly alwaysServed?: true;
  /** The hourly limit that each valid call counts towards. */
  readonly limit?: HourlyLimit;
  /**
   * Use this in place of `limit` when the route can write only a bounded number of times to each game, session or
   * player. It names the limit on creating those. Calls to the route are not counted, so a player who has reached a
   * limit can still finish a game or sign a device out.
   */
  readonly boundedBy?: HourlyLimit;
  /** For a costly read: the most read units that a call can use. */
  readonly readUnits?: (query: never) => number;
  readonly body?: ZodMiniType;
  /** The body's `value` is the caller's own JSON, which keeps its nulls and may be nested more deeply. */
  readonly holdsAnyJson?: true;
  readonly query?: ZodMiniType;
  /** The schema of the response's body. A route without one answers 204. */
  readonly answer?: ZodMiniType;
  /** Answers 201 in place of 200. */
  readonly creates?: true;
  /** The Cache-Control header. An answer that may be cached also gets an ETag. */
  readonly cache?: string;
  /** Takes an Idempotency-Key. */
  readonly keyed?: true;
  /** Takes If-Match and If-None-Match, and answers 412 if they do not hold. */
  readonly conditional?: true;
  /** Takes the Shots-Before and Skip-Socket headers. */
  readonly fires?: true;
  /** Takes the Abort-If-Deadline header. */
  readonly aborts?: true;
  /**
   * Takes the Api-Revision header. Without it, the route either leaves extended duels out or refuses them. Every route whose
   * path names a game refuses them, and need not say so.
   */
  readonly extendedDuels?: 'left-out' | 'refused';
  /** The route's errors, apart from those that follow from its token, idempotency key and path. */
  readonly errors?: readonly ProblemCode[];
}

export type RouteTable = Record<string, Route>;

/** The parameters that a path names in braces. */
export type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : unknown;

/** Maintenance refuses these routes. */
export const changesGames = ({ method, path }: Route): boolean => method !== 'GET' && path.startsWith('/v1/games');

export const statusOf = ({ answer, creates }: Route): number => (answer ? (creates ? 201 : 200) : 204);
