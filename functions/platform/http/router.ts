import { PatternRouter } from 'hono/router/pattern-router';
import { Problem } from '../../contract/problems.ts';
import type { Route } from '../../contract/route.ts';

export interface Match<Handler> {
  readonly id: string;
  readonly route: Route;
  readonly handler: Handler;
  readonly params: Record<string, string>;
}

/** Only hono's router is used. Its app would turn each event into a Fetch request and back, and load Fetch to do so. */
export class Router<Id extends string, Handler> {
  readonly #router = new PatternRouter<Id>();

  constructor(
    private readonly routes: Readonly<Record<Id, Route>>,
    private readonly handlers: Readonly<Record<Id, Handler>>,
    private readonly documentPath = '/v1/openapi.json',
  ) {
    for (const [id, { method, path }] of Object.entries<Route>(routes)) {
      this.#router.add(method, path.replace(/\{(\w+)\}/g, ':$1'), id as Id);
    }
  }

  find(method: string, path: string): Match<Handler> | undefined {
    const [id, params] = this.#router.match(method === 'HEAD' ? 'GET' : method, path)[0][0] ?? [];
    return id && { id, route: this.routes[id], handler: this.handlers[id], params: params as Record<string, string> };
  }

  /** Throws a 404 or a 405 when no route fits. */
  require(method: string, path: string): Match<Handler> {
    const found = this.find(method, path);
    if (found) return found;
    const allowed = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']
      .filter((other) => this.find(other, path))
      .join(', ');
    if (!allowed) throw new Problem('not-found', `No route has this path. They are listed at ${this.documentPath}.`);
    throw new Problem('method-not-allowed', `This path takes ${allowed}.`, { headers: { allow: allowed } });
  }
}
