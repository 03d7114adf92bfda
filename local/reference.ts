// The OpenAPI document as a page, at /docs. It fetches nothing from any other host.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HttpHandler } from '../functions/platform/http/output.ts';

export const REFERENCE_PATHS = ['/docs', '/docs/viewer.js', '/docs/'] as const;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Battleship API</title>
<link rel="icon" href="data:,">
<script type="module" src="${REFERENCE_PATHS[1]}"></script>
<rapi-doc spec-url="/v1/openapi.json" render-style="read" show-header="false" load-fonts="false"
  default-schema-tab="schema" schema-description-expanded="true" show-components="true"></rapi-doc>
</html>`;

const POLICY = "default-src 'self' data:; style-src 'self' 'unsafe-inline'; script-src 'self'";

/** `folder` has the viewer, which the build copies from the rapidoc package. */
export const createReferenceHandler =
  (folder: string): HttpHandler =>
  async ({ rawPath }) => {
    const isPage = rawPath !== REFERENCE_PATHS[1];
    const headers = {
      'content-type': `text/${isPage ? 'html' : 'javascript'}; charset=utf-8`,
      'content-security-policy': POLICY,
    };
    return { statusCode: 200, headers, body: isPage ? PAGE : await readFile(join(folder, 'viewer.js'), 'utf8') };
  };
