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
  // An item that can be written conditionally brings its own tag.
  const etag = (value as { etag?: string }).etag ?? (cache && `"${sha256(body).slice(0, 20)}"`);
  const headers = { 'cache-control': cache ?? 'no-store', ...(etag && { etag }) };
  if (cache && isCached(etag!, ifNoneMatch)) return { statusCode: 304, headers };
  return { statusCode: statusOf(route), headers: { 'content-type': 'application/json', ...headers }, body };
}

/** RFC 9457. */
export function failure({ code, message, headers, extensions }: Problem, requestId: string): Reply {
  const [status, title] = PROBLEMS[code];
  return {
    statusCode: status,
    headers: { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...headers },
    body: JSON.stringify({ title, status, code, detail: message, requestId, ...extensions }),
  };
}
