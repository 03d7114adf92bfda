// The server API: each operation as a route. It answers no CORS preflight, so no page of another origin can call it.
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { withGameContext } from '../app/context.ts';
import openapi from '../contract/staff/openapi.json' with { type: 'json' };
import type { OperationId } from '../contract/staff/operations.ts';
import { STAFF_ROUTES, type StaffRouteId } from '../contract/staff/routes.ts';
import type { Operation } from '../contract/staff/schema.ts';
import type { GameContext } from '../games/commit.ts';
import { compressed } from '../platform/http/compression.ts';
import { answerError } from '../platform/http/errors.ts';
import { readIdempotencyKey, readJson, readPreconditions } from '../platform/http/input.ts';
import { type HttpHandler, type Reply, success } from '../platform/http/output.ts';
import { type Match, Router } from '../platform/http/router.ts';
import type { Services } from '../platform/services.ts';
import { invalid } from '../platform/validation.ts';
import { perform } from './perform.ts';
import { identifyStaff, requireRole, type StaffMember } from './staff-tokens.ts';

const router = new Router(STAFF_ROUTES, STAFF_ROUTES, STAFF_ROUTES.getOpenApi.path);

/** Some HTTP libraries cannot send a body with DELETE, so such a call may have its fields in the query. */
function fieldsOf(event: APIGatewayProxyEventV2, operation: Operation): unknown {
  const query = event.queryStringParameters ?? {};
  if (!operation.body) return query;
  const names = Object.keys(query);
  if (names.length === 0) return readJson(event, operation);
  if (operation.method !== 'DELETE' || event.body)
    throw invalid(`Send ${JSON.stringify(names[0]!.slice(0, 64))} in the body, not in the query.`);
  const isFlag = (name: string, text: string) => name !== 'reason' && ['true', 'false'].includes(text);
  return Object.fromEntries(
    Object.entries(query).map(([name, text = '']) => [name, isFlag(name, text) ? text === 'true' : text]),
  );
}

async function answer(
  context: GameContext,
  { role, ...actor }: StaffMember,
  event: APIGatewayProxyEventV2,
  { id, handler: operation, params }: Match<Operation>,
): Promise<unknown> {
  switch (id as StaffRouteId) {
    case 'getOpenApi':
      return openapi;
    case 'getStaffMember':
      return { ...actor, role, providers: Object.keys(context.config.identityProviders) };
    default:
      return perform(context, id as OperationId, {
        by: { ...actor, via: 'http' },
        params,
        fields: fieldsOf(event, operation),
        headers: { idempotencyKey: readIdempotencyKey(event), ...readPreconditions(event) },
      });
  }
}

export function createStaffHandler(services: Services, localKey?: string): HttpHandler {
  async function respond(event: APIGatewayProxyEventV2): Promise<Reply> {
    const { requestId, http } = event.requestContext;
    let match: Match<Operation> | undefined;
    try {
      return await withGameContext(services, { requestId }, async (context) => {
        match = router.require(http.method, event.rawPath);
        const member = await identifyStaff(context, event.headers.authorization, localKey);
        requireRole(member, match.handler.role);
        return success(match.route, await answer(context, member, event, match), undefined);
      });
    } catch (error) {
      return answerError(error, services.log, requestId, match);
    }
  }

  return async (event) => {
    const { requestId, http } = event.requestContext;
    const reply = await respond(event);
    // The console has this origin, so a browser must never take an answer that holds a player's text for a page.
    Object.assign(reply.headers, { 'x-request-id': requestId, 'x-content-type-options': 'nosniff' });
    const sent = await compressed(reply, event.headers['accept-encoding']);
    return http.method === 'HEAD' ? { statusCode: sent.statusCode, headers: sent.headers } : sent;
  };
}
