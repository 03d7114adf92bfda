import { PatternRouter } from 'hono/router/pattern-router';
import { Problem } from '../../contract/problems.ts';
import { ROUTES, type RouteId } from '../../contract/routes.ts';

// Only hono's router is used. Its app would turn each event into a Fetch request and back, and load Fetch to do so.
const router = new PatternRouter<RouteId>();
for (const [id, { method, path }] of Object.entries(ROUTES)) {
  router.add(method, path.replace(/\{(\w+)\}/g, ':$1'), id as RouteId);
}

const find = (method: string, path: string) => router.match(method === 'HEAD' ? 'GET' : method, path)[0][0];

export function findRoute(method: string, path: string): { id: RouteId; params: Record<string, string> } {
  const found = find(method, path);
  if (found) return { id: found[0], params: found[1] as Record<string, string> };
  const allowed = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'].filter((other) => find(other, path)).join(', ');
  if (!allowed) throw new Problem('not-found', 'No route has this path. They are listed at /v1/openapi.json.');
  throw new Problem('method-not-allowed', `This path takes ${allowed}.`, { headers: { allow: allowed } });
}
