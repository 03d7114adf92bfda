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
  webmanifest: 'application/manifest+json',
};

/** A name that ends in a hash of the file's contents. Such a file never changes. */
const HASHED = /-\w{8}\.\w+$/;

/** A drawing program's SVG has its styles and bitmaps inline. Its scripts must never run. */
const PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

function securityPolicy(connectsTo: readonly (string | undefined)[]): string {
  const origins = connectsTo.flatMap((url) => (!url || url.startsWith('/') ? [] : new URL(url).origin));
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    ["connect-src 'self'", ...origins].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Gives the text of a site's file, such as `index.html` or `assets/main.js`, if there is one. */
export type SiteFiles = (name: string) => Promise<string | undefined>;

export const filesIn =
  (folder: string): SiteFiles =>
  (name) =>
    readFile(join(folder, name), 'utf8').catch(() => undefined);

/**
 * Serves a built web app: its page at `/`, and its other files under `/assets/`. The app may connect to its own origin, and to
 * those of the URLs in `connectsTo`.
 */
export function createSiteHandler(files: SiteFiles, ...connectsTo: (string | undefined)[]): HttpHandler {
  const policy = securityPolicy(connectsTo);

  return async ({ rawPath, headers, requestContext }) => {
    const path = rawPath === '/' ? '/index.html' : rawPath;
    const [, name, extension = ''] = /^\/((?:assets\/)?[\w-]+\.(\w+))$/.exec(path) ?? [];
    const type = Object.hasOwn(TYPES, extension) && TYPES[extension];
    const body = name && type ? await files(name) : undefined;
    if (!body || !type)
      return failure(new Problem('not-found', 'This site has no such file.'), requestContext.requestId);

    const fileHeaders = {
      'content-type': type,
      'cache-control': HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      'content-security-policy': extension === 'svg' ? PICTURE_POLICY : policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      // Without this, a service worker under `/assets/` could not answer for the page.
      ...(extension === 'js' && { 'service-worker-allowed': '/' }),
    };
    return compressed({ statusCode: 200, headers: fileHeaders, body }, headers['accept-encoding']);
  };
}
