import { randomUUID } from 'node:crypto';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';

export interface RawRequest {
  readonly method: string;
  /** The path and the query, as sent. */
  readonly target: string;
  readonly headers: Iterable<readonly [string, string]>;
  readonly body: Buffer;
  readonly sourceIp: string;
}

function joinRepeats(pairs: Iterable<readonly [string, string]>): Record<string, string> {
  const joined = new Map<string, string>();
  for (const [name, value] of pairs) joined.set(name, joined.has(name) ? `${joined.get(name)},${value}` : value);
  return Object.fromEntries(joined);
}

export function splitTarget(target: string): {
  path: string;
  query: string;
  parameters: Record<string, string> | undefined;
} {
  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(target) ?? [];
  return { path, query, parameters: query ? joinRepeats(new URLSearchParams(query)) : undefined };
}

/** A request as an HTTP API gives it to Lambda, in payload format 2.0. */
export function toHttpEvent(
  { method, target, body, sourceIp, ...request }: RawRequest,
  routeKey = '$default',
): APIGatewayProxyEventV2 {
  const headers = joinRepeats([...request.headers].map(([name, value]) => [name.toLowerCase(), value]));
  const { path, query, parameters } = splitTarget(target);
  const isBase64Encoded = body.length > 0 && !/^(text\/|application\/json)/i.test(headers['content-type'] ?? '');
  const domainName = headers.host ?? 'localhost';
  const now = new Date();
  return {
    version: '2.0',
    routeKey,
    rawPath: path,
    rawQueryString: query,
    headers,
    ...(parameters && { queryStringParameters: parameters }),
    requestContext: {
      accountId: 'local',
      apiId: 'local',
      domainName,
      domainPrefix: 'local',
      http: { method, path, protocol: 'HTTP/1.1', sourceIp, userAgent: headers['user-agent'] ?? '' },
      requestId: randomUUID(),
      routeKey,
      stage: '$default',
      time: now.toUTCString(),
      timeEpoch: now.getTime(),
    },
    ...(body.length > 0 && { body: body.toString(isBase64Encoded ? 'base64' : 'utf8') }),
    isBase64Encoded,
  };
}
