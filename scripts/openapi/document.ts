import { z } from 'zod';
import { LIMITS } from '../../functions/contract/limits.ts';
import { PROBLEMS, type ProblemCode } from '../../functions/contract/problems.ts';
import * as requests from '../../functions/contract/requests.ts';
import * as responses from '../../functions/contract/responses.ts';
import { ROUTES, type Route, type RouteId } from '../../functions/contract/routes.ts';
import { DESCRIPTIONS, PARAMETERS, TAGS } from './descriptions.ts';

type Schema = z.core.$ZodType;

/** Every exported body schema becomes a component, so that generated clients get named types. */
const names = z.registry<{ id: string }>();
for (const [id, schema] of Object.entries({ ...requests, ...responses })) {
  if (schema instanceof z.core.$ZodType && !/Query$|^Empty$/.test(id)) names.add(schema, { id });
}

const uri = (id: string) => `#/components/schemas/${id}`;

/** Generators read JavaScript's safe-integer bounds as real limits, and a closed answer as one that can never grow. */
function simplify({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format === 'date-time' || jsonSchema.format === 'date') delete jsonSchema.pattern;
}

function components() {
  const { schemas } = z.toJSONSchema(names, { uri, io: 'input', override: simplify });
  return Object.fromEntries(Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema]));
}

function json(schema: Schema, example: unknown) {
  const id = names.get(schema)?.id;
  return { 'application/json': { schema: id ? { $ref: uri(id) } : { type: 'object' }, example } };
}

function parameters({ path, query, keyed, cache, skipsSocket }: Route) {
  const parameter = (name: string, place: string, schema: unknown) => ({
    name,
    in: place,
    description: PARAMETERS[name],
    required: place === 'path',
    schema,
    ...(name === 'players' && { style: 'form', explode: false }),
  });
  const text = { type: 'string' };
  const fields = query ? z.toJSONSchema(query, { io: 'output', override: simplify }).properties : {};
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => parameter(name!, 'path', text)),
    ...Object.entries(fields ?? {}).map(([name, schema]) => parameter(name, 'query', schema)),
    ...(keyed ? [parameter('Idempotency-Key', 'header', { ...text, maxLength: LIMITS.idempotencyKeyLength })] : []),
    ...(skipsSocket ? [parameter('Skip-Socket', 'header', text)] : []),
    ...(cache ? [parameter('If-None-Match', 'header', text)] : []),
  ];
}

function errorResponses(id: RouteId, { auth, keyed, path }: Route) {
  const codes = new Set<ProblemCode>([
    ...(['invalid-request', 'method-not-allowed', 'too-large', 'rate-limited', 'internal', 'unavailable'] as const),
    ...(auth === 'none' ? [] : (['unauthorized', 'conflict'] as const)),
    ...(path.includes('{') ? (['not-found'] as const) : []),
    ...(keyed ? (['idempotency-mismatch'] as const) : []),
    ...(DESCRIPTIONS[id].errors ?? []),
  ]);
  const byStatus: Record<string, ProblemCode[]> = {};
  for (const code of codes) byStatus[PROBLEMS[code][0]] = [...(byStatus[PROBLEMS[code][0]] ?? []), code];
  const retryAfter = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  return Object.fromEntries(
    Object.entries(byStatus).map(([status, group]) => {
      const examples = Object.fromEntries(group.map((code) => [code, { $ref: `#/components/examples/${code}` }]));
      const response = {
        description: group.map((code) => `\`${code}\``).join(', '),
        ...((status === '429' || status === '503') && { headers: retryAfter }),
        content: { 'application/problem+json': { schema: { $ref: uri('Problem') }, examples } },
      };
      return [status, response];
    }),
  );
}

function operation(id: RouteId, spec: Route) {
  const { tag, summary, request, response } = DESCRIPTIONS[id];
  const answer = (responses.RESPONSES as Partial<Record<RouteId, Schema>>)[id];
  const etag = spec.cache && { headers: { ETag: { description: 'For If-None-Match.', schema: { type: 'string' } } } };
  return {
    operationId: id,
    tags: [tag],
    summary,
    security: spec.auth === 'none' ? [] : [{ token: [] }],
    parameters: parameters(spec),
    ...(spec.body && {
      requestBody: { required: !spec.body.safeParse({}).success, content: json(spec.body, request) },
    }),
    responses: {
      [spec.status ?? 200]: { description: 'Success.', ...etag, ...(answer && { content: json(answer, response) }) },
      ...(etag && { 304: { description: 'Not modified.', ...etag } }),
      ...errorResponses(id, spec),
    },
  };
}

export function buildDocument() {
  const paths: Record<string, object> = {};
  for (const [id, spec] of Object.entries(ROUTES)) {
    paths[spec.path] = { ...paths[spec.path], [spec.method.toLowerCase()]: operation(id as RouteId, spec) };
  }
  const examples = Object.entries(PROBLEMS).map(([code, [status, title]]) => [
    code,
    { value: { title, status, code, detail: `${title}.`, requestId: 'Kx3mQhVbIAMEVxg=' } },
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Battleship API',
      version: '1',
      description:
        'Ten-shot, practice and duels, with a global leaderboard. Ignore fields and codes that you do not know. ' +
        'In a request, null for an optional field means that it is absent. ' +
        "The gateway's own 429 and 5xx answers have no `code` and no `Retry-After`.",
    },
    servers: [{ url: '/', description: 'The server that gave this document.' }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'The token from sign-up.' } },
      schemas: components(),
      examples: Object.fromEntries(examples),
    },
  };
}
