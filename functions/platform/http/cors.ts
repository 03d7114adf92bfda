import type { Reply } from './output.ts';

const OWN_HEADERS = [
  'Authorization',
  'Content-Type',
  'Idempotency-Key',
  'If-None-Match',
  'Shots-Before',
  'Skip-Socket',
];

/** The CORS_HEADERS setting: all the headers that a page may send. */
export const allowedHeaders = (extra: readonly string[] = []): string => [...OWN_HEADERS, ...extra].join(', ');

export const preflight = (headers: string): Reply => ({
  statusCode: 204,
  headers: {
    'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': headers,
    'access-control-max-age': '86400',
  },
});

/** `origins` is `*` or a comma-separated list. */
export function corsHeaders(origins: string, origin: string | undefined): Record<string, string> {
  const exposed = { 'access-control-expose-headers': 'ETag, Retry-After, X-Request-Id, Date' };
  const allowed = origins.split(',');
  if (allowed.includes('*')) return { 'access-control-allow-origin': '*', ...exposed };
  if (origin && allowed.includes(origin)) return { 'access-control-allow-origin': origin, vary: 'Origin', ...exposed };
  return { vary: 'Origin' };
}
