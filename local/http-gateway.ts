import type { IncomingMessage, Server } from 'node:http';
import pLimit from 'p-limit';
import { LIMITS } from '../functions/contract/limits.ts';
import type { HttpHandler } from '../functions/platform/http/output.ts';
import { SITE_PATHS } from '../functions/platform/http/site-paths.ts';
import { MAX_RUNNING } from './concurrency.ts';
import { type RawRequest, splitTarget, toHttpEvent } from './http-event.ts';
import { createHttpServer, headersOf } from './http-server.ts';
import { REFERENCE_PATHS } from './reference.ts';

// API Gateway's limit on the request line and headers together.
const MAX_HEADER_BYTES = 10_240;

/** Stops once there is enough for the handler to refuse. The rest of a huge body is dropped as it arrives. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size > LIMITS.bodyBytes) return;
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.bodyBytes) resolve(Buffer.concat(chunks));
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

const isRouteFor = (route: string, path: string): boolean =>
  route.endsWith('{proxy+}') ? path.startsWith(route.replace('{proxy+}', '')) : path === route;

interface Handlers {
  readonly api: HttpHandler;
  readonly web?: HttpHandler;
  /** Only the local server has these pages. */
  readonly reference?: HttpHandler;
}

/** Stands in for an HTTP API: the same routes, to the same handlers. */
export function createHttpGateway({ api, web = api, reference = api }: Handlers): Server {
  const limit = pLimit(MAX_RUNNING);
  function invoke(raw: RawRequest) {
    const { path } = splitTarget(raw.target);
    if (raw.method === 'GET' && REFERENCE_PATHS.some((it) => it === path)) return reference(toHttpEvent(raw));
    const site = raw.method === 'GET' && SITE_PATHS.find((route) => isRouteFor(route, path));
    return site ? web(toHttpEvent(raw, `GET ${site}`)) : api(toHttpEvent(raw));
  }

  return createHttpServer({ maxHeaderSize: MAX_HEADER_BYTES }, async (request, response) => {
    try {
      const { method = 'GET', url: target = '/' } = request;
      const sourceIp = request.socket.remoteAddress ?? '';
      const raw = { method, target, sourceIp, headers: headersOf(request), body: await readBody(request) };
      // Only the handler takes a place, so a client that is slow to send or to read keeps nobody waiting.
      const reply = await limit(() => (request.socket.destroyed ? undefined : invoke(raw)));
      if (!reply) return;
      response.statusCode = reply.statusCode;
      for (const [name, value] of Object.entries(reply.headers)) response.setHeader(name, value);
      response.end(reply.body, reply.isBase64Encoded ? 'base64' : 'utf8');
    } catch {
      response.writeHead(500, { 'content-type': 'application/json' }).end('{"message":"Internal Server Error"}');
    }
  });
}
