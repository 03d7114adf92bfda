import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { Authenticator } from '../accounts/authenticator.ts';
import { MOVE_ROUTES } from '../contract/moves.ts';
import { NoBody } from '../contract/schema.ts';
import type { GameContext } from '../games/commit.ts';
import { moveHandlers } from '../games/move-handlers.ts';
import { compressed } from '../platform/http/compression.ts';
import { corsHeaders, preflight } from '../platform/http/cors.ts';
import { answerError } from '../platform/http/errors.ts';
import {
  readAbortIfDeadline,
  readClientVersion,
  readIdempotencyKey,
  readJson,
  readPreconditions,
  readRevision,
  readShotsBefore,
  routeAsCalled,
} from '../platform/http/input.ts';
import { type HttpHandler, type Reply, success } from '../platform/http/output.ts';
import { callerAddress } from '../platform/http/proxy.ts';
import { enforceRateLimit } from '../platform/http/rate-limit.ts';
import type { AnyHandler } from '../platform/http/request.ts';
import { type Match, Router } from '../platform/http/router.ts';
import { type Services, withContext } from '../platform/services.ts';
import { validate } from '../platform/validation.ts';
import { admitCall } from '../service/admission.ts';
import { withGameHooks } from './context.ts';

const moves = new Router<keyof typeof MOVE_ROUTES, AnyHandler<GameContext>>(MOVE_ROUTES, moveHandlers);

type RouteMatch = Match<AnyHandler<GameContext>>;

async function callRoute(
  context: GameContext,
  authenticator: Authenticator,
  event: APIGatewayProxyEventV2,
  { id, route: declared, handler, params }: RouteMatch,
): Promise<Reply> {
  const route = routeAsCalled(declared, event);
  const { http, domainName } = event.requestContext;
  const address = callerAddress(context.config.trustedProxy, event.headers, http.sourceIp);
  await admitCall(context, route, readClientVersion(event));
  const caller =
    route.auth === 'none' ? undefined : await authenticator.identify(context, event.headers.authorization, route);
  const request = {
    routeId: id,
    caller,
    params,
    body: validate(route.body ?? NoBody, readJson(event, route), 'The body'),
    query: route.query && validate(route.query, event.queryStringParameters ?? {}, 'The query'),
    idempotencyKey: route.keyed && readIdempotencyKey(event),
    preconditions: route.conditional && readPreconditions(event),
    shotsBefore: route.fires && readShotsBefore(event),
    abortIfDeadline: route.aborts && readAbortIfDeadline(event),
    skipSocket: route.fires && event.headers['skip-socket'],
    address,
    host: domainName,
  };
  await enforceRateLimit(context, route, request);
  // `request` was validated by the schemas that this route's type is made from.
  return success(route, await handler(context, request as never), event.headers['if-none-match']);
}

export function createApiHandler(services: Services): HttpHandler {
  const gameServices = withGameHooks(services);
  const authenticator = new Authenticator();
  // One CloudFormation parameter may hold several origins, with commas between them.
  const origins = services.config.corsOrigins.flatMap((entry) => entry.split(','));

  async function respond(event: APIGatewayProxyEventV2): Promise<Reply> {
    const { requestId, http } = event.requestContext;
    // Before authentication: a browser sends no token with a preflight.
    if (http.method === 'OPTIONS') return preflight(services.config.corsHeaders);
    let match: RouteMatch | undefined;
    try {
      // Most calls are moves, so a cold start loads the other routes only when one is called.
      match =
        moves.find(http.method, event.rawPath) ??
        (await import('./handlers.ts')).router.require(http.method, event.rawPath);
      const options = { requestId, revision: readRevision(event) };
      return await withContext(gameServices, options, (context) => callRoute(context, authenticator, event, match!));
    } catch (error) {
      return answerError(error, services.log, requestId, match);
    }
  }

  return async (event) => {
    const { requestId, http } = event.requestContext;
    const reply = await respond(event);
    Object.assign(reply.headers, corsHeaders(origins, event.headers.origin), { 'x-request-id': requestId });
    const sent = await compressed(reply, event.headers['accept-encoding']);
    return http.method === 'HEAD' ? { statusCode: sent.statusCode, headers: sent.headers } : sent;
  };
}
