import type { Reply } from './output.ts';

const OWN_HEADERS = [
  'Abort-If-Deadline',
  'Api-Revision',
  'Authorization',
  'Client-Version',
  'Content-Type',
  'Idempotency-Key',
  'If-Match',
  'If-None-Match',
  'Shots-Before',
  'Skip-Socket',
];

/** `extraHeaders` are the request headers that the deployer allows as well as the API's own. */
export const preflight = (extraHeaders: readonly string[]): Reply => ({
  statusCode: 204,
  headers: {
    'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': [...OWN_HEADERS, ...extraHeaders].join(', '),
    'access-control-max-age': '86400',
  },
});

/** An entry such as `https://*.example.com` allows every subdomain, at any depth, but not example.com itself. */
function matches(entry: string, origin: string): boolean {
  const [start = '', end] = entry.split('*');
  if (end === undefined) return entry === origin;
  const subdomain = origin.slice(start.length, -end.length);
  return origin === start + subdomain + end && /^[\w-]+(\.[\w-]+)*$/.test(subdomain);
}

/** `allowed` lists the origins whose pages may call the API. `*` allows any. */
export function corsHeaders(allowed: readonly string[], origin: string | undefined): Record<string, string> {
  const exposed = { 'access-control-expose-headers': 'ETag, Retry-After, X-Request-Id, Date' };
  if (allowed.includes('*')) return { 'access-control-allow-origin': '*', ...exposed };
  if (origin && allowed.some((entry) => matches(entry, origin)))
    return { 'access-control-allow-origin': origin, vary: 'Origin', ...exposed };
  return { vary: 'Origin' };
}
