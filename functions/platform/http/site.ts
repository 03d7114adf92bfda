import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '../../contract/problems.ts';
import { compressed } from './compression.ts';
import { failure, type HttpHandler } from './output.ts';

/** All are text, and are read as UTF-8. */
const TYPES: Record<string, string> = {
  css: 'text/css; charset=utf-8',
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

function securityPolicy(connectsTo: string | undefined): string {
  const otherOrigin = !connectsTo || connectsTo.startsWith('/') ? '' : ` ${new URL(connectsTo).origin}`;
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    `connect-src 'self'${otherOrigin}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/**
 * Serves a built web app from `folder`: its page at `/`, and files with hashed names under `/assets/`. The app may connect to its
 * own origin, and to that of the URL `connectsTo`.
 */
export function createSiteHandler(folder: string, connectsTo: string | undefined): HttpHandler {
  const policy = securityPolicy(connectsTo);

  return async ({ rawPath, headers, requestContext }) => {
    const isPage = rawPath === '/';
    const [, name, extension = ''] = /^\/((?:assets\/)?[\w-]+\.(\w+))$/.exec(isPage ? '/index.html' : rawPath) ?? [];
    const type = Object.hasOwn(TYPES, extension) && TYPES[extension];
    const body = name && type ? await readFile(join(folder, name), 'utf8').catch(() => undefined) : undefined;
    if (!body || !type)
      return failure(new Problem('not-found', 'This site has no such file.'), requestContext.requestId);

    const fileHeaders = {
      'content-type': type,
      'cache-control': isPage ? 'no-cache' : 'public, max-age=31536000, immutable',
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    };
    return compressed({ statusCode: 200, headers: fileHeaders, body }, headers['accept-encoding']);
  };
}
