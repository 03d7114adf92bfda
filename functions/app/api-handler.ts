import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { Authenticator } from '../accounts/authenticator.ts';
import { playerRoutes } from '../accounts/routes.ts';
import { leaderboardRoutes } from '../boards/routes.ts';
import { OPERATIONS, type OperationSpec } from '../contract/operations.ts';
import { PROBLEMS, Problem } from '../contract/problems.ts';
import { Empty } from '../contract/requests.ts';
import { duelRoutes } from '../duels/routes.ts';
import { gameRoutes } from '../games/routes.ts';
import { liveRoutes } from '../live/routes.ts';
import { corsHeaders, PREFLIGHT } from '../platform/http/cors.ts';
import { readIdempotencyKey, readJson, validate } from '../platform/http/input.ts';
import { failure, type Reply, success } from '../platform/http/output.ts';
import type { Routes } from '../platform/http/route.ts';
import { findOperation } from '../platform/http/router.ts';
import { describeError } from '../platform/log.ts';
import { type Context, type Services, withContext } from '../platform/services.ts';

export type HttpHandler = (event: APIGatewayProxyEventV2) => Promise<Reply>;

const ROUTES: Routes = {
  getHealth: async () => ({ status: 'ok' }),
  getOpenApi: async () => (await import('../contract/openapi.json', { with: { type: 'json' } })).default,
  ...playerRoutes,
  ...gameRoutes,
  ...duelRoutes,
  ...liveRoutes,
  ...leaderboardRoutes,
};

async function respond(context: Context, authenticator: Authenticator, event: APIGatewayProxyEventV2): Promise<Reply> {
  const { http, domainName } = event.requestContext;
  // Before authentication: a browser sends no token with a preflight.
  if (http.method === 'OPTIONS') return PREFLIGHT;
  const { id, params } = findOperation(http.method, event.rawPath);
  const spec: OperationSpec = OPERATIONS[id];
  const fresh = spec.auth === 'fresh';
  const caller =
    spec.auth === 'none' ? undefined : await authenticator.identify(context, event.headers.authorization, { fresh });
  const request = {
    operationId: id,
    caller,
    params,
    body: validate(spec.body ?? Empty, readJson(event), 'The body'),
    query: spec.query && validate(spec.query, event.queryStringParameters ?? {}, 'The query'),
    idempotencyKey: spec.keyed && readIdempotencyKey(event),
    skipSocket: spec.skipsSocket && event.headers['skip-socket'],
    address: http.sourceIp,
    host: domainName,
  };
  // `request` was validated by the schemas that this route's type is made from.
  return success(spec, await ROUTES[id](context, request as never), event.headers['if-none-match']);
}

export function createApiHandler(services: Services): HttpHandler {
  const authenticator = new Authenticator();
  const origins = services.setting('CORS_ORIGINS');

  return (event) => {
    const { requestId, http } = event.requestContext;
    return withContext(services, { requestId }, async (context) => {
      const reply = await respond(context, authenticator, event).catch((error) => {
        const problem =
          error instanceof Problem ? error : new Problem('internal', 'The server failed. Quote the requestId.');
        if (PROBLEMS[problem.code][0] >= 500) {
          const fields = { method: http.method, path: event.rawPath.slice(0, 100), ...describeError(error) };
          context.log(problem.code === 'internal' ? 'ERROR' : 'WARN', 'Request failed', fields);
        }
        return failure(problem, requestId);
      });
      const headers = { ...reply.headers, ...corsHeaders(origins, event.headers.origin), 'x-request-id': requestId };
      return http.method === 'HEAD' ? { statusCode: reply.statusCode, headers } : { ...reply, headers };
    });
  };
}
