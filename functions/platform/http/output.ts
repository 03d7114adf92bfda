import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { PROBLEMS, type Problem } from '../../contract/problems.ts';
import { type Route, statusOf } from '../../contract/route.ts';
import { sha256 } from '../crypto.ts';

export interface Reply {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  readonly body?: string;
  readonly isBase64Encoded?: boolean;
}

export type HttpHandler = (event: APIGatewayProxyEventV2) => Promise<Reply>;

function isCached(etag: string, ifNoneMatch = ''): boolean {
  return ifNoneMatch.split(',').some((tag) => [etag, `W/${etag}`, '*'].includes(tag.trim()));
}

export function success(route: Route, value: unknown, ifNoneMatch: string | undefined): Reply {
  const { answer, cache } = route;
  if (!answer) return { statusCode: statusOf(route), headers: {} };
  const body = JSON.stringify(value);
  const caching = cache ? { 'cache-control': cache, etag: `"${sha256(body).slice(0, 20)}"` } : undefined;
  if (caching && isCached(caching.etag, ifNoneMatch)) return { statusCode: 304, headers: caching };
  return {
    statusCode: statusOf(route),
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...caching },
    body,
  };
}

/** RFC 9457. */
export function failure({ code, message, headers }: Problem, requestId: string): Reply {
  const [status, title] = PROBLEMS[code];
  return {
    statusCode: status,
    headers: { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...headers },
    body: JSON.stringify({ title, status, code, detail: message, requestId }),
  };
}
